"""The real site in a process of its own, for tests that go through the network."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tests.parts import ROOT, Web, site_environment
from tests.processes import PATIENCE_SECONDS, wait_until

__all__ = ["PATIENCE_SECONDS", "ROOT", "Server", "wait_until"]


class Server(Web):
    """Every match on it is dealt from `seed`. A restart keeps the port and the data."""

    def __init__(self, data, *, seed="tests", port=None, env=None):
        self.data = Path(data)
        env = site_environment(data, {"TEST_MATCH_SEED": str(seed), **(env or {})})
        serve = ["manage.py", "serve", "--port", "{port}"]
        super().__init__(self.data / "server.log", env, serve, "Ctrl-C to stop.\n", port)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.close()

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
