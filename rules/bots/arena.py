"""Measures one bot against another, with the luck of seats and decks cancelled out."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, product
from math import sqrt
from typing import Any, NamedTuple

import msgspec

from rules.bots.selfplay import play
from rules.core.bots import FEW_STEPS, Bot
from rules.core.cards import DeckList
from rules.core.game import Game, Setup

Z_95 = 1.959964
GAMES_A_SETUP = 4


class Score(NamedTuple):
    """A draw or an unfinished game counts as not won."""

    wins: int
    games: int

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest near 0% and 100%."""
        spread = Z_95**2 / self.games
        centre = (self.rate + spread / 2) / (1 + spread)
        half = sqrt(spread * self.rate * (1 - self.rate) + spread**2 / 4) / (1 + spread)
        return max(centre - half, 0), min(centre + half, 1)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.rate:.1%} ({low:.1%} to {high:.1%}) of {self.games}"


class Bout(NamedTuple):
    """One game, and the seat of the bot that is being measured."""

    setup: Setup
    seat: int


def sample_setups(game: Game[Any], seed: int) -> Iterator[Setup]:
    """Two-seat set-ups at random, without end."""
    rng = random.Random(seed)
    while True:
        setup = game.sample_setup(rng)
        if len(setup.decks) == 2:
            yield setup


def paired_setups(pairs: Sequence[tuple[DeckList, DeckList]], seed: int) -> Iterator[Setup]:
    """Each pair once a round, without end. Shuffled, so that part of a round is a fair sample."""
    rng = random.Random(seed)
    for round_number in count():
        for number, pair in enumerate(rng.sample(pairs, len(pairs))):
            yield Setup(f"{seed}:{round_number}:{number}", pair)


def bouts(setups: Iterable[Setup]) -> Iterator[Bout]:
    """Each two-seat set-up four times: the bot has each deck in each seat."""
    for setup in setups:
        for number, (decks, seat) in enumerate(product((setup.decks, setup.decks[::-1]), (0, 1))):
            # A deal of its own, since the interval assumes that games are independent.
            seed = f"{setup.seed}:{number}"
            yield Bout(msgspec.structs.replace(setup, seed=seed, decks=decks), seat)


def wins(game: Game[Any], bot: Bot, rival: Bot, bout: Bout, steps: int = FEW_STEPS) -> bool | None:
    """Whether `bot` wins. None for a draw or an unfinished game."""
    bots = (rival, bot) if bout.seat else (bot, rival)
    result = play(game, bout.setup, bots, bout.setup.seed, steps=steps).result
    return bout.seat in result.winners if result and len(result.winners) == 1 else None
