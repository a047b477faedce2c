"""Private PostgreSQL and Redis servers on loopback. Needs neither pytest nor Django."""

import os
import pwd
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg
from psycopg import sql

from tests.processes import PATIENCE_SECONDS, ReservedPort, has_ended, wait_until


class NotInstalledError(Exception):
    pass


def postgres_programs():
    """The folder that holds them. Debian keeps them off the PATH, in a folder for each version."""
    debian = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: float(p.parts[4])
    )
    found = shutil.which("initdb") or (debian and debian[-1])
    if not found:
        raise NotInstalledError("No PostgreSQL found. On Debian: sudo apt install postgresql")
    return Path(found).resolve().parent


def redis_program():
    found = shutil.which("redis-server")
    if not found:
        raise NotInstalledError("No Redis found. On Debian: sudo apt install redis-server")
    return found


class _Service:
    """Can be stopped or killed and started again, on the same port, until its `with` ends."""

    STOP_SIGNAL = signal.SIGTERM

    def __init__(self, folder):
        self.folder = Path(folder).resolve()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.process = None
        self._reserved = ReservedPort()
        self.port = self._reserved.number
        self._log = self.folder / f"{type(self).__name__.lower()}.log"

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *error):
        self.close()

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    @property
    def output(self):
        """All that it has printed since it last started."""
        return self._log.read_text(errors="replace")

    def _launch(self, command, ready, **options):
        assert not self.running, "It is already running."
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=subprocess.STDOUT, **options
            )

        def is_ready():
            assert self.running, f"{command[0]} ended early:\n{self.output}"
            return ready in self.output.lower()

        wait_until(is_ready, f"{command[0]} to start")
        return self

    def stop(self):
        if self.running:
            self.process.send_signal(self.STOP_SIGNAL)
            self.process.wait(PATIENCE_SECONDS)

    def kill(self):
        """kill -9 of the server and of every process that it has started."""
        if not self.running:
            return
        # Frozen, it can neither start another child nor tidy up after a dead one.
        self.process.send_signal(signal.SIGSTOP)
        children = psutil.Process(self.process.pid).children(recursive=True)
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        self.process.kill()
        self.process.wait(PATIENCE_SECONDS)
        wait_until(lambda: all(has_ended(child.pid) for child in children), "its children to end")

    def close(self):
        self.stop()
        self._reserved.release()


class Redis(_Service):
    """Saves nothing, so it is empty whenever it starts."""

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        return self._launch([redis_program(), *options], "ready to accept", cwd=self.folder)


class Postgres(_Service):
    """`url` names an empty database. `settings` are added to PostgreSQL's own.

    Text is sorted as English, as most real servers sort it and SQLite does not.
    """

    # A "fast" shutdown, which does not wait for clients to leave.
    STOP_SIGNAL = signal.SIGINT
    USER = "club"

    def __init__(self, folder, durable=True, settings=None):
        super().__init__(folder)
        self.data = None
        self._password = secrets.token_hex(8)
        self._account = _unprivileged_account()
        self._settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "max_connections": 300,
            # Kept among the data, where a kill leaves nothing behind.
            "dynamic_shared_memory_type": "mmap",
            **({} if durable else _CARELESS),
            **(settings or {}),
        }

    @property
    def url(self):
        return self.url_of("postgres")

    def url_of(self, name):
        return f"postgres://{self.USER}:{self._password}@127.0.0.1:{self.port}/{name}"

    def create_database(self, name, template=None):
        """Returns its URL. Nobody may be connected to the template."""
        return create_database(self.url, name, template)

    def drop_database(self, name):
        drop_database(self.url, name)

    def start(self):
        if self.data is None:
            self._initialise()
        command = [postgres_programs() / "postgres", "-D", self.data]
        command += [f"--{name}={value}" for name, value in self._settings.items()]
        return self._launch(command, "ready to accept connections", cwd="/", **self._account)

    def _initialise(self):
        initdb = postgres_programs() / "initdb"
        # Another user cannot enter a private folder, such as pytest's.
        is_open = all(p.stat().st_mode & 0o001 for p in (self.folder, *self.folder.parents))
        within = self.folder if is_open or not self._account else None
        home = Path(tempfile.mkdtemp(prefix="postgres-", dir=within))
        self.data = home / "data"
        (home / "password").write_text(self._password)
        if self._account:
            for path in (home, home / "password"):
                os.chown(path, self._account["user"], self._account["group"])
        options = [f"--username={self.USER}", "--auth=md5", "--pwfile=password", "--no-sync"]
        options += ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en-US"]
        done = subprocess.run(
            [initdb, *options, self.data], cwd=home, capture_output=True, text=True, **self._account
        )
        assert done.returncode == 0, f"initdb failed (15 or later is needed):\n{done.stderr}"

    def close(self):
        """Also deletes the data."""
        super().close()
        if self.data:
            shutil.rmtree(self.data.parent, ignore_errors=True)


_CARELESS = {
    "fsync": "off",
    "synchronous_commit": "off",
    "full_page_writes": "off",
    "wal_level": "minimal",
    "max_wal_senders": 0,
}


def _unprivileged_account():
    """Options for Popen: PostgreSQL refuses to run as root."""
    if os.geteuid() != 0:
        return {}
    try:
        account = pwd.getpwnam("postgres")
    except KeyError:
        account = pwd.getpwnam("nobody")
    return {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}


def _execute(url, statement, *names):
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(sql.SQL(statement).format(*map(sql.Identifier, names)))


def create_database(server_url, name, template=None):
    _execute(server_url, "CREATE DATABASE {} TEMPLATE {}", name, template or "template0")
    return f"{server_url.rpartition('/')[0]}/{name}"


def drop_database(server_url, name):
    _execute(server_url, "DROP DATABASE IF EXISTS {} WITH (FORCE)", name)
