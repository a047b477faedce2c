"""Keeps a restore and the running site apart.

Every process of the site shares a lock, which a restore must have to itself. It is held on the
data folder and, to reach other machines, in PostgreSQL. It goes when its process ends, however
that ends.
"""

import fcntl
import logging
import os
import selectors
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import psycopg
from django.conf import settings
from django.core.management import CommandError
from django.db import connection

logger = logging.getLogger(__name__)

# The two halves of the advisory lock's key. Every release must use the same ones.
KEY = (0x4455454C, 1)
RETRY_SECONDS = 1
WAITING = "A restore is under way. Waiting for it to end."
# The lock outlives any time limit, but not its machine by more than about a minute.
SESSION_SETTINGS = (
    "SET statement_timeout = 0; SET lock_timeout = 0; SET idle_session_timeout = 0; "
    "SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3"
)
HOLDERS = """
    SELECT DISTINCT application_name FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND granted AND database = datid AND datname = current_database()
        AND classid = %s AND objid = %s AND objsubid = 2
    ORDER BY 1
"""

Session = psycopg.Connection[Any]

_for_life: list[ExitStack] = []


def _parameters(role: str) -> dict[str, Any]:
    name = f"{role} (process {os.getpid()} on {socket.gethostname()})"
    return {**connection.get_connection_params(), "application_name": name, "autocommit": True}


def _connect(parameters: dict[str, Any]) -> Session:
    session = psycopg.connect(**parameters)
    session.execute(SESSION_SETTINGS)
    return session


def _share_database(parameters: dict[str, Any]) -> Session:
    session = _connect(parameters)
    if session.execute("SELECT pg_try_advisory_lock_shared(%s, %s)", KEY).fetchone() != (True,):
        logger.warning(WAITING)
        session.execute("SELECT pg_advisory_lock_shared(%s, %s)", KEY)
    return session


def _keep_sharing(parameters: dict[str, Any], session: Session | None) -> None:
    """PostgreSQL forgets its locks when it restarts."""
    while True:
        with suppress(psycopg.Error):
            session = session or _share_database(parameters)
            with session, selectors.DefaultSelector() as selector:
                selector.register(session, selectors.EVENT_READ)
                while selector.select():
                    session.execute("SELECT 1")
        session = None
        time.sleep(RETRY_SECONDS)


@contextmanager
def _data_folder() -> Iterator[int]:
    # The folder itself, since a lock file could be left belonging to the wrong user.
    descriptor = os.open(settings.DATA_DIR, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


@contextmanager
def _share_data_folder() -> Iterator[None]:
    with _data_folder() as folder:
        try:
            fcntl.flock(folder, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            # Waiting would not do: this process has already read the key that is being replaced.
            raise CommandError(
                f"A restore is under way in {settings.DATA_DIR}. Try again when it has ended."
            ) from None
        yield


def join(role: str) -> None:
    """Counts this process as part of the running site until it ends."""
    if _for_life:
        return
    held = ExitStack()
    held.enter_context(_share_data_folder())
    _for_life.append(held)
    if connection.vendor == "postgresql":
        parameters, session = _parameters(role), None
        with suppress(psycopg.OperationalError):
            session = _share_database(parameters)
        threading.Thread(
            target=_keep_sharing, args=(parameters, session), name="site-lock", daemon=True
        ).start()


@contextmanager
def shared(role: str) -> Iterator[None]:
    with ExitStack() as held:
        held.enter_context(_share_data_folder())
        if connection.vendor == "postgresql":
            held.enter_context(_share_database(_parameters(role)))
        yield


@contextmanager
def exclusive() -> Iterator[None]:
    """Refuses at once, saying what to stop."""
    with ExitStack() as held:
        if connection.vendor == "postgresql":
            session = held.enter_context(_connect(_parameters("restore")))
            if session.execute("SELECT pg_try_advisory_lock(%s, %s)", KEY).fetchone() != (True,):
                names = "".join(f"\n  {name}" for (name,) in session.execute(HOLDERS, KEY))
                raise CommandError(f"The site is running. Stop these first:{names}")
        try:
            fcntl.flock(held.enter_context(_data_folder()), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CommandError(
                f"The site is running from {settings.DATA_DIR}. "
                "Stop its server first, and let any backup or restore of it end."
            ) from None
        yield
