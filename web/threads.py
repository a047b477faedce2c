"""The threads on which sockets use the database."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from channels.db import DatabaseSyncToAsync

T = TypeVar("T")

# Channels' default is one thread for all sockets, where one slow call would stall them all.
_threads = ThreadPoolExecutor(8, thread_name_prefix="socket")


async def in_thread(function: Callable[..., T], *args: Any) -> T:
    run = DatabaseSyncToAsync(function, thread_sensitive=False, executor=_threads)
    result: T = await run(*args)
    return result
