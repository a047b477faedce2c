"""Decisions a second in random play, and the cost of a copy: `python -m benchmarks.engine`."""

import argparse
import os
import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from itertools import cycle, product
from typing import Any, NamedTuple, TypeVar

from cards.shipped import shipped_game
from decks.shipped import shipped_decks
from rules.bots.chance import random_bot
from rules.bots.table import Table
from rules.core.decisions import Move
from rules.core.events import Step
from rules.core.game import Game, Setup

T = TypeVar("T")

YARDSTICK = "OpenSpiel gin_rummy"
SAMPLED_SETUPS = 200
COPIED_STATES = 20
DECISIONS_BEFORE_A_COPY = 30


class Entrant(NamedTuple):
    name: str
    # Does one unit of work, such as a whole game, and returns how much to count for it.
    work: Callable[[], int]


def any_of(items: Sequence[T], least: int, most: int, rng: random.Random) -> list[T]:
    if least == most == 1:
        return [rng.choice(items)]
    return rng.sample(items, rng.randint(least, most))


def play_by_decisions(
    game: Game[Any], setups: Iterator[Setup], rng: random.Random, *, quiet: bool
) -> int:
    state, decisions = game.start(next(setups), Step(quiet=quiet)), 0
    while seats := game.waiting_on(state):
        asked = game.decision(state, seats[0])
        assert asked
        chosen = tuple([option.id for option in any_of(asked.options, asked.min, asked.max, rng)])
        game.apply(state, Move(asked.seat, chosen), Step(quiet=quiet))
        decisions += 1
    return decisions


def play_by_menus(game: Game[Any], setups: Iterator[Setup], rng: random.Random) -> int:
    state, decisions = game.start(next(setups), Step(quiet=True)), 0
    while menu := game.menu(state):
        game.take(state, any_of(menu.choices, menu.min, menu.max, rng))
        decisions += 1
    return decisions


def moves_at(table: Table, seats: int, rng: random.Random) -> Iterator[None]:
    """Random play on a simulated clock. It yields after each move, but not after a timer."""
    while entry := table.next_input([random_bot] * seats, [rng] * seats):
        table.perform(entry, quiet=True)
        if entry.move:
            yield


def play_in_real_time(game: Game[Any], setups: Iterator[Setup], rng: random.Random) -> int:
    setup = next(setups)
    return sum(1 for _ in moves_at(Table.start(game, setup), len(setup.decks), rng))


def mid_game(game: Game[Any], setups: Iterator[Setup], rng: random.Random) -> Iterator[Any]:
    for _, setup in zip(range(COPIED_STATES), setups, strict=False):
        table = Table.start(game, setup)
        moves = moves_at(table, len(setup.decks), rng)
        for _ in zip(range(DECISIONS_BEFORE_A_COPY), moves, strict=False):
            pass
        yield table.state


def copy_all(copy: Callable[[Any], object], states: Sequence[Any]) -> int:
    for state in states:
        copy(state)
    return len(states)


def copy_and_ask(game: Game[Any], state: Any) -> object:
    return game.menu(game.copy(state))


def classic_setups(rng: random.Random) -> list[Setup]:
    decks = [deck.as_list() for deck in shipped_decks().values() if deck.format == "classic"]
    setups = [Setup(f"{rng.getrandbits(128):032x}", pair) for pair in product(decks, repeat=2)]
    return rng.sample(setups, len(setups))


def reseeded(setups: Sequence[Setup], rng: random.Random) -> Iterator[Setup]:
    """No deal comes twice, which would flatter a cache."""
    for setup in cycle(setups):
        yield Setup(f"{rng.getrandbits(128):032x}", setup.decks, setup.options)


