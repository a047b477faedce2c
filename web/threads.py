"""The threads on which sockets use the database."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import connection

from web import outages

T = TypeVar("T")

# Channels' default is one thread for all sockets, where one slow call would stall them all.
_threads = ThreadPoolExecutor(8, thread_name_prefix="socket")


def in_thread(
    function: Callable[..., T], *args: Any, executor: Executor = _threads
) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(executor, _call, function, args)


def _call(function: Callable[..., T], args: tuple[Any, ...]) -> T:
    """Each thread keeps its connection for as long as that works."""
    try:
        return function(*args)
    except Exception as error:
        outages.notice(error)
        raise
    finally:
        if connection.errors_occurred:
            connection.close_if_unusable_or_obsolete()
