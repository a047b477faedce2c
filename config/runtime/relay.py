"""The channel layer of a site with several processes."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from channels.exceptions import ChannelFull
from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from config.redis_link import SECONDS_BETWEEN_PROBES, TIMEOUT_SECONDS, link_to
from config.runtime.layer import Message, ThreadSafeChannelLayer
from web.background import Outbox

logger = logging.getLogger(__name__)

SENDER_BYTES = 8
SECONDS_BETWEEN_PINGS = 5.0
# After an outage, the other processes need this long to start sending again.
RECOVERY_SECONDS = 1.0


class RedisRelayLayer(ThreadSafeChannelLayer):
    """Delivers to this process's sockets at once, and to the others' by publish and subscribe.

    Nothing is stored in Redis, and nothing fails or waits while it is down. Once it is back,
    each member of a group is sent `messages.missed`. Only groups reach across processes.
    """

    def __init__(self, url: str, namespace: str) -> None:
        super().__init__()
        self._url, self._prefix = url, f"{namespace}."
        self._sender = secrets.token_bytes(SENDER_BYTES)
        self._outbox = Outbox("pushes", self._publish)
        self._listener: _Listener | None = None

    def post(self, group: str, message: Message) -> None:
        super().post(group, message)
        self._outbox.put((self._prefix + group, self._sender + msgspec.msgpack.encode(message)))

    async def group_add(self, group: str, channel: str) -> None:
        await super().group_add(group, channel)
        if self._listener is None or not self._listener.is_on_this_loop:
            self._listener = _Listener(self._url, self._hear, self._tell_of_gap)
        await self._listener.follow(self._prefix + group)

    async def group_discard(self, group: str, channel: str) -> None:
        await super().group_discard(group, channel)
        if self._listener and group not in self._groups:
            self._listener.leave(self._prefix + group)

    def _publish(self, messages: list[tuple[str, bytes]]) -> None:
        link = link_to(self._url)
        pipeline = link.client.pipeline(transaction=False)
        for topic, data in messages:
            pipeline.publish(topic, data)
        link.attempt(pipeline.execute, without=list)

    def _hear(self, topic: str, data: bytes) -> None:
        if not data.startswith(self._sender):
            message = msgspec.msgpack.decode(memoryview(data)[SENDER_BYTES:])
            super().post(topic.removeprefix(self._prefix), message)

    def _tell_of_gap(self) -> None:
        with self._lock:
            for channel in self._group_counts:
                with suppress(ChannelFull):
                    self._deliver(channel, {"type": "messages.missed"})


class _Listener:
    """One connection on the event loop, subscribed to the topics that are followed."""

    def __init__(
        self, url: str, hear: Callable[[str, bytes], None], after_gap: Callable[[], None]
    ) -> None:
        self._url, self._hear, self._after_gap = url, hear, after_gap
        # Each event is set once there is no more to wait for: Redis has agreed, or has failed.
        self._topics: dict[str, asyncio.Event] = {}
        self._changed: set[str] = set()
        self._wake = asyncio.Event()
        self._down = False
        self._task = asyncio.create_task(self._stay_connected())

    @property
    def is_on_this_loop(self) -> bool:
        return self._task.get_loop() is asyncio.get_running_loop() and not self._task.done()

    async def follow(self, topic: str) -> None:
        """Whatever is published after this returns is heard, or else the gap is reported."""
        if topic not in self._topics:
            self._topics[topic] = asyncio.Event()
            self._note_change(topic)
        if not self._down:
            with suppress(TimeoutError):
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await self._topics[topic].wait()

    def leave(self, topic: str) -> None:
        if self._topics.pop(topic, None):
            self._note_change(topic)

    def _note_change(self, topic: str) -> None:
        self._changed.add(topic)
        self._wake.set()

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._listen()
            except* (RedisError, OSError) as failures:
                if not self._down:
                    logger.warning("Cannot hear other processes: %r", failures.exceptions[0])
            except* Exception:
                logger.exception("The relay failed")
            self._down = True
            for settled in self._topics.values():
                settled.set()
            await asyncio.sleep(SECONDS_BETWEEN_PROBES)

    async def _listen(self) -> None:
        client = Redis.from_url(
            self._url,
            # With one, the client can swallow a cancellation on Python 3.11. `_read` has its own.
            socket_timeout=None,
            retry=Retry(NoBackoff(), 0),
        )
        async with client, client.pubsub() as subscription, asyncio.TaskGroup() as tasks:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await subscription.connect()  # type: ignore[no-untyped-call]
            self._changed = set(self._topics)
            tasks.create_task(self._write(subscription))
            tasks.create_task(self._read(subscription))
            if self._down:
                self._down = False
                await asyncio.sleep(RECOVERY_SECONDS)
                self._after_gap()

    async def _write(self, subscription: PubSub) -> None:
        while True:
            self._wake.clear()
            changed, self._changed = self._changed, set()
            followed = {topic for topic in changed if topic in self._topics}
            if followed:
                await subscription.subscribe(*followed)
            if changed - followed:
                await subscription.unsubscribe(*changed - followed)
            try:
                async with asyncio.timeout(SECONDS_BETWEEN_PINGS):
                    await self._wake.wait()
            except TimeoutError:
                await subscription.ping()

    async def _read(self, subscription: PubSub) -> None:
        """A server that has vanished leaves the connection open, and only its silence shows it."""
        while True:
            async with asyncio.timeout(SECONDS_BETWEEN_PINGS + TIMEOUT_SECONDS):
                heard: Any = await subscription.get_message(timeout=None)
            if not heard:
                continue
            if heard["type"] == "message":
                self._hear(heard["channel"].decode(), heard["data"])
            elif heard["type"] == "subscribe":
                self._topics.get(heard["channel"].decode(), asyncio.Event()).set()
