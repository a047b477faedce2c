"""Outcomes belong to seats, so they follow a guest who signs in, and a guest has no rating."""

from typing import Any

from django.db.models import F

from accounts.models import User
from standings.applying import try_to_apply
from standings.models import OwedRating, RatingChange


def export(user: User) -> dict[str, Any]:
    changes = RatingChange.objects.filter(rating__user=user).order_by("rating__game", "number")
    ratings = user.ratings.order_by("game")
    return {
        "ratings": list(ratings.values("game", "mu", "sigma", "played", "last_played_at")),
        "rating_changes": list(
            changes.values(
                "before",
                "after",
                game=F("rating__game"),
                match=F("outcome__seat__match"),
                finished_at=F("outcome__finished_at"),
            )
        ),
    }


def erase(user: User) -> None:
    """Rate the matches that the user has just resigned, while their rating is still known."""
    owed = OwedRating.objects.filter(match__seats__user=user).order_by("due", "match")
    for match_id in owed.values_list("match", flat=True):
        try_to_apply(match_id)
