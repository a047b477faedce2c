"""Failures of what the site stands on: its disk, its database and Redis.

They are no fault of the code or of the caller, and they pass. So the caller is told to try again,
the log gets a line and not a traceback for each request, and the clocks stop.
"""

import errno
import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus

from django import db
from django.core.cache import cache

from web.errors import Refusal

DISK_FULL, DATABASE_DOWN, REDIS_DOWN = "disk_full", "database_down", "redis_down"
DETAILS = {
    DISK_FULL: "The site's disk is full, so that was not saved. Try again when there is room.",
    DATABASE_DOWN: "The site's database is not answering. Try again in a moment.",
    REDIS_DOWN: "The site's Redis server is not answering. Try again in a moment.",
}
RETRY_SECONDS = 2
SECONDS_BETWEEN_LOG_LINES = 60

DATABASE_FULL_KEY = "database-full"
# Its absence is the news, so that a Redis that comes back empty tells of its own outage.
STEADY_KEY = "site-steady"

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
_SQLITE_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE)
_POSTGRES_NO_ROOM = "53100"
# A broken connection, too many connections, or a server that is stopping or starting.
_POSTGRES_AWAY = ("08", "53300", "57P")
# By name, since importing Redis's client would slow every start of a site that has none.
_REDIS_AWAY = {
    "kombu.exceptions.OperationalError",
    "redis.exceptions.ConnectionError",
    "redis.exceptions.TimeoutError",
}


class Outage(Refusal):
    retry_after = RETRY_SECONDS

    def __init__(self, code: str) -> None:
        super().__init__(code, DETAILS[code], HTTPStatus.SERVICE_UNAVAILABLE)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """Django wraps a driver's error, and a failed rollback or session save hides the first one."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _own_kind(error: BaseException) -> str | None:
    if isinstance(error, OSError) and error.errno in _NO_ROOM:
        return DISK_FULL
    if isinstance(error, sqlite3.Error):
        code = getattr(error, "sqlite_errorcode", None)
        if code in _SQLITE_NO_ROOM:
            return DISK_FULL
        return DATABASE_DOWN if code == sqlite3.SQLITE_BUSY else None
    names = {f"{each.__module__}.{each.__name__}" for each in type(error).__mro__}
    if "psycopg.OperationalError" in names:
        state = getattr(error, "sqlstate", None)
        if state == _POSTGRES_NO_ROOM:
            return DISK_FULL
        # Without a state, the server never answered.
        return DATABASE_DOWN if state is None or state.startswith(_POSTGRES_AWAY) else None
    return REDIS_DOWN if names & _REDIS_AWAY else None


def kind_of(error: BaseException | None) -> str | None:
    return next(filter(None, map(_own_kind, _chain(error))), None)


def notice(error: BaseException | None) -> Outage | None:
    """If `error` comes of an outage, stop the clocks and return what the caller should be told."""
    kind = kind_of(error)
    if kind is None:
        return None
    # Moves do not depend on the folders for art and mail.
    if any(isinstance(each, db.Error) for each in _chain(error)):
        with unless_out():
            cache.delete(STEADY_KEY)
            if kind == DISK_FULL:
                cache.set(DATABASE_FULL_KEY, True, None)
    return Outage(kind)


def interrupted() -> bool:
    """Whether the site is known to have failed since `note_steady`, however briefly."""
    with unless_out():
        return not cache.get(STEADY_KEY)
    return True


def note_steady() -> None:
    cache.set(STEADY_KEY, True, None)


class unless_out(suppress):
    """Skips work that the site can do without, if an outage prevents it."""

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        return isinstance(error, Exception) and kind_of(error) is not None


class OutageFilter(logging.Filter):
    """Turns the errors of an outage, whoever logs them, into one line a minute for each kind."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        kind = kind_of(error)
        if kind is None:
            return True
        now = time.monotonic()
        if now < self._quiet_until.get(kind, now):
            return False
        self._quiet_until[kind] = now + SECONDS_BETWEEN_LOG_LINES
        cause = next(each for each in _chain(error) if _own_kind(each))
        first_line = record.getMessage().partition("\n")[0]
        record.msg = "%s: %s (%s). Others like it are left out for a minute."
        record.args = (kind, " ".join(str(cause).split()), first_line)
        record.exc_info = record.exc_text = None
        return True
