"""People's moves while hard bots think, through a real site: `python -m benchmarks.busy_bots`.

The loads take turns, so that a change in the machine's mood falls on all of them alike.
"""

import argparse
import json
import os
import random
import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from itertools import cycle, pairwise
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import httpx
import psutil
from websockets.sync.client import ClientConnection, connect

from benchmarks.toss_site import running_site
from matches.processes import worker
from matches.processes.pool import Priority
from rules.core.cards import Json

DECKS = ("snape-cauldron", "ron-menagerie")
MEAN_PAUSE_SECONDS = 0.03
SETTLE_SECONDS = 2
# A bot's move that took less needed no search.
OBVIOUS_SECONDS = 0.05


class Guest:
    def __init__(self, address: str) -> None:
        self.address = address
        self.api = httpx.Client(base_url=f"http://{address}/api/v1/", timeout=60, trust_env=False)
        self.api.headers["Authorization"] = f"Token {self.post('guests/')['token']}"

    def post(self, path: str, **body: Any) -> Any:
        return self.api.post(path, json=body).raise_for_status().json()

    def open_table(self, game: str, *players: str) -> str:
        decks = DECKS if game == "hptcg" else (None, None)
        seats = [{"player": who, "deck": deck} for who, deck in zip(players, decks, strict=True)]
        return str(self.post("matches/", game=game, seats=seats)["id"])

    def attend(self, match: str) -> ClientConnection:
        headers = {"Authorization": self.api.headers["Authorization"]}
        url = f"ws://{self.address}/ws/matches/{match}/"
        return connect(url, additional_headers=headers, proxy=None)


def next_view(socket: ClientConnection) -> Json:
    while (message := json.loads(socket.recv(timeout=60)))["type"] != "view":
        if message["type"] == "error":
            raise SystemExit(f"The site refused a move: {message}")
    return dict(message["view"])


def peoples_moves(host: Guest, friend: Guest) -> Iterator[float]:
    """Plays duels at random. Yields the milliseconds until both players have seen each move."""
    rng = random.Random(0)
    while True:
        match = host.open_table("hptcg", "me", "open")
        friend.post(f"matches/{match}/join/")
        with host.attend(match) as first, friend.attend(match) as second:
            views = {socket: next_view(socket) for socket in (first, second)}
            while asked := [(socket, view) for socket, view in views.items() if view["decision"]]:
                socket, view = asked[0]
                decision = view["decision"]
                count = rng.randint(decision["min"], decision["max"])
                choose = [option["id"] for option in rng.sample(decision["options"], count)]
                time.sleep(rng.expovariate(1 / MEAN_PAUSE_SECONDS))
                sent = time.perf_counter()
                socket.send(json.dumps({"version": view["version"], "choose": choose}))
                views = {each: next_view(each) for each in views}
                yield 1000 * (time.perf_counter() - sent)


class Bots:
    """Matches between hard bots, followed in the database so as to cost the site nothing."""

    def __init__(self, host: Guest, database: sqlite3.Connection) -> None:
        self._host, self._database = host, database
        self._games = cycle(("hptcg", "magic"))
        self._matches: list[str] = []

    def keep_playing(self, count: int) -> None:
        query = "SELECT count(*) FROM matches_match WHERE bot_due IS NOT NULL"
        for _ in range(count - self._database.execute(query).fetchone()[0]):
            self._matches.append(self._host.open_table(next(self._games), "bot:hard", "bot:hard"))

    def stop(self) -> list[float]:
        """Returns the seconds that each of their moves took. No call can end such a match."""
        self._database.execute(
            "UPDATE matches_match SET status = 'finished', version = version + 1, "
            "waiting_on = '[]', bot_due = NULL, timer_due = NULL WHERE bot_due IS NOT NULL"
        )
        query = "SELECT made_at FROM matches_move WHERE match_id = ? ORDER BY version"
        seconds: list[float] = []
        while self._matches:
            rows = self._database.execute(query, [self._matches.pop()])
            times = (datetime.fromisoformat(made_at) for (made_at,) in rows)
            seconds += ((later - earlier).total_seconds() for earlier, later in pairwise(times))
        return seconds


def search_memory() -> float:
    """The most megabytes that a search process holds or, on Linux, has ever held."""
    sizes = [0]
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error, OSError):
            if child.cmdline()[-2:] == [worker.__name__, str(Priority.LOW.value)]:
                sizes.append(child.memory_info().rss)
                status = Path(f"/proc/{child.pid}/status").read_text()
                sizes.append(1024 * int(status.partition("VmHWM:")[2].split()[0]))
    return max(sizes) / 1e6


def p99(values: list[float]) -> float:
    return quantiles(values, n=100, method="inclusive")[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--seconds", type=float, default=10, help="for each load in each round")
    parser.add_argument("--bots", type=int, default=10)
    options = parser.parse_args()
    if min(options.rounds, options.seconds, options.bots) < 1:
        parser.error("--rounds, --seconds and --bots must be at least 1")
    loads = {
        "no bots": (0, False),
        "1 hard bot": (1, False),
        f"{options.bots} hard bots": (options.bots, False),
        f"{options.bots} hard bots and a playtest": (options.bots, True),
    }
    waits: dict[str, list[float]] = defaultdict(list)
    decisions: dict[str, list[float]] = defaultdict(list)
    megabytes = 0.0
    with ExitStack() as stack:
        address = stack.enter_context(running_site())
        path = Path(os.environ["DUELING_CLUB_DATA"]) / "club.sqlite3"
        database = stack.enter_context(closing(sqlite3.connect(path, 30, isolation_level=None)))
        host = Guest(address)
        bots, moves = Bots(host, database), peoples_moves(host, Guest(address))
        # The first round is not counted: it starts the processes and compiles the cards.
        for counted in (False, *[True] * options.rounds):
            for name, (count, lab) in list(loads.items())[0 if counted else -1 :]:
                playtest = lab and host.post(f"decks/{DECKS[0]}/playtests/", games=2000)["id"]
                bots.keep_playing(count)
                time.sleep(SETTLE_SECONDS)
                until, waited = time.monotonic() + options.seconds, []
                while time.monotonic() < until:
                    waited.append(next(moves))
                    bots.keep_playing(count)
                if playtest:
                    host.post(f"playtests/{playtest}/cancel/")
                thought, megabytes = bots.stop(), max(megabytes, search_memory())
                if counted:
                    waits[name] += waited
                    decisions[name] += thought
        report(waits, decisions)
        print(f"Largest search process: {megabytes:.0f} MB")


def report(waits: dict[str, list[float]], decisions: dict[str, list[float]]) -> None:
    quiet = p99(next(iter(waits.values())))
    for name, waited in waits.items():
        print(
            f"With {name}: {len(waited):,} moves by people, median {median(waited):.1f} ms, "
            f"p99 {p99(waited):.1f} ms ({p99(waited) / quiet:.2f}×)"
        )
        if searched := [each for each in decisions[name] if each >= OBVIOUS_SECONDS]:
            print(
                f"  {len(decisions[name]):,} by bots, of which {len(searched):,} were not instant: "
                f"median {median(searched):.2f} s, longest {max(searched):.2f} s"
            )


if __name__ == "__main__":
    main()
