"""Applies a finished match to its players' ratings, exactly once."""

import logging
from collections.abc import Iterable
from datetime import datetime

from django.db import transaction

from standings.models import Outcome, OwedRating, Rating, RatingChange
from standings.skill import NEWCOMER, Skill, after_match

logger = logging.getLogger(__name__)


def try_to_apply(match_id: str) -> Exception | None:
    """After a failure, which is returned, the match is still owed to the periodic task."""
    try:
        apply(match_id)
    except Exception as error:
        logger.exception("Could not rate match %s", match_id)
        return error
    return None


@transaction.atomic
def apply(match_id: str) -> None:
    # A rival waits here for the row's lock, and then finds nothing to delete.
    claimed, _ = OwedRating.objects.filter(match=match_id).delete()
    if not claimed:
        return
    outcomes = list(Outcome.objects.filter(seat__match=match_id).select_related("seat"))
    user_ids = [outcome.seat.user_id for outcome in outcomes]
    game, finished_at = outcomes[0].game, outcomes[0].finished_at
    locked = _lock_ratings(filter(None, user_ids), game, finished_at)
    ratings = [locked[user_id] if user_id else None for user_id in user_ids]
    # A deleted account's rating went with it.
    before = [Skill(each.mu, each.sigma) if each else NEWCOMER for each in ratings]
    after = after_match(before, [outcome.verdict for outcome in outcomes])
    changes = [
        _change(rating, skill, outcome)
        for rating, skill, outcome in zip(ratings, after, outcomes, strict=True)
        if rating
    ]
    RatingChange.objects.bulk_create(changes)
    Rating.objects.bulk_update(locked.values(), ("mu", "sigma", "played", "last_played_at"))


def _lock_ratings(user_ids: Iterable[int], game: str, now: datetime) -> dict[int, Rating]:
    """Always in the same order, so that two matches with players in common cannot deadlock."""
    users = sorted(user_ids)
    Rating.objects.bulk_create(
        (Rating(user_id=id, game=game, last_played_at=now, **NEWCOMER._asdict()) for id in users),
        ignore_conflicts=True,
    )
    ratings = Rating.objects.select_for_update().filter(game=game, user__in=users)
    return {rating.user_id: rating for rating in ratings.order_by("user_id")}


def _change(rating: Rating, skill: Skill, outcome: Outcome) -> RatingChange:
    before = round(rating.mu)
    rating.mu, rating.sigma = skill
    rating.played += 1
    rating.last_played_at = max(rating.last_played_at, outcome.finished_at)
    return RatingChange(
        outcome=outcome, rating=rating, number=rating.played, before=before, after=round(rating.mu)
    )
