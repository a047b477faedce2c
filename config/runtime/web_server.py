"""Daphne, on a socket that is already bound. Importing this installs Twisted's reactor."""

import asyncio
import signal
import socket
from collections.abc import Callable
from importlib import import_module
from typing import Any

import uvloop

# Daphne makes its loop as it is imported.
asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())

from daphne.server import Server, twisted_loop  # noqa: E402

from config.asgi import application, http_handler  # noqa: E402
from config.runtime.bounds import bound_daphne  # noqa: E402
from config.runtime.pulse import keep_pulsing  # noqa: E402

WIND_DOWN_SECONDS = 3


async def _wind_down() -> None:
    """Keeps the loop turning for threads that still wait on it."""
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    for task in tasks:
        task.cancel()
    if tasks:
        await asyncio.wait(tasks, timeout=WIND_DOWN_SECONDS)
    await asyncio.to_thread(http_handler.close)


def _stop_colouring_unused_log_lines() -> None:
    """Autobahn formats one for every read and write, whatever the level of the log."""
    protocol: Any = import_module("autobahn.websocket.protocol")
    protocol.hltype = protocol.hlval = lambda value, **_: value


def run_web_server(
    listener: socket.socket, on_ready: Callable[[], None], on_stop: Callable[[], None]
) -> None:
    """Serves until Ctrl-C or SIGTERM."""
    stopping = False
    _stop_colouring_unused_log_lines()

    def ready() -> None:
        bound_daphne(server)
        twisted_loop.call_soon(keep_pulsing, twisted_loop)
        twisted_loop.call_soon(on_ready)

    def stop() -> None:
        nonlocal stopping
        if not stopping:
            stopping = True
            on_stop()
            server.stop()

    server = Server(
        application,
        endpoints=[f"fd:fileno={listener.detach()}"],
        signal_handlers=False,
        ready_callable=ready,
    )
    for number in (signal.SIGINT, signal.SIGTERM):
        twisted_loop.add_signal_handler(number, stop)
    server.run()
    twisted_loop.run_until_complete(_wind_down())
