"""Daphne, on a socket that is already bound. Importing this installs Twisted's reactor."""

import asyncio
import signal
import socket
from collections.abc import Callable
from functools import cached_property
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.server import Server, twisted_loop

from config.asgi import application, http_handler
from matches.downtime import note_web_alive
from web.sizes import request_limit

WIND_DOWN_SECONDS = 3


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Twisted stores a whole body before Django can refuse it. This stops at the limit."""

    received_bytes = 0

    @cached_property
    def _limit(self) -> int:
        # Until the whole body has come, only the channel knows the path.
        return request_limit(getattr(self.channel, "_path", b"").decode("latin-1"))

    def handleContentChunk(self, data: bytes) -> None:
        self.received_bytes += len(data)
        if self.received_bytes <= self._limit:
            super().handleContentChunk(data)

    def requestReceived(self, *args: bytes) -> None:
        if self.received_bytes:
            # Django goes by this header, which a chunked request lacks.
            self.requestHeaders.setRawHeaders("content-length", [str(self.received_bytes)])
        if self.received_bytes > self._limit:
            # Twisted would try to parse the part of a form that was kept.
            self.requestHeaders.removeHeader("content-type")
        super().requestReceived(*args)


def _bound_requests(factory: Any) -> None:
    build_protocol = factory.buildProtocol

    def build_bounded(address: Any) -> Any:
        protocol = build_protocol(address)
        protocol.requestFactory = BoundedRequest
        return protocol

    factory.buildProtocol = build_bounded


def _keep_noting_life() -> None:
    """From the event loop, so that a stuck one counts as downtime too."""
    twisted_loop.call_later(1, _keep_noting_life)
    note_web_alive()


async def _wind_down() -> None:
    """Keeps the loop turning for threads that still wait on it."""
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    for task in tasks:
        task.cancel()
    if tasks:
        await asyncio.wait(tasks, timeout=WIND_DOWN_SECONDS)
    await asyncio.to_thread(http_handler.close)


def run_web_server(
    listener: socket.socket, on_ready: Callable[[], None], on_stop: Callable[[], None]
) -> None:
    """Serves until Ctrl-C or SIGTERM."""
    stopping = False

    def ready() -> None:
        _bound_requests(server.http_factory)
        twisted_loop.call_soon(_keep_noting_life)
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
