"""Turns one version's totals into rates and averages."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean, median

from lab.tally import Record, VersionTally
from rules.bots.arena import Score

# A later turn's average would speak only for a few odd games.
LEAST_SHARE_OF_GAMES = 0.1
MOST_STUCK_CARDS = 10


@dataclass(frozen=True)
class WinRate:
    games: int
    won: int
    lost: int
    drawn: int
    failed: int
    # None until a game has finished.
    rate: float | None = None
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True)
class LengthCount:
    turns: int
    games: int
    won: int


@dataclass(frozen=True)
class Lengths:
    mean: float | None
    median: float | None
    counts: list[LengthCount]


@dataclass(frozen=True)
class TurnPower:
    turn: int
    games: int
    power: float
    opponent_power: float | None


@dataclass(frozen=True)
class Stuck:
    key: str
    name: str
    turns_a_game: float
    share_of_turns_held: float
    share_short_of_power: float


def win_rate(record: Record) -> WinRate:
    counts = (record.games, record.won, record.lost, record.drawn, record.failed)
    if not record.games:
        return WinRate(*counts)
    score = Score(record.won, record.games)
    return WinRate(*counts, score.rate, *score.interval)


def lengths(tally: VersionTally) -> Lengths:
    counts = [
        LengthCount(turns, record.games, record.won)
        for turns, record in sorted(tally.by_length.items())
    ]
    each = [count.turns for count in counts for _ in range(count.games)]
    return Lengths(fmean(each), median(each), counts) if each else Lengths(None, None, [])


def power_by_turn(tally: VersionTally, *, with_opponents: bool) -> list[TurnPower]:
    theirs = {
        turn: mean.total / mean.count
        for turn, mean in enumerate(tally.opponent_power if with_opponents else (), 1)
    }
    return [
        TurnPower(turn, mean.count, mean.total / mean.count, theirs.get(turn))
        for turn, mean in enumerate(tally.power, 1)
        if mean.count / tally.overall.games >= LEAST_SHARE_OF_GAMES
    ]


def stuck_cards(tally: VersionTally, names: Mapping[str, str]) -> list[Stuck]:
    """Of the cards in `names`, most often stuck first."""
    cards = [
        Stuck(
            key=key,
            name=names[key],
            turns_a_game=held.stuck / tally.overall.games,
            share_of_turns_held=held.stuck / held.turns,
            share_short_of_power=held.short_of_power / held.stuck,
        )
        for key, held in tally.hand.items()
        if held.stuck and key in names
    ]
    return sorted(cards, key=lambda card: (-card.turns_a_game, card.name))[:MOST_STUCK_CARDS]
