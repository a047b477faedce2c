"""One match as the load generator plays it, whichever server it is on."""

import asyncio
import random
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect

HOST = "127.0.0.1"
PATIENCE_SECONDS = 120
SEATS = (0, 1)


class Failure(Exception):
    """A server refused or dropped something, so no figure from the run can be trusted."""


class Option(msgspec.Struct):
    id: str
    verb: str = ""
    label: str = ""


class Decision(msgspec.Struct):
    """The little of a view that is decoded, since the generator shares the servers' cores."""

    min: int
    max: int
    options: list[Option]
    seat: int = 0


Policy = Callable[[Decision, random.Random], list[str]]


def at_random(decision: Decision, rng: random.Random) -> list[str]:
    count = rng.randint(decision.min, decision.max)
    return [option.id for option in rng.sample(decision.options, count)]


def _post(port: int, path: str, body: dict[str, Any], headers: dict[str, str]) -> Any:
    with closing(HTTPConnection(HOST, port, timeout=PATIENCE_SECONDS)) as connection:
        headers = {"Content-Type": "application/json", **headers}
        connection.request("POST", path, msgspec.json.encode(body), headers)
        response = connection.getresponse()
        answer = response.read()
    if response.status >= HTTPStatus.BAD_REQUEST:
        raise Failure(f"POST {path} got {response.status}: {answer[:300]!r}")
    return msgspec.json.decode(answer)


async def post(port: int, path: str, headers: dict[str, str] | None = None, **body: Any) -> Any:
    return await asyncio.to_thread(_post, port, path, body, headers or {})


async def open_socket(
    port: int, path: str, headers: dict[str, str] | None = None
) -> ClientConnection:
    return await connect(
        f"ws://{HOST}:{port}{path}",
        additional_headers=headers,
        compression=None,
        open_timeout=PATIENCE_SECONDS,
        ping_interval=None,
        proxy=None,
    )


class Duel(ABC):
    """Both players' sockets. A subclass speaks one server's protocol."""

    def __init__(self, match_id: str) -> None:
        self.id = match_id
        self.moves = 0
        self.view_bytes = 0
        self.pings = [0, 0]
        self._sockets: list[ClientConnection] = []
        self._readers: list[asyncio.Task[None]] = []
        self._versions = [-1, -1]
        self._decisions: list[Decision | None] = [None, None]
        # The version that both players are waiting for. None until the move is acknowledged.
        self._awaited: int | None = 0
        self._settled = asyncio.Event()
        self._failure: Exception | None = None

    @abstractmethod
    async def _connect(self, seat: int) -> ClientConnection: ...

    @abstractmethod
    def _move_message(self, seat: int, version: int, choose: list[str]) -> str: ...

    @abstractmethod
    def _hear(self, seat: int, message: bytes) -> str | None:
        """Calls `_acknowledged` and `_shown`. Returns a reply, if one is due."""

    @property
    def finished(self) -> bool:
        return not any(self._decisions)

    async def attend(self) -> None:
        """Returns when both players have their first view."""
        self._sockets += await asyncio.gather(*map(self._connect, SEATS))
        self._readers += (asyncio.create_task(self._read(seat)) for seat in SEATS)
        await self._settle()

    async def move(self, rng: random.Random, policy: Policy = at_random) -> float:
        """Returns the milliseconds until it was acknowledged and both players had its view."""
        seat, decision = next(each for each in enumerate(self._decisions) if each[1])
        assert decision
        message = self._move_message(seat, self._versions[seat], policy(decision, rng))
        self._awaited = None
        sent = time.perf_counter()
        await self._sockets[seat].send(message)
        await self._settle()
        self.moves += 1
        return 1000 * (time.perf_counter() - sent)

    async def leave(self) -> None:
        for reader in self._readers:
            reader.cancel()
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    def check(self) -> None:
        if self._failure:
            raise Failure(f"Match {self.id}: {self._failure}") from self._failure

    def _acknowledged(self, version: int) -> None:
        self._awaited = version

    def _shown(self, seat: int, version: int, decision: Decision | None, size: int) -> None:
        self._versions[seat], self._decisions[seat] = version, decision
        self.view_bytes += size

    async def _settle(self) -> None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._settled.wait()
        except TimeoutError:
            raise Failure(f"Match {self.id} is stuck at versions {self._versions}.") from None
        self.check()
        self._settled.clear()

    async def _read(self, seat: int) -> None:
        socket = self._sockets[seat]
        try:
            while True:
                if reply := self._hear(seat, await socket.recv(decode=False)):
                    await socket.send(reply)
                elif self._awaited is not None and min(self._versions) >= self._awaited:
                    self._awaited = None
                    self._settled.set()
        except Exception as error:
            self._failure = error
            self._settled.set()
