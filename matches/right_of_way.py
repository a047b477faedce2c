"""Threads share one interpreter, so a bot's waits a moment while a person's move goes through."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

# At each place where a bot gives way, so that a stream of people cannot stop it.
LONGEST_WAIT_SECONDS = 0.03

_changed = threading.Condition()
_people_moving = 0


@contextmanager
def taken() -> Iterator[None]:
    _count(+1)
    try:
        yield
    finally:
        _count(-1)


def give() -> None:
    """Never call this inside a transaction, which the person may be waiting for."""
    with _changed:
        _changed.wait_for(lambda: not _people_moving, LONGEST_WAIT_SECONDS)


def _count(change: int) -> None:
    global _people_moving
    with _changed:
        _people_moving += change
        if not _people_moving:
            _changed.notify_all()
