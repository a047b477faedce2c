"""Limits that only the server can keep, since Daphne buffers before the site sees anything."""

# Daphne ships no types.
# mypy: allow-subclassing-any

import resource
from contextlib import suppress
from functools import cached_property
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

from web.sizes import request_limit

# Past this a message is not worth reading to its end, and the socket closes with 1009.
LONGEST_MESSAGE_BYTES = 1024 * 1024
# What a frame takes on the wire besides its content, so that empty ones count too.
FRAME_BYTES = 6
MAX_WAITING_MESSAGES = 64
WAITING_POLL_SECONDS = 0.02
MAX_UNREAD_BYTES = 1024 * 1024
MAX_UNREAD_SECONDS = 60
# For pages, the database and the like.
SPARE_FILES = 2000


class BoundedRequest(WebRequest):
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
        # With this, any client could move the site's root, and so every link on a page.
        self.requestHeaders.removeHeader("daphne-root-path")
        super().requestReceived(*args)

    def basic_error(self, status: int, status_text: bytes, body: str) -> None:
        """Daphne's own answer, to a request that never reached Django."""
        self.setHeader("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
        super().basic_error(status, status_text, body)


class BoundedSocket(WebSocketProtocol):
    """Holds little for a client that sends too much, sends too fast or never reads."""

    _message_bytes = 0
    _kept_bytes = 0
    _reading = True
    _unread_bytes = 0
    # Set while the client is behind with its reading.
    _giving_up: Any = None

    def _later(self, seconds: float, action: Any) -> Any:
        return self.factory.reactor.callLater(seconds, action)

    def onMessageBegin(self, isBinary: bool) -> None:
        self._message_bytes = self._kept_bytes = 0
        super().onMessageBegin(isBinary)

    def onMessageFrameBegin(self, length: int) -> None:
        super().onMessageFrameBegin(length)
        if self._message_bytes + length > LONGEST_MESSAGE_BYTES and not self.failedByMe:
            kilobytes = settings.MAX_SOCKET_MESSAGE_BYTES // 1024
            reason = f"A message may be at most {kilobytes} KB."
            self._fail_connection(self.CLOSE_STATUS_CODE_MESSAGE_TOO_BIG, reason)
        self._message_bytes += length + FRAME_BYTES

    def onMessageFrameData(self, payload: bytes) -> None:
        """One byte past the limit is all that the site needs to refuse a message."""
        if kept := payload[: settings.MAX_SOCKET_MESSAGE_BYTES + 1 - self._kept_bytes]:
            self._kept_bytes += len(kept)
            super().onMessageFrameData(kept)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        # The cut may have fallen inside a character.
        super().onMessage(payload, isBinary or len(payload) > settings.MAX_SOCKET_MESSAGE_BYTES)
        if self._reading:
            self._pace_reading()

    def _pace_reading(self) -> None:
        """Leaves the rest with the sender until the site has caught up."""
        is_open = self.state == self.STATE_OPEN
        if is_open and self.application_queue.qsize() >= MAX_WAITING_MESSAGES:
            self._reading = False
            self.transport.pauseProducing()
            self._later(WAITING_POLL_SECONDS, self._pace_reading)
        elif not self._reading:
            self._reading = True
            self.transport.resumeProducing()

    def onOpen(self) -> None:
        """Takes the place of the HTTP connection as the one told when the client falls behind."""
        super().onOpen()
        self.transport.unregisterProducer()
        self.transport.registerProducer(self, True)

    def pauseProducing(self) -> None:
        if not self._giving_up:
            self._giving_up = self._later(MAX_UNREAD_SECONDS, self.transport.abortConnection)

    def resumeProducing(self) -> None:
        self.stopProducing()
        if self.transport.disconnecting:
            # Twisted puts off closing for a producer that was paused, and then forgets.
            self.transport.startWriting()

    def stopProducing(self) -> None:
        if self._giving_up and self._giving_up.active():
            self._giving_up.cancel()
        self._giving_up, self._unread_bytes = None, 0

    def serverSend(self, content: Any, binary: bool = False) -> None:
        """Between a client's goodbye and the end of the connection, Autobahn would raise."""
        if self.state not in (self.STATE_CLOSING, self.STATE_CLOSED):
            super().serverSend(content, binary)

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:
        if self._unread_bytes > MAX_UNREAD_BYTES:
            # A closing message would only queue behind the rest.
            self.transport.abortConnection()
            return
        if self._giving_up:
            self._unread_bytes += len(data)
        super().sendData(data, *args, **kwargs)


def _allow_enough_files() -> None:
    """Each socket is an open file, and a process often starts with an allowance of 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = settings.OPEN_SOCKET_LIMITS["process"] + SPARE_FILES
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def bound_daphne(server: Any) -> None:
    """To be called once the server has made its factories, and before it accepts anyone."""
    build_protocol = server.http_factory.buildProtocol

    def build_bounded(address: Any) -> Any:
        protocol = build_protocol(address)
        protocol.requestFactory = BoundedRequest
        return protocol

    server.http_factory.buildProtocol = build_bounded
    server.ws_factory.protocol = BoundedSocket
    # Autobahn's own size limit also refuses what the site sends, and by default gives no reason.
    server.ws_factory.setProtocolOptions(
        maxMessagePayloadSize=0, maxFramePayloadSize=0, failByDrop=False
    )
    _allow_enough_files()