def our_entrants(rng: random.Random) -> tuple[list[Entrant], list[Entrant]]:
    """Those that play, and those that copy."""
    duel, magic, toss = map(shipped_game, ("hptcg", "magic", "gnome-toss"))

    def sampled(game: Game[Any]) -> list[Setup]:
        return [game.sample_setup(rng) for _ in range(SAMPLED_SETUPS)]

    players, copiers = [], []
    for name, game, listed in (
        ("Harry Potter, Classic decks", duel, classic_setups(rng)),
        ("Harry Potter, random decks", duel, sampled(duel)),
        ("Magic", magic, sampled(magic)),
        ("Gnome Toss", toss, sampled(toss)),
    ):
        setups = reseeded(listed, rng)
        states = list(mid_game(game, setups, rng))
        copiers.append(Entrant(name, partial(copy_all, game.copy, states)))
        if game.real_time:
            players.append(Entrant(name, partial(play_in_real_time, game, setups, rng)))
            continue
        worded = partial(play_by_decisions, game, setups, rng)
        players += [
            Entrant(f"{name}: menu, take", partial(play_by_menus, game, setups, rng)),
            Entrant(f"{name}: decision, apply", partial(worded, quiet=True)),
            Entrant(f"{name}: with events", partial(worded, quiet=False)),
        ]
        asking = partial(copy_all, partial(copy_and_ask, game), states)
        copiers.append(Entrant(f"{name}: with its first menu", asking))
    return players, copiers


def play_gin_rummy(state: Any, rng: random.Random, limit: float = float("inf")) -> int:
    """Its chance outcomes are equally likely, so `legal_actions` is the fastest way to draw one."""
    decisions = 0
    while decisions < limit and (actions := state.legal_actions()):
        decisions += not state.is_chance_node()
        state.apply_action(rng.choice(actions))
    return decisions


def play_uno(game: Any, rng: random.Random) -> int:
    """The bare game: RLCard's environment would also encode each state as an array."""
    (state, _), decisions = game.init_game(), 0
    while not game.is_over():
        state, _ = game.step(rng.choice(state["legal_actions"]))
        decisions += 1
    return decisions


def yardsticks(rng: random.Random) -> tuple[list[Entrant], list[Entrant]]:
    rummy = import_module("pyspiel").load_game("gin_rummy")
    uno = import_module("rlcard.games.uno").Game()
    uno.np_random.seed(rng.getrandbits(32))
    states = [rummy.new_initial_state() for _ in range(COPIED_STATES)]
    for state in states:
        play_gin_rummy(state, rng, DECISIONS_BEFORE_A_COPY)
    players = [
        Entrant(YARDSTICK, lambda: play_gin_rummy(rummy.new_initial_state(), rng)),
        Entrant("RLCard UNO", partial(play_uno, uno, rng)),
    ]
    return players, [Entrant(YARDSTICK, partial(copy_all, lambda state: state.clone(), states))]


def rate(entrant: Entrant, seconds: float) -> float:
    began, count = time.process_time(), 0
    while (spent := time.process_time() - began) < seconds or not count:
        count += entrant.work()
    return count / spent


def race(entrants: Sequence[Entrant], rounds: int, seconds: float) -> dict[str, list[float]]:
    """They take turns, so that a change in the machine's speed falls on all alike."""
    rates = [[rate(entrant, seconds) for entrant in entrants] for _ in range(rounds + 1)]
    # The first round compiles the cards.
    return {each.name: [row[place] for row in rates[1:]] for place, each in enumerate(entrants)}


def report_play(rates: dict[str, list[float]]) -> None:
    print(f"{'Random play':48}{'decisions/s':>12}   x gin_rummy (lowest to highest round)")
    for name, own in rates.items():
        line = f"{name:48}{statistics.median(own):12,.0f}"
        if YARDSTICK in rates:
            ratios = [ours / theirs for ours, theirs in zip(own, rates[YARDSTICK], strict=True)]
            line += f"   {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.3, help="for each line, each round")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.rounds < 1 or not arguments.seconds > 0:
        parser.error("--rounds and --seconds must be above 0")

    rng = random.Random(arguments.seed)
    players, copiers = our_entrants(rng)
    try:
        rivals, rival_copiers = yardsticks(rng)
    except ImportError as error:
        print(f"No yardsticks ({error}): install benchmarks/requirements.txt.\n")
        rivals, rival_copiers = [], []
    report_play(race(rivals + players, arguments.rounds, arguments.seconds))
    print(f"\n{'Copying a state':48}{'µs':>12}")
    copies = race(rival_copiers + copiers, arguments.rounds, arguments.seconds / 10)
    for name, rates in copies.items():
        print(f"{name:48}{1e6 / statistics.median(rates):12.1f}")
    print(f"\nCPU time, median of {arguments.rounds} rounds. Load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
