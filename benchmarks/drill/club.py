"""Keeps a number of matches going, of every kind, and replaces each as it ends."""

import asyncio
import itertools
import random
from contextlib import suppress
from typing import NamedTuple

from benchmarks.drill.client import Client
from benchmarks.drill.line import Account, Line
from benchmarks.drill.records import MatchRecord
from rules.core.cards import Json

# Few, so that matches which end together race for the same ratings.
ACCOUNTS = 8
DECKS = ("hermione-starter", "draco-starter", "percy-potions", "ron-menagerie", "twin-trouble")
THINK_SECONDS = (0.5, 2.5)
# Inside Gnome Toss's 3 s of grace.
REACT_SECONDS = (0.5, 1.2)
HTTP_SHARE = 0.2
MOVES_BEFORE_RESIGNING = (4, 30)
VISITED = ("/", "/lobby/", "/players/", "/api/v1/me/turns/")


class Kind(NamedTuple):
    game: str
    opponent: str = "open"
    rated: bool = False
    seconds_per_move: int | None = None
    spectators: int = 0
    # After a move each, nobody moves again.
    idle: bool = False
    to_the_end: bool = False


KINDS = (
    Kind("hptcg", rated=True, seconds_per_move=45, spectators=1),
    Kind("magic", "bot:normal", seconds_per_move=45),
    Kind("gnome-toss", "bot:easy", spectators=1, to_the_end=True),
    Kind("hptcg", rated=True, seconds_per_move=5, idle=True),
    Kind("magic", rated=True, seconds_per_move=45),
    Kind("hptcg", "bot:normal", to_the_end=True),
    Kind("hptcg"),
    Kind("gnome-toss", rated=True),
    Kind("magic", spectators=1, to_the_end=True),
    Kind("hptcg", "bot:easy", seconds_per_move=45),
    Kind("hptcg", rated=True, seconds_per_move=86_400),
    Kind("magic", rated=True, seconds_per_move=5, idle=True),
    Kind("hptcg", rated=True, seconds_per_move=45),
    Kind("magic", "bot:easy"),
    Kind("hptcg", seconds_per_move=45, to_the_end=True),
    Kind("magic", rated=True, seconds_per_move=45),
    Kind("hptcg", rated=True, seconds_per_move=45),
)
# Only one, since its search takes most of a second of a core.
SEARCHING = Kind("magic", "bot:hard")


def _request(kind: Kind) -> Json:
    seats = [{"player": "me"}, {"player": kind.opponent}]
    if kind.game == "hptcg":
        for seat in seats:
            if seat["player"] != "open":
                seat["deck"] = random.choice(DECKS)
    request = {"game": kind.game, "seats": seats, "rated": kind.rated}
    if kind.game == "hptcg":
        request["format"] = "open"
    if kind.seconds_per_move:
        request["clock"] = {"seconds_per_move": kind.seconds_per_move}
    return request


class Club:
    def __init__(self, line: Line, tables: int) -> None:
        self.line, self.tables = line, tables
        self.accounts: dict[str, Account] = {}
        self.matches: list[MatchRecord] = []
        self.playing: dict[int, MatchRecord] = {}
        self.closing = False
        self._hurry = asyncio.Event()

    async def sign_up(self) -> None:
        for number in range(ACCOUNTS):
            body = {"username": f"driller{number}", "password": "fire drill at noon"}
            made = await self.line.call("POST", "account/sign-up/", None, body)
            self.accounts[made["username"]] = Account(made["username"], made["token"])

    async def play(self) -> None:
        """Once `closing` is set, players resign in place of moving, and this returns."""
        kinds = itertools.chain([SEARCHING], itertools.cycle(KINDS))
        async with asyncio.TaskGroup() as group:
            group.create_task(self._visit())
            for table, kind in enumerate(itertools.islice(kinds, self.tables)):
                group.create_task(self._keep(table, kind))

    def hurry(self) -> None:
        """Everyone who is thinking moves now, so that a kill finds moves in flight."""
        self._hurry.set()
        self._hurry = asyncio.Event()

    async def _visit(self) -> None:
        account = next(iter(self.accounts.values()))
        while not self.closing:
            await self.line.once("GET", random.choice(VISITED), account)
            await asyncio.sleep(0.5)

    async def _keep(self, table: int, kind: Kind) -> None:
        await asyncio.sleep(table * 0.03)
        while not self.closing:
            match, people = await self._open(kind)
            players = [Client(self.line, match, *each) for each in enumerate(people)]
            watchers = [Client(self.line, match, None, None) for _ in range(kind.spectators)]
            self.matches.append(match)
            self.playing[table] = match
            async with asyncio.TaskGroup() as group:
                turns = [group.create_task(self._take_turns(p, match, kind)) for p in players]
                await asyncio.gather(*(client.listen() for client in players + watchers))
                for task in turns:
                    task.cancel()
            del self.playing[table]

    async def _open(self, kind: Kind) -> tuple[MatchRecord, list[Account]]:
        call = self.line.call
        people = random.sample(list(self.accounts.values()), 2 if kind.opponent == "open" else 1)
        view = await call("POST", "matches/", people[0], _request(kind))
        path = f"matches/{view['id']}"
        for guest in people[1:]:
            deck = {"deck": random.choice(DECKS)} if kind.game == "hptcg" else {}
            await call("POST", f"{path}/join/", guest, deck, done=["already_seated"])
        if kind.rated and kind.game == "gnome-toss":
            for person in people:
                await call("POST", f"{path}/ready/", person, {"ready": True}, ["already_started"])
        match = MatchRecord(view["id"], kind.game, kind.rated, kind.seconds_per_move, kind.idle)
        return match, people

    async def _take_turns(self, client: Client, match: MatchRecord, kind: Kind) -> None:
        by_http = random.random() < HTTP_SHARE and not match.real_time
        most_moves = random.randint(*MOVES_BEFORE_RESIGNING)
        while True:
            await client.question()
            if not kind.idle:
                with suppress(TimeoutError):
                    pause = random.uniform(*(REACT_SECONDS if match.real_time else THINK_SECONDS))
                    await asyncio.wait_for(self._hurry.wait(), pause)
            view = await client.question()
            if kind.idle and all(each.moves for each in match.diaries):
                return
            weary = len(client.diary.moves) >= most_moves and not (kind.to_the_end or kind.idle)
            if weary or self.closing:
                path = f"matches/{match.id}/resign/"
                await self.line.call("POST", path, client.account, done=["match_finished"])
                return
            await client.answer(view, by_http=by_http)
