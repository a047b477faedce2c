"""A process's link to Redis, which nobody waits for once it is known to be down."""

import logging
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from django.core.cache.backends.locmem import LocMemCache
from kombu.exceptions import OperationalError
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

T = TypeVar("T")

TIMEOUT_SECONDS = 2
SECONDS_BETWEEN_PROBES = 0.2
# Only a ceiling: a thread holds a connection for one command at a time.
MAX_CONNECTIONS = 200
PROBE_KEY = "probe"
STAND_IN_ENTRIES = 20_000


class RedisLink:
    """After one failure, callers go without Redis until a thread of its own finds it back."""

    def __init__(self, url: str) -> None:
        self.client = Redis.from_url(
            url,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            max_connections=MAX_CONNECTIONS,
            retry=Retry(NoBackoff(), 0),
        )
        # The cache for the length of one outage.
        self.stand_in = LocMemCache(f"without {url}", {"max_entries": STAND_IN_ENTRIES})
        self._down = threading.Lock()

    @property
    def is_up(self) -> bool:
        return not self._down.locked()

    def attempt(self, with_redis: Callable[[], T], without: Callable[[], T]) -> T:
        if self.is_up:
            try:
                return with_redis()
            except (RedisError, OperationalError) as error:
                self._lose(error)
        return without()

    def probe(self) -> None:
        """A write, since a server that is full or has become a replica still answers a ping."""
        self.client.set(PROBE_KEY, 1, ex=1)

    def _lose(self, error: Exception) -> None:
        if self._down.acquire(blocking=False):
            self.stand_in.clear()
            logger.error("Redis is down, so clocks and bots wait: %s", error)
            threading.Thread(target=self._await_return, name="redis-probe", daemon=True).start()

    def _await_return(self) -> None:
        while True:
            time.sleep(SECONDS_BETWEEN_PROBES)
            try:
                self.probe()
            except RedisError:
                continue
            logger.warning("Redis is back.")
            self._down.release()
            return


@cache
def link_to(url: str) -> RedisLink:
    return RedisLink(url)
