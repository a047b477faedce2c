"""Ratings as they are shown beside a name."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from standings.models import Rating
from standings.skill import NEWCOMER


class Strength(NamedTuple):
    rating: int
    provisional: bool

    @classmethod
    def of(cls, rating: Rating | None) -> Self:
        if rating is None:
            return cls(round(NEWCOMER.mu), True)
        return cls(round(rating.mu), rating.provisional)

    def __str__(self) -> str:
        return f"{self.rating}?" if self.provisional else str(self.rating)


class RatingBook:
    def __init__(self, ratings: Iterable[Rating]) -> None:
        self._ratings = {(rating.user_id, rating.game): rating for rating in ratings}

    def of(self, user_id: int, game: str) -> Strength:
        return Strength.of(self._ratings.get((user_id, game)))


def ratings_for(user_ids: Iterable[int | None]) -> RatingBook:
    """Several users' ratings in every game, in one query."""
    return RatingBook(Rating.objects.filter(user__in=set(user_ids) - {None}))
