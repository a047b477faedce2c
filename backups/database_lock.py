"""The part of the site's lock that reaches other machines: an advisory lock in PostgreSQL."""

import logging
import os
import selectors
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from django.core.management import CommandError
from django.db import connection

logger = logging.getLogger(__name__)

# The two halves of the lock's key. Every release must use the same ones.
KEY = (0x4455454C, 1)
RETRY_SECONDS = 1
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


def _parameters(role: str) -> dict[str, Any]:
    name = f"{role} (process {os.getpid()} on {socket.gethostname()})"
    return {**connection.get_connection_params(), "application_name": name, "autocommit": True}


def _connect(parameters: dict[str, Any]) -> Session:
    session = psycopg.connect(**parameters)
    session.execute(SESSION_SETTINGS)
    return session


def _share(parameters: dict[str, Any]) -> Session:
    session = _connect(parameters)
    if session.execute("SELECT pg_try_advisory_lock_shared(%s, %s)", KEY).fetchone() != (True,):
        logger.warning("A restore is under way. Waiting for it to end.")
        session.execute("SELECT pg_advisory_lock_shared(%s, %s)", KEY)
    return session


def _keep_sharing(parameters: dict[str, Any], session: Session | None) -> None:
    """PostgreSQL forgets its locks when it restarts."""
    while True:
        with suppress(psycopg.Error):
            session = session or _share(parameters)
            with session, selectors.DefaultSelector() as selector:
                selector.register(session, selectors.EVENT_READ)
                while selector.select():
                    session.execute("SELECT 1")
        session = None
        time.sleep(RETRY_SECONDS)


def share_for_life(role: str) -> None:
    parameters, session = _parameters(role), None
    with suppress(psycopg.OperationalError):
        session = _share(parameters)
    threading.Thread(
        target=_keep_sharing, args=(parameters, session), name="site-lock", daemon=True
    ).start()


@contextmanager
def _held(session: Session) -> Iterator[Session]:
    try:
        yield session
    finally:
        # Closing would do, but only once the server had noticed.
        with suppress(psycopg.Error):
            session.execute("SELECT pg_advisory_unlock_all()")
        session.close()


@contextmanager
def shared(role: str) -> Iterator[None]:
    with _held(_share(_parameters(role))):
        yield


@contextmanager
def exclusive() -> Iterator[None]:
    with _held(_connect(_parameters("restore"))) as session:
        if session.execute("SELECT pg_try_advisory_lock(%s, %s)", KEY).fetchone() != (True,):
            names = "".join(f"\n  {name}" for (name,) in session.execute(HOLDERS, KEY))
            raise CommandError(f"The site is running. Stop these first:{names}")
        yield
