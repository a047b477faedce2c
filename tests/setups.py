"""The two ways to run the site, as the suite needs them. Each pytest process has its own."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import NamedTuple


class Site(NamedTuple):
    data: Path
    env: dict[str, str]


def _copy_sqlite(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


class Embedded:
    """The database is a file: threads that share one in memory fail instead of queueing."""

    description = "SQLite, with the broker and the cache in memory"
    env = {}

    def __init__(self, folder, held):
        self._pristine = Path(folder) / "club.sqlite3"

    def start(self):
        pass

    def prepare_database(self, connection, prepare):
        prepare()
        _copy_sqlite(connection.settings_dict["NAME"], self._pristine)

    def restore_database(self, connection):
        connection.close()
        _copy_sqlite(self._pristine, connection.settings_dict["NAME"])

    def rewind_ids(self, connection):
        """SQLite rolls its counters back with the rows."""

    @contextmanager
    def site(self, folder, empty=False):
        if not empty:
            shutil.copy(self._pristine, folder)
        yield Site(folder, {})


class Scaled:
    """Its addresses are known at once, but the servers start only when a test needs them."""

    description = "PostgreSQL and Redis"
    OWN, TEMPLATE = "tests", "pristine"
    # With the statistics left as they were at the start, a query has the same plan on every run.
    SETTINGS = {"autovacuum": "off", "jit": "off"}

    def __init__(self, folder, held):
        # Slow to import, and of no use to the other set-up.
        from tests.services import Postgres, Redis

        self._new_redis = Redis
        self._postgres = Postgres(folder, durable=False, settings=self.SETTINGS)
        self._redis = Redis(folder)
        held.callback(self._postgres.close)
        held.callback(self._redis.close)
        self._numbers = count(1)
        self._rows, self._counters = {}, []
        self.env = {"DATABASE_URL": self._postgres.url_of(self.OWN), "REDIS_URL": self._redis.url}

    def start(self):
        self._redis.start()

    @cached_property
    def postgres(self):
        return self._postgres.start()

    def prepare_database(self, connection, prepare):
        self.postgres.create_database(self.OWN)
        prepare()
        with connection.cursor() as cursor:
            for table in connection.introspection.table_names(cursor):
                with cursor.copy(f'COPY "{table}" TO STDOUT (FORMAT binary)') as rows:
                    self._rows[f'"{table}"'] = b"".join(rows)
            cursor.execute("SELECT sequencename, last_value FROM pg_sequences")
            self._counters = [list(column) for column in zip(*cursor, strict=True)]
        connection.close()
        self.postgres.create_database(self.TEMPLATE, template=self.OWN)

    def restore_database(self, connection):
        """In place, since other threads keep their connections from one test to the next."""
        with connection.cursor() as cursor, connection.connection.transaction():
            # Skips the foreign keys, which these rows have already satisfied.
            cursor.execute("SET LOCAL session_replication_role = replica")
            cursor.execute("; ".join(f"DELETE FROM {table}" for table in self._rows))
            for table, rows in self._rows.items():
                with cursor.copy(f"COPY {table} FROM STDIN (FORMAT binary)") as copy:
                    copy.write(rows)

    def rewind_ids(self, connection):
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT setval(name, coalesce(last, 1), last IS NOT NULL) "
                "FROM unnest(%s::regclass[], %s::bigint[]) AS counter(name, last)",
                self._counters,
            )

    @contextmanager
    def site(self, folder, empty=False):
        name = f"site_{next(self._numbers)}"
        url = self.postgres.create_database(name, template=None if empty else self.TEMPLATE)
        try:
            with self._new_redis(folder / "redis") as redis:
                yield Site(folder, {"DATABASE_URL": url, "REDIS_URL": redis.url})
        finally:
            self.postgres.drop_database(name)
