"""What transactions need on PostgreSQL, where SQLite would give each the whole database."""

import time
from collections.abc import Callable
from functools import wraps
from hashlib import blake2b
from http import HTTPStatus
from typing import ParamSpec, TypeVar

from django.db import DatabaseError, connection, transaction

from web.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")

# Well under the second after which PostgreSQL breaks a deadlock by failing either side.
LONGEST_LOCK_WAIT = "200ms"
ATTEMPTS = 20
SECONDS_BETWEEN_ATTEMPTS = 0.05
# A lock not got in time, a deadlock, and a reference to a row that came or went meanwhile.
_COLLISIONS = ("55P03", "40P01", "23503")


def _on_postgresql(statement: str, *values: int | str) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(statement, values)


def take_turn(*name: object) -> None:
    """Waits for any other transaction that has taken this name, and keeps it until this one ends.

    Take it before the reads that decide what is written.
    """
    assert connection.in_atomic_block, "A turn lasts only as long as a transaction."
    key = int.from_bytes(blake2b(repr(name).encode(), digest_size=8).digest(), signed=True)
    _on_postgresql("SELECT pg_advisory_xact_lock(%s)", key)


def giving_way(change: Callable[P, T]) -> Callable[P, T]:
    """`transaction.atomic`, for a change that locks rows in an order that could deadlock a move.

    It lets go of them all rather than wait long for one, and starts again.
    """

    @wraps(change)
    def attempt(*args: P.args, **kwargs: P.kwargs) -> T:
        for _ in range(ATTEMPTS):
            try:
                with transaction.atomic():
                    _on_postgresql("SELECT set_config('lock_timeout', %s, true)", LONGEST_LOCK_WAIT)
                    outcome = change(*args, **kwargs)
                    _on_postgresql("SET LOCAL lock_timeout TO DEFAULT")
                return outcome
            except DatabaseError as error:
                if getattr(error.__cause__, "sqlstate", None) not in _COLLISIONS:
                    raise
            time.sleep(SECONDS_BETWEEN_ATTEMPTS)
        raise Refusal("busy", "Too much is changing at once. Try again.", HTTPStatus.CONFLICT)

    return attempt
