"""The real site in a process of its own, for tests that go through the network."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx
import psutil

ROOT = Path(__file__).resolve().parent.parent
PATIENCE_SECONDS = 150


def wait_until(condition, what="the condition"):
    """Returns the first truthy value of `condition()`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.02)
    return value


def has_ended(pid):
    """An orphan stays a zombie until something reaps it, which in a container may be never."""
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Server:
    """Every match on it is dealt from `seed`. A restart keeps the port and the data."""

    def __init__(self, data, *, seed="tests", port=0, env=None):
        self.data = Path(data)
        self.port = port
        self.process = None
        self._log = self.data / "server.log"
        self._clients = []
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("DUELING_CLUB_")}
        self._env = inherited | {
            "DJANGO_SETTINGS_MODULE": "tests.settings",
            "TEST_SERVER_DATA": str(data),
            "TEST_MATCH_SEED": str(seed),
            **(env or {}),
        }

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        for client in self._clients:
            client.close()
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def socket_url(self):
        return f"ws://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that it has printed since it last started."""
        return self._log.read_text()

    def launch(self):
        """Starts the process without waiting for it."""
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "manage.py", "serve", "--port", str(self.port)],
                cwd=ROOT,
                env=self._env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        return self.process

    def start(self):
        self.launch()
        try:
            self.port = wait_until(self._announced_port, "the server to start")
        except BaseException:
            self.kill()
            raise
        return self

    def _announced_port(self):
        assert self.process.poll() is None, f"The server ended early:\n{self.output}"
        found = re.search(r"running at http://127\.0\.0\.1:(\d+)/.*Ctrl-C", self.output, re.DOTALL)
        return found and int(found[1])

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        self.process.send_signal(how)
        return self.process.wait(PATIENCE_SECONDS)

    def kill(self):
        self.stop(signal.SIGKILL)

    def restart(self):
        self.stop()
        return self.start()

    def client(self):
        """An anonymous HTTP client, with paths relative to the site's root."""
        # A kept connection could be closed by the server just as it is used again.
        limits = httpx.Limits(max_keepalive_connections=0)
        self._clients.append(
            httpx.Client(
                base_url=self.url, timeout=PATIENCE_SECONDS, limits=limits, trust_env=False
            )
        )
        return self._clients[-1]

    def guest(self):
        """A client that carries a new guest's token."""
        client = self.client()
        token = client.post("/api/v1/guests/").raise_for_status().json()["token"]
        client.headers["Authorization"] = f"Token {token}"
        return client
