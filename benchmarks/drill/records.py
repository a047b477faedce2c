"""What the clients wrote down, and what the site kept. Times are seconds since the epoch."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rules.core.cards import Json


@dataclass
class SentMove:
    version: int
    choose: tuple[str, ...]
    sent_at: float
    # The version that the site said it had made.
    acknowledged: int | None = None
    # Whether a copy of it got no answer, or a 503.
    in_doubt: bool = False


class Shown(NamedTuple):
    version: int
    updated_at: float


@dataclass
class Diary:
    """One client's record of one match. A spectator has no seat."""

    seat: int | None
    user: str | None
    moves: list[SentMove] = field(default_factory=list)
    views: list[Shown] = field(default_factory=list)
    # As they arrived, with nothing sorted or dropped.
    events: list[Json] = field(default_factory=list)
    # The same, as the API lists them once the drill is over.
    history: list[Json] = field(default_factory=list)

    @property
    def version(self) -> int:
        return self.views[-1].version if self.views else 0


class StoredVersion(NamedTuple):
    version: int
    made_at: float
    seat: int | None
    input: Json


@dataclass
class MatchRecord:
    id: str
    game: str
    rated: bool = False
    seconds_per_move: int | None = None
    # Its players let the clock run out on purpose.
    idle: bool = False
    diaries: list[Diary] = field(default_factory=list)
    result: Json | None = None
    stored: list[StoredVersion] = field(default_factory=list)

    @property
    def real_time(self) -> bool:
        return self.game == "gnome-toss"


class Outage(NamedTuple):
    """A time in which nobody could move."""

    start: float
    end: float


class StoredRating(NamedTuple):
    mu: float
    sigma: float
    played: int
    # The matches that it says it has counted, in order.
    matches: list[str]


# By user and game.
Ratings = dict[tuple[str, str], StoredRating]
