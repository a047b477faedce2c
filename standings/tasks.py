from celery import shared_task

from matches import clock
from standings import limits
from standings.applying import try_to_apply
from standings.models import OwedRating
from web import outages


@shared_task
def apply_owed_ratings() -> None:
    """Rate the matches that a crash or a fault left owing, oldest first."""
    now = clock.now()
    owed = OwedRating.objects.filter(due__lte=now).order_by("due")
    for match_id in list(owed.values_list("match", flat=True)[: limits.RETRY_BATCH]):
        # Put off first, so that one which always fails cannot hold up the rest, but not for long:
        # this process may be killed, and that is no reason for the players to wait.
        if not owed.filter(match=match_id).update(due=now + limits.FIRST_RETRY):
            continue
        failure = try_to_apply(match_id)
        if failure and not outages.notice(failure):
            OwedRating.objects.filter(match=match_id).update(due=now + limits.LATER_RETRY)
