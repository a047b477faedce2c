"""A channel layer for one process, which any thread may send on."""

import asyncio
import threading
import uuid
from collections import Counter, deque
from contextlib import suppress
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import BaseChannelLayer

Message = dict[str, Any]


class _Mailbox:
    def __init__(self) -> None:
        self.messages: deque[Message] = deque()
        self.readers: set[asyncio.Future[None]] = set()


def _wake(reader: asyncio.Future[None]) -> None:
    if not reader.done():
        reader.set_result(None)


class ThreadSafeChannelLayer(BaseChannelLayer):
    """Unlike the stock in-memory layer, it wakes a reader on another thread's loop at once,
    and a send costs the same however many sockets are open.

    Senders never wait on the reader's loop. Messages are shared, not copied: do not change one.
    """

    extensions = ["groups", "flush"]

    def __init__(self, capacity: int = 1000) -> None:
        super().__init__(capacity=capacity)
        self._lock = threading.Lock()
        self._mailboxes: dict[str, _Mailbox] = {}
        self._groups: dict[str, set[str]] = {}
        self._group_counts: Counter[str] = Counter()

    async def new_channel(self, prefix: str = "specific") -> str:
        return f"{prefix}.local!{uuid.uuid4().hex}"

    async def send(self, channel: str, message: Message) -> None:
        self.require_valid_channel_name(channel)
        with self._lock:
            self._deliver(channel, message)

    async def receive(self, channel: str) -> Message:
        while True:
            with self._lock:
                mailbox = self._mailboxes.setdefault(channel, _Mailbox())
                if mailbox.messages:
                    message = mailbox.messages.popleft()
                    self._drop_if_unused(channel)
                    return message
                reader = asyncio.get_running_loop().create_future()
                mailbox.readers.add(reader)
            try:
                await reader
            finally:
                with self._lock:
                    mailbox.readers.discard(reader)
                    self._drop_if_unused(channel)

    async def group_add(self, group: str, channel: str) -> None:
        self.require_valid_group_name(group)
        with self._lock:
            members = self._groups.setdefault(group, set())
            self._group_counts[channel] += channel not in members
            members.add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        """A channel that leaves its last group loses its unread messages: its socket has gone."""
        with self._lock:
            members = self._groups.get(group, set())
            if channel not in members:
                return
            members.remove(channel)
            if not members:
                del self._groups[group]
            self._group_counts[channel] -= 1
            if not self._group_counts[channel]:
                del self._group_counts[channel]
                self._mailboxes.get(channel, _Mailbox()).messages.clear()
                self._drop_if_unused(channel)

    async def group_send(self, group: str, message: Message) -> None:
        self.post(group, message)

    def post(self, group: str, message: Message) -> None:
        """`group_send` without an event loop, which costs several times as much to enter."""
        self.require_valid_group_name(group)
        with self._lock:
            for channel in self._groups.get(group, ()):
                # A reader this far behind sees a gap in versions, and resyncs.
                with suppress(ChannelFull):
                    self._deliver(channel, message)

    async def flush(self) -> None:
        with self._lock:
            self._mailboxes.clear()
            self._groups.clear()
            self._group_counts.clear()

    def _deliver(self, channel: str, message: Message) -> None:
        mailbox = self._mailboxes.setdefault(channel, _Mailbox())
        if len(mailbox.messages) >= self.capacity:
            raise ChannelFull(channel)
        mailbox.messages.append(message)
        for reader in mailbox.readers:
            with suppress(RuntimeError):  # The reader's loop has closed.
                reader.get_loop().call_soon_threadsafe(_wake, reader)

    def _drop_if_unused(self, channel: str) -> None:
        mailbox = self._mailboxes.get(channel)
        if mailbox and not mailbox.messages and not mailbox.readers:
            del self._mailboxes[channel]
