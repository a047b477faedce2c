"""The cache that a site's processes share in Redis. It never raises for want of Redis."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.redis import RedisCache, RedisCacheClient

from config.redis_link import link_to


class _LinkClient(RedisCacheClient):
    """Django makes a cache for each request, and the stock one would connect anew for each."""

    _servers: list[str]

    def get_client(self, key: Any = None, *, write: bool = False) -> Any:
        return link_to(self._servers[0]).client


def _wherever_possible(method: str) -> Callable[..., Any]:
    def call(self: "SharedCache", *args: Any, **kwargs: Any) -> Any:
        return self.link.attempt(
            partial(getattr(self.shared, method), *args, **kwargs),
            partial(getattr(self.link.stand_in, method), *args, **kwargs),
        )

    return call


class SharedCache(BaseCache):
    """While Redis is down each process uses its own memory, so limits on signing in still hold."""

    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self.link = link_to(location)
        self.shared = RedisCache([location], params)
        self.shared._class = _LinkClient  # type: ignore[attr-defined]

    add = _wherever_possible("add")
    clear = _wherever_possible("clear")
    delete = _wherever_possible("delete")
    delete_many = _wherever_possible("delete_many")
    get = _wherever_possible("get")
    get_many = _wherever_possible("get_many")
    has_key = _wherever_possible("has_key")
    incr = _wherever_possible("incr")
    set = _wherever_possible("set")
    set_many = _wherever_possible("set_many")
    touch = _wherever_possible("touch")
