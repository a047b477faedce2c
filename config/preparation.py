import fcntl
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection

# The two halves of an advisory lock's key. Every release must use the same ones.
LOCK_KEY = (0x4455454C, 2)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Either lock goes with its process, however that ends."""
    if connection.vendor != "postgresql":
        with (settings.DATA_DIR / "prepare.lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s, %s)", LOCK_KEY)
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s, %s)", LOCK_KEY)


def prepare_database() -> None:
    """Brings a new or old database up to date with the code and the shipped cards and decks."""
    with _one_at_a_time():
        call_command("migrate", interactive=False, verbosity=0)
        call_command("load_cards", verbosity=0)
        call_command("load_decks", verbosity=0)
