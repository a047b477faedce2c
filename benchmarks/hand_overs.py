"""Hand-overs a turn, with and without standing orders: `python -m benchmarks.hand_overs`."""

import argparse
import random
from collections.abc import Iterable
from itertools import islice
from statistics import quantiles
from typing import Any, NamedTuple

import msgspec

from cards.shipped import shipped_game
from decks.shipped import shipped_pairs
from rules.bots.arena import paired_setups, sample_setups
from rules.bots.selfplay import seat_rngs
from rules.bots.table import Table
from rules.core.cards import Json
from rules.core.events import Step
from rules.core.game import Game, Setup
from rules.core.orders import OrderBook
from rules.core.viewers import SPECTATOR


class Habits(NamedTuple):
    """What both players have set."""

    name: str
    orders: tuple[str, ...] = ()
    settings: Json | None = None
    correspondence: bool = True


PREVENT, PASS, SMALL = "free_prevention", "pass_until", "small_choices"
SKIP = {"skip_when_unable": True}
ROWS = {
    "hptcg": (
        Habits("no orders"),
        Habits("free prevention", (PREVENT,)),
        Habits("and small choices", (PREVENT, SMALL)),
        Habits("and no choice (tells of the hand)", (PREVENT, SMALL, "only_answer")),
    ),
    "magic": (
        Habits("live stops, no orders", correspondence=False),
        Habits("live stops, pass and small choices", (PASS, SMALL), correspondence=False),
        Habits("correspondence stops, no orders"),
        Habits("pass", (PASS,)),
        Habits("and small choices", (PASS, SMALL)),
        Habits("and skip when unable (tells of the hand)", (PASS, SMALL), SKIP),
    ),
}


def play(game: Game[Any], setup: Setup, habits: Habits) -> tuple[int, int]:
    """One game's hand-overs and turns. A hand-over is a wait for the other person."""
    table = Table.start(game, msgspec.structs.replace(setup, correspondence=habits.correspondence))
    book = OrderBook()
    for seat in (0, 1):
        book.change(type(game), seat, dict.fromkeys(habits.orders, True), 0)
        if habits.settings:
            game.configure(table.state, seat, habits.settings, Step(quiet=True))
    bots, rngs, rng = [game.bot("normal")] * 2, seat_rngs(setup.seed, 2), random.Random(setup.seed)
    present, hand_overs = None, 0
    while game.result(table.state) is None:
        entry = table.ordered_input(book, present, rng)
        if entry is None:
            entry = table.next_input(bots, rngs)
            assert entry
            assert entry.move
            hand_overs += entry.move.seat != present
            present = entry.move.seat
        table.perform(entry, quiet=True)
    return hand_overs, game.view(table.state, SPECTATOR)["turn_number"]


def report(game: Game[Any], setups: Iterable[Setup], habits: Habits) -> str:
    games = [play(game, setup, habits) for setup in setups]
    hand_overs, turns = map(sum, zip(*games, strict=True))
    bad = quantiles((each / length for each, length in games), n=10)[-1]
    return f"{hand_overs / turns:.2f} a turn; nine games in ten at most {bad:.2f}; {turns} turns"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each line of output")
    parser.add_argument("--game", choices=ROWS, help="both, unless one is named")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.games < 2:
        parser.error("--games must be at least 2")
    for key in [arguments.game] if arguments.game else ROWS:
        game = shipped_game(key)
        pairs, seed = shipped_pairs(key), arguments.seed
        deals = paired_setups(pairs, seed) if pairs else sample_setups(game, seed)
        setups = list(islice(deals, arguments.games))
        for habits in ROWS[key]:
            print(f"{key}, {habits.name}: {report(game, setups, habits)}", flush=True)


if __name__ == "__main__":
    main()
