"""SQLite files: the one in a backup, and a site's own."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler

from backups import files, schema

ALIAS = "backup"
BUSY_SECONDS = 20
DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Damaged(CommandError):
    pass


@contextmanager
def _connect(path: Path, timeout: float = BUSY_SECONDS) -> Iterator[sqlite3.Connection]:
    """Without the site's settings, under which the whole file is mapped into memory."""
    try:
        address = f"{path.absolute().as_uri()}?mode=rw"
        with closing(sqlite3.connect(address, timeout, uri=True, isolation_level=None)) as database:
            yield database
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGE_CODES:
            raise Damaged(f"the database cannot be read ({error})") from None
        raise
    except UnicodeDecodeError:
        raise Damaged("the database's list of tables cannot be read") from None


@contextmanager
def opened(path: Path, alias: str = ALIAS) -> Iterator[BaseDatabaseWrapper]:
    """A scratch copy, for this thread. It is synced once, when it is finished."""
    described = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "OPTIONS": {"init_command": "PRAGMA journal_mode=DELETE; PRAGMA synchronous=OFF"},
    }
    copy = ConnectionHandler({DEFAULT_DB_ALIAS: {}, alias: described})[alias]
    usual = connections[alias] if alias in settings.DATABASES else None
    connections[alias] = copy
    try:
        yield copy
    finally:
        copy.close()
        if usual:
            connections[alias] = usual
        else:
            del connections[alias]


def migrate(path: Path, up_to: schema.Migrations | None = None) -> None:
    # As the default database, so that no migration can reach the site's own by mistake.
    with opened(path, DEFAULT_DB_ALIAS) as copy:
        schema.migrate(copy, up_to)


def snapshot(source: Path, target: Path) -> None:
    """As of one moment, holding up no writer, and without the remains of deleted rows."""
    with _connect(source) as database:
        database.execute("VACUUM INTO ?", [str(target)])


def check(path: Path) -> None:
    with _connect(path) as database:
        (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(f"the database fails SQLite's check ({verdict.splitlines()[-1]})")


def has_rows(path: Path, table: str) -> bool:
    if not path.exists():
        return False
    with _connect(path) as database:
        found = database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchone()
        return bool(found and database.execute(f'SELECT 1 FROM "{table}" LIMIT 1').fetchone())


def last_ids(database: BaseDatabaseWrapper) -> dict[str, int]:
    """The highest id that each table has ever given out."""
    with database.cursor() as cursor:
        cursor.execute("SELECT name, seq FROM sqlite_sequence")
        return dict(cursor.fetchall())


def set_last_ids(database: BaseDatabaseWrapper, ids: dict[str, int]) -> None:
    highest = last_ids(database)
    with database.cursor() as cursor:
        for table, last in ids.items():
            if last > highest.get(table, 0):
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])


def with_journals(path: Path) -> list[Path]:
    named = (path.with_name(path.name + ending) for ending in ("-wal", "-shm", "-journal", ""))
    return [each for each in named if each.exists()]


def make_self_contained(path: Path) -> None:
    """Folds in the write-ahead log, which SQLite allows only if nobody else has the file open."""
    try:
        with _connect(path, timeout=0) as database:
            database.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise CommandError(f"Another program has {path} open. Close it first.") from None
        raise


def replace(path: Path, new: Path) -> None:
    # SQLite would apply a log that was left behind to the new file, and ruin it.
    for each in with_journals(path):
        if each != path:
            each.unlink()
    files.sync(path.parent)
    new.replace(path)
