"""The base of the site's sockets."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer


class Consumer(AsyncWebsocketConsumer):
    """Handles one message at a time, as Channels' own does.

    That one starts a task for each message, and queues on its one database thread before each.
    """

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        layer: Any = get_channel_layer()
        self.scope, self.base_send = scope, send
        self.channel_layer, self.channel_name = layer, await layer.new_channel()
        # Held while a message is being handled.
        self.turn = asyncio.Lock()
        sources = (receive, partial(layer.receive, self.channel_name))
        readers = [asyncio.create_task(self._handle_all(source)) for source in sources]
        try:
            with suppress(StopConsumer):
                await asyncio.gather(*readers)
        finally:
            for reader in readers:
                reader.cancel()
            await asyncio.wait(readers)

    async def _handle_all(self, source: Callable[[], Awaitable[Any]]) -> None:
        while True:
            message = await source()
            await self.turn.acquire()
            await getattr(self, get_handler_name(message))(message)
            # Not after a failure or the end, lest the other reader handle one more.
            self.turn.release()

    async def send_json(self, message: dict[str, Any]) -> None:
        await self.send(msgspec.json.encode(message).decode())
