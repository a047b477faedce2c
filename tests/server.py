"""The real site in a process of its own, for tests that go through the network."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx

from tests.processes import PATIENCE_SECONDS, ReservedPort, wait_until

ROOT = Path(__file__).resolve().parent.parent
SITE_VARIABLES = ("DUELING_CLUB_", "DATABASE_URL", "REDIS_URL")


class Server:
    """Every match on it is dealt from `seed`. A restart keeps the port and the data."""

    def __init__(self, data, *, seed="tests", port=None, env=None):
        self.data = Path(data)
        self._reserved = ReservedPort()
        self.port = self._reserved.number if port is None else port
        self.process = None
        self._log = self.data / "server.log"
        self._clients = []
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(SITE_VARIABLES)}
        self.env = inherited | {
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
        self._reserved.release()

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
                env=self.env,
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

    def sql(self, statement, *values):
        """Goes straight to its database, and returns any rows. `%s` stands for each value."""
        if url := self.env.get("DATABASE_URL"):
            import psycopg  # Slow, and most runs have no use for it.

            with psycopg.connect(url) as database:
                cursor = database.execute(statement, values)
                return cursor.fetchall() if cursor.description else []
        path = Path(self.env["TEST_SERVER_DATA"]) / "club.sqlite3"
        with closing(sqlite3.connect(path, PATIENCE_SECONDS)) as database, database:
            return database.execute(statement.replace("%s", "?"), values).fetchall()

    def client(self):
        """An anonymous HTTP client, with paths relative to the site's root."""
        client = httpx.Client(
            base_url=self.url,
            timeout=PATIENCE_SECONDS,
            # A kept connection could be closed by the server just as it is used again.
            limits=httpx.Limits(max_keepalive_connections=0),
            trust_env=False,
            verify=False,  # Plain HTTP needs no certificates, and loading them is slow.
        )
        self._clients.append(client)
        return client

    def guest(self):
        """A client that carries a new guest's token."""
        client = self.client()
        token = client.post("/api/v1/guests/").raise_for_status().json()["token"]
        client.headers["Authorization"] = f"Token {token}"
        return client
