"""boardgame.io under test: its server, and socket.io spoken over a plain websocket."""

import os
import random
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec
from websockets.asyncio.client import ClientConnection

from benchmarks.load.duel import SEATS, Decision, Duel, Failure, open_socket, post
from benchmarks.load.system import Dealer, System

SOURCE = Path(__file__).parent / "yardstick"
# Engine.IO's packets, and socket.io's in the game's namespace.
PING, PONG, CONNECT, EVENT = b"2", "3", "40/duel,", "42/duel,"
UPDATE, SYNC = (f'{EVENT}["{name}"'.encode() for name in ("update", "sync"))


class Table(msgspec.Struct):
    decision: Decision | None


class State(msgspec.Struct):
    table: Table = msgspec.field(name="G")
    version: int = msgspec.field(name="_stateID")


class Synced(msgspec.Struct):
    state: State


_decode_update = msgspec.json.Decoder(tuple[str, str, State, msgspec.Raw]).decode
_decode_sync = msgspec.json.Decoder(tuple[str, str, Synced]).decode


def _event(*arguments: object) -> str:
    return EVENT + msgspec.json.encode(arguments).decode()


class BoardgameDuel(Duel):
    def __init__(self, match_id: str, port: int, credentials: Sequence[str]) -> None:
        super().__init__(match_id)
        self._port, self._credentials = port, credentials

    async def _connect(self, seat: int) -> ClientConnection:
        socket = await open_socket(self._port, "/socket.io/?EIO=4&transport=websocket")
        await socket.recv()
        await socket.send(CONNECT)
        await socket.recv()
        await socket.send(_event("sync", self.id, str(seat), self._credentials[seat], len(SEATS)))
        return socket

    def _move_message(self, seat: int, version: int, choose: list[str]) -> str:
        player = {"playerID": str(seat), "credentials": self._credentials[seat]}
        action = {"type": "MAKE_MOVE", "payload": {"type": "choose", "args": choose, **player}}
        return _event("update", action, version, self.id, str(seat))

    def _hear(self, seat: int, message: bytes) -> str | None:
        if message.startswith(UPDATE):
            state = _decode_update(message[len(EVENT) :])[2]
            if state.version <= self._versions[seat]:
                raise Failure(f"A move after version {state.version} was refused.")
            # It sends no acknowledgement but the view.
            self._acknowledged(state.version)
        elif message.startswith(SYNC):
            state = _decode_sync(message[len(EVENT) :])[2].state
        else:
            return PONG if message == PING else None
        self._shown(seat, state.version, state.table.decision, len(message))
        return None


class BoardgameIo(System):
    def __init__(self, pid: int, port: int, lengths: Sequence[int]) -> None:
        super().__init__("boardgame.io", {"server": [pid]})
        self._port, self._lengths = port, lengths

    async def new_dealer(self, rng: random.Random) -> Dealer:
        return lambda: self._deal(rng.choice(self._lengths))

    async def _deal(self, moves: int) -> Duel:
        setup = {"numPlayers": len(SEATS), "setupData": {"moves": moves}}
        match_id = (await post(self._port, "/games/duel/create", None, **setup))["matchID"]
        path = f"/games/duel/{match_id}/join"
        joined = [await post(self._port, path, playerID=str(n), playerName=f"P{n}") for n in SEATS]
        duel = BoardgameDuel(match_id, self._port, [each["playerCredentials"] for each in joined])
        await duel.attend()
        return duel

    async def state_bytes(self, duel: Duel) -> int:
        """As it is stored. The size hardly changes in a match, since cards only change places."""
        return int((await post(self._port, f"/sizes/{duel.id}"))["bytes"])


def _install() -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        raise Failure("boardgame.io needs Node and npm. Leave it out with --systems.")
    lock, installed = SOURCE / "package-lock.json", SOURCE / "node_modules" / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        if subprocess.run(command, cwd=SOURCE, stdout=subprocess.DEVNULL).returncode:
            raise Failure(f"`npm ci` failed in {SOURCE}.")


@contextmanager
def boardgame_io(folder: Path, lengths: Sequence[int]) -> Iterator[BoardgameIo]:
    """Each of its matches lasts for one of `lengths`, in moves."""
    _install()
    with subprocess.Popen(
        ["node", SOURCE / "server.js", folder],
        # Otherwise it checks after each move that the state is serialisable.
        env=os.environ | {"NODE_ENV": "production"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as server:
        assert server.stdout
        if not (port := server.stdout.readline()):
            raise Failure("boardgame.io did not start.")
        yield BoardgameIo(server.pid, int(port), lengths)
