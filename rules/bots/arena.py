"""Measures one bot against another, with the luck of seats and decks cancelled out."""

from collections.abc import Iterable, Iterator
from math import sqrt
from typing import Any, NamedTuple

import msgspec

from rules.bots.selfplay import play
from rules.core.bots import FEW_STEPS, Bot
from rules.core.game import Game, Setup

Z_95 = 1.959964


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


def running_score(
    game: Game[Any], bot: Bot, rival: Bot, setups: Iterable[Setup], steps: int = FEW_STEPS
) -> Iterator[Score]:
    """`bot`'s score after each game. It plays each two-seat set-up with each deck in each seat."""
    wins = games = 0
    for setup in setups:
        for decks in (setup.decks, setup.decks[::-1]):
            for seat, bots in enumerate(((bot, rival), (rival, bot))):
                # A deal of its own, since the interval assumes that games are independent.
                seed = f"{setup.seed}:{games}"
                deal = msgspec.structs.replace(setup, seed=seed, decks=decks)
                result = play(game, deal, bots, seed, steps=steps).result
                wins += result is not None and result.winners == (seat,)
                games += 1
                yield Score(wins, games)
