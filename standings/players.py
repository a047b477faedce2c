"""Finding players, ranking them, and what a profile says of each game."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import NamedTuple

from django.core.paginator import Page
from django.db.models import Case, F, Func, OuterRef, QuerySet, Subquery, Value, When
from django.db.models.functions import Lower

from accounts.models import User
from matches import clock
from rules.core.cards import Json
from rules.registry import GAMES
from standings import limits
from standings.models import Rating, RatingChange
from standings.ratings import Strength
from standings.records import Record, player_records
from web.errors import Refusal


def player_named(name: str) -> User:
    if player := User.objects.named(name).filter(is_active=True).first():
        return player
    detail = f"No player is called “{name[: limits.MAX_SEARCH_LENGTH]}”."
    raise Refusal("not_found", detail, HTTPStatus.NOT_FOUND)


def find_players(text: str) -> QuerySet[User]:
    """Accounts with `text` in their name, those that begin with it first."""
    begins = Case(When(username__istartswith=text, then=0), default=1)
    found = User.objects.filter(is_active=True, is_guest=False, username__icontains=text)
    return found.order_by(begins, Lower("username"))


def _ranked() -> QuerySet[Rating]:
    since = clock.now() - timedelta(days=limits.ACTIVE_DAYS)
    return Rating.objects.filter(
        played__gte=limits.SETTLED_AFTER, last_played_at__gte=since, user__is_active=True
    )


def leaders(game: str) -> QuerySet[Rating]:
    if game not in GAMES:
        raise Refusal("not_found", f"There is no game “{game}”.", HTTPStatus.NOT_FOUND)
    return _ranked().filter(game=game).select_related("user").order_by("-mu", "id")


def _ratings_with_ranks(user: User) -> QuerySet[Rating]:
    rivals = _ranked().filter(game=OuterRef("game"))
    tied_but_earlier = rivals.filter(mu=OuterRef("mu"), id__lt=OuterRef("id"))
    ahead = rivals.filter(mu__gt=OuterRef("mu")) | tied_but_earlier
    place = Subquery(ahead.values(count=Func("id", function="COUNT"))) + Value(1)
    return Rating.objects.filter(user=user).annotate(
        rank=Case(When(id__in=_ranked().filter(user=user).values("id"), then=place))
    )


@dataclass(frozen=True)
class GameStanding:
    game: str
    title: str
    # None for a guest, who cannot be rated.
    strength: Strength | None
    rated_matches: int
    rank: int | None
    record: Record

    @property
    def matches_to_settle(self) -> int:
        return max(limits.SETTLED_AFTER - self.rated_matches, 0)


def standings_of(user: User) -> list[GameStanding]:
    """One for each game, in two queries."""
    ratings = {rating.game: rating for rating in _ratings_with_ranks(user)}
    return [
        GameStanding(
            game,
            GAMES[game].title,
            None if user.is_guest else Strength.of(ratings.get(game)),
            ratings[game].played if game in ratings else 0,
            getattr(ratings.get(game), "rank", None),
            record,
        )
        for game, record in player_records(user, GAMES).items()
    ]


def rating_changes(user: User) -> QuerySet[RatingChange]:
    return RatingChange.objects.filter(rating__user=user).select_related("rating", "outcome__seat")


class Point(NamedTuple):
    number: int
    rating: int
    at: datetime


def recent_ratings(user: User) -> dict[str, list[Point]]:
    """For each game, the rating before its latest matches and after each of them."""
    recent = rating_changes(user).filter(number__gt=F("rating__played") - limits.CHART_MATCHES)
    rows = recent.values_list("rating__game", "number", "before", "after", "outcome__finished_at")
    points: defaultdict[str, list[Point]] = defaultdict(list)
    for game, number, before, after, at in rows.order_by("number"):
        if not points[game]:
            points[game].append(Point(number - 1, before, at))
        points[game].append(Point(number, after, at))
    return dict(points)


def describe_leaders(page: Page[Rating]) -> list[Json]:
    return [
        {
            "rank": rank,
            "username": rating.user.username,
            "rating": round(rating.mu),
            "rated_matches": rating.played,
        }
        for rank, rating in enumerate(page, page.start_index())
    ]
