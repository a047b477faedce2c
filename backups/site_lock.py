"""Keeps a restore and the running site apart.

Every process of the site shares a lock, which a restore must have to itself. It is held on the
data folder and, to reach other machines, in PostgreSQL. It goes when its process ends, however
that ends. PostgreSQL's driver is imported only by a site that uses it, since that is slow.
"""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from backups import secret_key

_for_life: list[ExitStack] = []


@contextmanager
def _data_folder(mode: int, refusal: str) -> Iterator[None]:
    # The folder itself, since a lock file could be left belonging to the wrong user.
    descriptor = os.open(settings.DATA_DIR, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, mode | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CommandError(refusal) from None
        yield
    finally:
        os.close(descriptor)


@contextmanager
def _shared_data_folder() -> Iterator[None]:
    """Waiting for a restore would not do: this process has already read the key it replaces."""
    refusal = f"A restore is under way in {settings.DATA_DIR}. Try again when it has ended."
    with _data_folder(fcntl.LOCK_SH, refusal):
        if secret_key.has_changed():
            raise CommandError("A restore has just replaced the secret key. Try again.")
        yield


def join(role: str) -> None:
    """Counts this process as part of the running site until it ends."""
    if _for_life:
        return
    held = ExitStack()
    held.enter_context(_shared_data_folder())
    _for_life.append(held)
    if connection.vendor == "postgresql":
        from backups import database_lock

        database_lock.share_for_life(role)


@contextmanager
def shared(role: str) -> Iterator[None]:
    with _shared_data_folder(), ExitStack() as held:
        if connection.vendor == "postgresql":
            from backups import database_lock

            held.enter_context(database_lock.shared(role))
        yield


@contextmanager
def exclusive() -> Iterator[None]:
    """Refuses at once, saying what to stop."""
    refusal = (
        f"The site is running from {settings.DATA_DIR}. "
        "Stop its server first, and let any backup or restore of it end."
    )
    with ExitStack() as held:
        if connection.vendor == "postgresql":
            from backups import database_lock

            held.enter_context(database_lock.exclusive())
        held.enter_context(_data_folder(fcntl.LOCK_EX, refusal))
        yield
