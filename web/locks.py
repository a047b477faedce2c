"""Makes code that reads and then writes take turns on PostgreSQL, as it does on SQLite."""

from hashlib import blake2b

from django.db import connection


def take_turn(*name: object) -> None:
    """Waits for any other transaction that has taken this name, and keeps it until this one ends.

    Take it before the reads that it protects. SQLite gives each transaction the whole database.
    """
    assert connection.in_atomic_block, "A turn lasts only as long as a transaction."
    if connection.vendor == "postgresql":
        key = int.from_bytes(blake2b(repr(name).encode(), digest_size=8).digest(), signed=True)
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [key])
