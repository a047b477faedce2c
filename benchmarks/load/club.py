"""Dueling Club under test: its two set-ups, and its protocol."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec
from websockets.asyncio.client import ClientConnection

from benchmarks.load.duel import SEATS, Decision, Duel, Failure, open_socket, post
from benchmarks.load.system import Dealer, System
from decks.shipped import shipped_decks
from tests.cluster import Cluster
from tests.server import Server

CLASSIC_DECKS = [key for key, deck in shipped_decks().items() if deck.format == "classic"]
# Matches have a clock, as most do. It outlasts their wait while another system is measured.
CLOCK = {"seconds_per_move": 3600}
REAL_SETTINGS = {"DJANGO_SETTINGS_MODULE": "config.settings", "DUELING_CLUB_THROTTLE": "off"}

Login = dict[str, str]


class View(msgspec.Struct):
    version: int
    decision: Decision | None


class Message(msgspec.Struct):
    type: str
    view: View | None = None
    version: int = 0
    n: int = 0


_decode = msgspec.json.Decoder(Message).decode


class ClubDuel(Duel):
    def __init__(self, match_id: str, ports: Sequence[int], logins: Sequence[Login]) -> None:
        super().__init__(match_id)
        self._ports, self._logins = ports, logins

    async def _connect(self, seat: int) -> ClientConnection:
        return await open_socket(self._ports[seat], f"/ws/matches/{self.id}/", self._logins[seat])

    def _move_message(self, seat: int, version: int, choose: list[str]) -> str:
        return msgspec.json.encode({"type": "move", "version": version, "choose": choose}).decode()

    def _hear(self, seat: int, message: bytes) -> str | None:
        heard = _decode(message)
        if heard.view:
            self._shown(seat, heard.view.version, heard.view.decision, len(message))
        elif heard.type == "ack":
            self._acknowledged(heard.version)
        elif heard.type == "ping":
            self.pings[seat] += 1
            return f'{{"type":"pong","n":{heard.n}}}'
        elif heard.type == "error":
            raise Failure(message.decode())
        return None


class Club(System):
    def __init__(
        self, name: str, parts: dict[str, list[int]], ports: Sequence[int], database: Path | str
    ) -> None:
        """`ports` has one for each seat. `database` is SQLite's file or PostgreSQL's URL."""
        super().__init__(name, parts)
        self.ports = ports
        self.database = database

    async def new_dealer(self, rng: random.Random) -> Dealer:
        logins = await self.new_players()
        return lambda: self.deal(logins, rng.choices(CLASSIC_DECKS, k=len(SEATS)))

    async def new_players(self) -> list[Login]:
        guests = [await post(port, "/api/v1/guests/") for port in self.ports]
        return [{"Authorization": f"Token {guest['token']}"} for guest in guests]

    async def deal(self, logins: Sequence[Login], decks: Sequence[str]) -> Duel:
        seats = [{"player": "me", "deck": decks[0]}, {"player": "open"}]
        path = "/api/v1/matches/"
        match = await post(self.ports[0], path, logins[0], game="hptcg", seats=seats, clock=CLOCK)
        await post(self.ports[1], f"{path}{match['id']}/join/", logins[1], deck=decks[1])
        duel = ClubDuel(match["id"], self.ports, logins)
        await duel.attend()
        return duel


@contextmanager
def embedded(folder: Path) -> Iterator[Club]:
    with Server(folder, env={**REAL_SETTINGS, "DUELING_CLUB_DATA": str(folder)}) as server:
        parts = {"server": [server.process.pid]}
        yield Club("embedded", parts, [server.port] * len(SEATS), folder / "club.sqlite3")


@contextmanager
def scaled(folder: Path) -> Iterator[Club]:
    with Cluster(folder, webs=len(SEATS), env=REAL_SETTINGS) as cluster:
        parts = {
            "Daphnes": cluster.webs,
            "worker and beat": [*cluster.workers, cluster.beat],
            "PostgreSQL and Redis": [cluster.postgres, cluster.redis],
        }
        pids = {name: [each.process.pid for each in part] for name, part in parts.items()}
        yield Club("scaled", pids, [web.port for web in cluster.webs], cluster.database_url)
