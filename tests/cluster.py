"""A site in parts: web processes, workers and a beat on PostgreSQL and Redis. Needs no pytest."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx

from tests.processes import PATIENCE_SECONDS, ReservedPort, wait_until
from tests.services import Postgres, Redis

ROOT = Path(__file__).resolve().parent.parent


class Part:
    """One process, which can be killed and started again. It is up once it has printed `ready`."""

    def __init__(self, log, env, arguments, ready):
        self.process = None
        self._log, self._env, self._arguments, self._ready = log, env, arguments, ready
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
                env=self._env,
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
        return self.wait_until_ready()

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

    def __init__(self, log, env, arguments, ready):
        self._reserved = ReservedPort()
        self._clients = []
        self.port = self._reserved.number
        self.url = f"http://127.0.0.1:{self.port}"
        self.socket_url = f"ws://127.0.0.1:{self.port}"
        super().__init__(log, env, [each.format(port=self.port) for each in arguments], ready)

    def client(self, token=None):
        """An HTTP client, with paths relative to the site's root."""
        client = httpx.Client(
            base_url=self.url,
            headers={"Authorization": f"Token {token}"} if token else {},
            timeout=PATIENCE_SECONDS,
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


class Cluster:
    """Has `.webs`, `.workers`, `.beat`, `.postgres` and `.redis`, and logs to files in `folder`.

    It starts its own PostgreSQL unless given `postgres` or `database_url`, and its own Redis
    unless given `redis`. Pass `settings="config.settings"` for a real site's.
    """

    def __init__(
        self,
        folder,
        webs=2,
        workers=1,
        env=None,
        settings="tests.settings",
        *,
        postgres=None,
        database_url=None,
        redis=None,
    ):
        self.folder = Path(folder).resolve()
        self.data = self.folder / "data"
        self.postgres, self.database_url, self.redis = postgres, database_url, redis
        self.webs, self.workers, self.beat, self.env = [], [], None, {}
        self._counts = webs, workers
        self._given_env = {"DJANGO_SETTINGS_MODULE": settings, **(env or {})}
        self._held = ExitStack()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.close()

    @property
    def parts(self):
        return [*self.webs, *self.workers, self.beat]

    def start(self):
        try:
            self._start_servers()
            prepared = self.run("prepare")
            assert prepared.returncode == 0, prepared.stderr
            self._start_parts()
        except BaseException:
            self.close()
            raise
        return self

    def close(self):
        self._held.close()

    def _start_servers(self):
        self.data.mkdir(parents=True, exist_ok=True)
        if not self.database_url:
            self.postgres = self.postgres or self._held.enter_context(Postgres(self.folder))
            self.database_url = self.postgres.url
        self.redis = self.redis or self._held.enter_context(Redis(self.folder))
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("DUELING_CLUB_")}
        self.env = inherited | {
            "DATABASE_URL": self.database_url,
            "REDIS_URL": self.redis.url,
            "DUELING_CLUB_DATA": str(self.data),
            "TEST_SERVER_DATA": str(self.data),
            **self._given_env,
        }

    def _start_parts(self):
        webs, workers = self._counts
        web = ["manage.py", "web", "--port", "{port}"]
        self.webs = [self.part(f"web-{n}", web, "Ctrl-C", Web) for n in range(webs)]
        self.workers = [self.part(f"worker-{n}", ["manage.py", "worker"]) for n in range(workers)]
        self.beat = self.part("beat", ["manage.py", "beat"])
        for part in self.parts:
            part.launch()
        for part in self.parts:
            part.wait_until_ready()
        if webs and workers:
            self.wait_until_healthy()

    def part(self, name, arguments, ready="is running", kind=Part):
        """Another process of this site, not yet started. `arguments` are Python's."""
        part = kind(self.folder / f"{name}.log", self.env, arguments, ready)
        self._held.callback(part.close)
        return part

    def run(self, *arguments, env=None):
        """Runs a management command to its end."""
        return subprocess.run(
            [sys.executable, "manage.py", *arguments],
            cwd=ROOT,
            env=self.env | (env or {}),
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        )

    def wait_until_healthy(self):
        web = next(web for web in self.webs if web.running)
        wait_until(lambda: web.is_healthy, "the site to be healthy")
