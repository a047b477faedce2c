"""What one game shows, and the running totals of many. The order of adding makes no difference."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from rules.core.cards import Json

Ending = Literal["won", "lost", "drawn", "failed"]


class Held(msgspec.Struct):
    """Counts of turns, for one card. Each is part of the one before."""

    turns: int = 0
    stuck: int = 0
    short_of_power: int = 0


class Outcome(msgspec.Struct, frozen=True):
    """One game, as the deck under test had it."""

    ending: Ending
    # The turns that the first player began.
    length: int = 0
    # At the end of each of the player's own turns.
    power: Sequence[int] = ()
    opponent_power: Sequence[int] = ()
    hand: dict[str, Held] = {}
    # For the log, if it failed.
    fault: str = ""


class Record(msgspec.Struct):
    won: int = 0
    lost: int = 0
    drawn: int = 0
    failed: int = 0

    @property
    def games(self) -> int:
        """A failed game says nothing about the deck, so it is no part of any rate."""
        return self.won + self.lost + self.drawn

    def add(self, ending: Ending) -> None:
        setattr(self, ending, getattr(self, ending) + 1)


class Mean(msgspec.Struct):
    total: int = 0
    count: int = 0


class VersionTally(msgspec.Struct):
    by_opponent: list[Record]
    overall: Record = msgspec.field(default_factory=Record)
    by_length: dict[int, Record] = {}
    power: list[Mean] = []
    opponent_power: list[Mean] = []
    hand: dict[str, Held] = {}

    def add(self, opponent: int, game: Outcome) -> None:
        self.overall.add(game.ending)
        self.by_opponent[opponent].add(game.ending)
        if game.ending == "failed":
            return
        self.by_length.setdefault(game.length, Record()).add(game.ending)
        _add_turns(self.power, game.power)
        _add_turns(self.opponent_power, game.opponent_power)
        for key, held in game.hand.items():
            total = self.hand.setdefault(key, Held())
            total.turns += held.turns
            total.stuck += held.stuck
            total.short_of_power += held.short_of_power


def _add_turns(means: list[Mean], amounts: Sequence[int]) -> None:
    means += (Mean() for _ in range(len(amounts) - len(means)))
    for mean, amount in zip(means, amounts, strict=False):
        mean.total += amount
        mean.count += 1


class Pairs(msgspec.Struct):
    """Deals that both versions finished, and those among them that only one won."""

    deals: int = 0
    only_version: int = 0
    only_baseline: int = 0

    def add(self, version: Ending, baseline: Ending) -> None:
        if "failed" not in (version, baseline):
            self.deals += 1
            self.only_version += version == "won" != baseline
            self.only_baseline += baseline == "won" != version


class Tally(msgspec.Struct):
    # The version under test, then the baseline if there is one.
    versions: list[VersionTally]
    pairs: Pairs = msgspec.field(default_factory=Pairs)

    @classmethod
    def empty(cls, versions: int, opponents: int) -> "Tally":
        return cls([VersionTally([Record() for _ in range(opponents)]) for _ in range(versions)])

    @classmethod
    def load(cls, stored: Json) -> "Tally":
        return msgspec.convert(stored, cls, str_keys=True)

    def dump(self) -> Json:
        stored: Json = msgspec.to_builtins(self, str_keys=True)
        return stored

    def add(self, deal: int, games: Sequence[Outcome]) -> None:
        for version, game in zip(self.versions, games, strict=True):
            version.add(opponent_of(deal, len(version.by_opponent)), game)
        if len(games) > 1:
            self.pairs.add(games[0].ending, games[1].ending)


def opponent_of(deal: int, opponents: int) -> int:
    """They take turns, so a playtest that is cut short has still met them all evenly."""
    return deal % opponents
