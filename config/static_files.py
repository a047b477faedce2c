"""Answers repeated requests for static files from memory.

A table asks for dozens of files, and each would otherwise change thread several times and
compete with moves for the pool.
"""

from collections.abc import Awaitable, Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Any, Receive, Send], Awaitable[None]]

LARGEST_KEPT_BYTES = 512 * 1024


class Stamp(NamedTuple):
    size: int
    modified: int


class Answer(NamedTuple):
    stamp: Stamp
    etag: bytes
    headers: list[tuple[bytes, bytes]]
    body: bytes


def _stamp(file: Path) -> Stamp | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return Stamp(status.st_size, status.st_mtime_ns)


class StaticFileMemory:
    """Repeats the application's last whole answer, headers and all, until the file changes."""

    def __init__(self, application: Application) -> None:
        self._application = application
        self._answers: dict[Path, Answer] = {}

    @cached_property
    def _files(self) -> dict[str, Path]:
        """By address. Only these are kept, so no run of requests can fill the memory."""
        files: dict[str, Path] = {}
        for finder in get_finders():
            for name, storage in finder.list([]):
                address = Path(getattr(storage, "prefix", None) or "", name).as_posix()
                files.setdefault(f"{settings.STATIC_URL}{address}", Path(storage.path(name)))
        return files

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        file = self._files.get(scope["path"]) if scope["method"] == "GET" else None
        stamp = _stamp(file) if file else None
        asked = dict(scope["headers"])
        by_date = b"if-modified-since" in asked and b"if-none-match" not in asked
        if not (file and stamp) or stamp.size > LARGEST_KEPT_BYTES or b"range" in asked or by_date:
            await self._application(scope, receive, send)
            return
        answer = self._answers.get(file)
        if not answer or answer.stamp != stamp:
            messages = await self._fetch_whole(scope, receive)
            if not (answer := _answer_in(messages, stamp)):
                for message in messages:
                    await send(message)
                return
            self._answers[file] = answer
        await _repeat(answer, asked.get(b"if-none-match"), send)

    async def _fetch_whole(self, scope: Any, receive: Receive) -> list[Message]:
        messages: list[Message] = []

        async def collect(message: Message) -> None:
            messages.append(message)

        headers = [pair for pair in scope["headers"] if not pair[0].startswith(b"if-")]
        await self._application(scope | {"headers": headers}, receive, collect)
        return messages


def _answer_in(messages: list[Message], stamp: Stamp) -> Answer | None:
    """Nothing if the client left part-way, or if the next client might get something else."""
    if not messages:
        return None
    start, *parts = messages
    named = {name.lower(): value for name, value in start["headers"]}
    body = b"".join(part.get("body", b"") for part in parts)
    if start["status"] != 200 or len(body) != stamp.size or b"vary" in named:
        return None
    return Answer(stamp, named[b"etag"], start["headers"], body)


async def _repeat(answer: Answer, held: bytes | None, send: Send) -> None:
    status, headers, body = 200, answer.headers, answer.body
    if held == answer.etag:
        status, body = 304, b""
        headers = [pair for pair in headers if pair[0].lower() in (b"etag", b"cache-control")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
