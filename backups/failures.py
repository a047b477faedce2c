"""Turns a failure of the disk or the database into a sentence for the operator."""

import signal
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.core.management import CommandError
from django.db import Error as DjangoDatabaseError

from backups import sqlite


@contextmanager
def _tidy_when_terminated() -> Iterator[None]:
    """SIGTERM then unwinds as Ctrl-C does, and leaves no scratch files."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)


@contextmanager
def explained(failure: str) -> Iterator[None]:
    try:
        with _tidy_when_terminated():
            yield
    except KeyboardInterrupt:
        raise CommandError(f"{failure}: interrupted.") from None
    except OSError as error:
        place = f" ({error.filename})" if error.filename else ""
        raise CommandError(f"{failure}: {error.strerror or error}{place}.") from None
    except (sqlite.Damaged, sqlite3.Error, psycopg.Error, DjangoDatabaseError) as error:
        raise CommandError(f"{failure}: {str(error).strip().rstrip('.')}.") from None
