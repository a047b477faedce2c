"""Counts open sockets across the site's processes.

Each process knows its own exactly, and once a second swaps that count for the others' through the
cache. So opening a socket waits for nothing, a killed process's count lapses, a flushed cache
is filled again, and without a cache each process still limits its own.
"""

import logging
import secrets
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus

from django.conf import settings
from django.core.cache import cache

from web.errors import Refusal
from web.outages import unless_out

logger = logging.getLogger(__name__)

EXCHANGE_SECONDS = 1
LIFE_SECONDS = 10
ROSTER_KEY = "census"

# A user's id, or an address.
Holder = int | str


class Census:
    """`on_exchange` is given the users who have sockets here, and may wait on the cache."""

    def __init__(self, on_exchange: Callable[[list[int]], None] = lambda users: None) -> None:
        self._on_exchange = on_exchange
        self._key = f"{ROSTER_KEY}:{secrets.token_hex(8)}"
        self._lock = threading.Lock()
        self._open = 0
        self._here: Counter[Holder] = Counter()
        self._elsewhere: list[dict[Holder, int]] = []
        self._exchanging = False

    @contextmanager
    def counting(self, user_id: int | None, address: str) -> Iterator[None]:
        """Holds a socket's place, or raises a Refusal if there is none."""
        holders: list[Holder] = [address, user_id] if user_id else [address]
        with self._lock:
            if settings.THROTTLE:
                self._check_room(user_id, address)
            self._open += 1
            self._here.update(holders)
        try:
            yield
        finally:
            with self._lock:
                self._open -= 1
                for holder in holders:
                    self._here[holder] -= 1
                    if not self._here[holder]:
                        del self._here[holder]

    def _held_by(self, holder: Holder) -> int:
        return self._here[holder] + sum(other.get(holder, 0) for other in self._elsewhere)

    def _check_room(self, user_id: int | None, address: str) -> None:
        limits = settings.OPEN_SOCKET_LIMITS
        if user_id and self._held_by(user_id) >= limits["user"]:
            raise _too_many("You have", limits["user"])
        if self._held_by(address) >= limits["address"]:
            raise _too_many("Your network address has", limits["address"])
        if self._open >= limits["process"]:
            detail = f"The server has {limits['process']:,} connections open, which is its limit."
            raise Refusal("site_full", f"{detail} Try again soon.", HTTPStatus.SERVICE_UNAVAILABLE)

    def exchange(self) -> None:
        with self._lock:
            here = dict(self._here)
        others: dict[str, dict[Holder, int]] = {}
        with unless_out():
            cache.set(self._key, here, LIFE_SECONDS)
            roster: set[str] = cache.get(ROSTER_KEY, set())
            others = cache.get_many(roster - {self._key})
            # Two processes may overwrite each other here. The loser adds itself again next time.
            if (living := {self._key, *others}) != roster:
                cache.set(ROSTER_KEY, living, None)
            self._on_exchange([holder for holder in here if isinstance(holder, int)])
        self._elsewhere = list(others.values())

    def keep_exchanging(self) -> None:
        """For the rest of the process's life, on a thread of its own."""
        if not self._exchanging:
            self._exchanging = True
            threading.Thread(target=self._exchange_forever, name="census", daemon=True).start()

    def _exchange_forever(self) -> None:
        while True:
            try:
                self.exchange()
            except Exception:
                logger.exception("The count of open sockets could not be shared")
            time.sleep(EXCHANGE_SECONDS)


def _too_many(who_has: str, limit: int) -> Refusal:
    detail = f"{who_has} {limit:,} connections open, which is the limit. Close some tabs first."
    return Refusal("too_many_sockets", detail, HTTPStatus.TOO_MANY_REQUESTS)
