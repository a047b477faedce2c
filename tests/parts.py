"""A site's processes, as tests and benchmarks start them. Needs no pytest."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import httpx

from tests.processes import PATIENCE_SECONDS, ReservedPort, wait_until

ROOT = Path(__file__).resolve().parent.parent
SITE_VARIABLES = ("DUELING_CLUB_", "DATABASE_URL", "REDIS_URL")


def site_environment(data, env):
    """This process's, with the test settings on `data`, and nothing of any other site."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(SITE_VARIABLES)}
    own = {"DJANGO_SETTINGS_MODULE": "tests.settings", "TEST_SERVER_DATA": str(data)}
    return inherited | own | env


class Part:
    """One process, which can be killed and started again. It is up once it has printed `ready`."""

    def __init__(self, log, env, arguments, ready):
        self.process = None
        self._log, self.env, self._arguments, self._ready = log, env, arguments, ready
        self._earlier_bytes = 0

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    @property
    def output(self):
        """All that it has printed since it last started. The file keeps the rest."""
        return self._log.read_bytes()[self._earlier_bytes :].decode(errors="replace")

    def launch(self):
        """Starts the process without waiting for it."""
        assert not self.running, "It is already running."
        with self._log.open("ab") as log:
            self._earlier_bytes = log.tell()
            self.process = subprocess.Popen(
                [sys.executable, *self._arguments],
                cwd=ROOT,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        return self.process

    def wait_until_ready(self):
        def is_ready():
            assert self.running, f"{self._log.stem} ended early:\n{self.output}"
            return self._ready in self.output

        wait_until(is_ready, f"{self._log.stem} to start")
        return self

    def start(self):
        self.launch()
        try:
            return self.wait_until_ready()
        except BaseException:
            self.kill()
            raise

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        if self.process is None:
            return None
        self.process.send_signal(how)
        return self.process.wait(PATIENCE_SECONDS)

    def kill(self):
        self.stop(signal.SIGKILL)

    def close(self):
        self.kill()


class Web(Part):
    """Keeps its port when it is started again. `{port}` in the arguments stands for it."""

    def __init__(self, log, env, arguments, ready, port=None):
        self._reserved = ReservedPort()
        self._clients = []
        self.port = port or self._reserved.number
        self.url = f"http://127.0.0.1:{self.port}"
        self.socket_url = f"ws://127.0.0.1:{self.port}"
        super().__init__(log, env, [each.format(port=self.port) for each in arguments], ready)

    def client(self, token=None):
        """An HTTP client, with paths relative to the site's root."""
        client = httpx.Client(
            base_url=self.url,
            headers={"Authorization": f"Token {token}"} if token else {},
            timeout=PATIENCE_SECONDS,
            # A kept connection could be closed by the server just as it is used again.
            limits=httpx.Limits(max_keepalive_connections=0),
            trust_env=False,
            verify=False,  # Plain HTTP needs no certificates, and loading them is slow.
        )
        self._clients.append(client)
        return client

    @property
    def is_healthy(self):
        assert self.running, f"It has ended:\n{self.output}"
        try:
            return self.client().get("/healthz").is_success
        except httpx.ConnectError:
            return False

    def guest(self):
        """A client that carries a new guest's token."""
        token = self.client().post("/api/v1/guests/").raise_for_status().json()["token"]
        return self.client(token)

    def close(self):
        super().close()
        self._reserved.release()
        for client in self._clients:
            client.close()
