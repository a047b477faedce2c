"""Wins, losses and draws, for a player or a deck."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from django.db.models import Count, QuerySet

from accounts.models import User
from standings.models import Outcome, Pairing, Verdict


@dataclass(frozen=True)
class Tally:
    wins: int
    losses: int
    draws: int

    @property
    def played(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def percent_won(self) -> int | None:
        return round(100 * self.wins / self.played) if self.played else None


# How many outcomes there are of each pairing and verdict.
Counts = Counter[tuple[str, str]]


@dataclass(frozen=True)
class Record:
    against_people: Tally
    against_bots: Tally
    played_by_bots: Tally

    @classmethod
    def of(cls, parts: Iterable[Counts]) -> Self:
        counts: Counts = sum(parts, Counter())
        verdicts = (Verdict.WIN, Verdict.LOSS, Verdict.DRAW)
        return cls(
            **{
                pairing: Tally(*(counts[pairing, verdict] for verdict in verdicts))
                for pairing in Pairing.values
            }
        )

    @property
    def tallies(self) -> list[tuple[str, Tally]]:
        return [(pairing.label, getattr(self, pairing)) for pairing in Pairing]


@dataclass(frozen=True)
class VersionRecord:
    version: int
    record: Record


@dataclass(frozen=True)
class DeckRecord:
    total: Record
    versions: list[VersionRecord]


def _counts_by(field: str, outcomes: QuerySet[Outcome]) -> defaultdict[str | int, Counts]:
    groups = outcomes.exclude(verdict=Verdict.VOID).values_list(field, "pairing", "verdict")
    counts: defaultdict[str | int, Counts] = defaultdict(Counter)
    for key, pairing, verdict, count in groups.annotate(count=Count("*")):
        counts[key][pairing, verdict] = count
    return counts


def player_records(user: User, games: Iterable[str]) -> dict[str, Record]:
    counts = _counts_by("game", Outcome.objects.filter(seat__user=user))
    return {game: Record.of([counts[game]]) for game in games}


def deck_record(deck_id: str) -> DeckRecord:
    """Whoever played it. Only finished matches count, so it tells nothing of one in progress."""
    counts = _counts_by("deck__number", Outcome.objects.filter(deck__deck=deck_id))
    return DeckRecord(
        Record.of(counts.values()),
        [VersionRecord(int(n), Record.of([counts[n]])) for n in sorted(counts, reverse=True)],
    )
