"""Each user's share of the lab. Games are charged as they are played, so cancelling costs none."""

from dataclasses import dataclass
from http import HTTPStatus

from django.conf import settings
from django.utils import timezone

from decks.finding import Viewer
from lab import limits
from lab.models import Playtest, Usage
from web.errors import Refusal
from web.locks import take_turn


@dataclass(frozen=True)
class Quota:
    enforced: bool
    running: int
    games_left: int
    max_running: int
    games_a_day: int


def quota_of(user: Viewer) -> Quota:
    running, used = [], 0
    if user.is_authenticated:
        running = list(Playtest.objects.running().filter(user=user).defer("tally"))
        usage = Usage.objects.filter(user=user).first()
        used = usage.games_today if usage else 0
    promised = sum(playtest.total - playtest.played for playtest in running)
    return Quota(
        enforced=settings.THROTTLE,
        running=len(running),
        games_left=max(limits.GAMES_A_DAY - used - promised, 0),
        max_running=limits.RUNNING_PER_USER,
        games_a_day=limits.GAMES_A_DAY,
    )


def locked_usage(user_id: int) -> Usage:
    """Held to the end of the transaction, so that two requests cannot both take the last place."""
    return Usage.objects.select_for_update().get_or_create(user_id=user_id)[0]


def check_room(user: Viewer, games: int) -> None:
    quota = quota_of(user)
    if not quota.enforced:
        return
    if quota.running >= quota.max_running:
        detail = f"You have {quota.max_running} playtests running. Wait for one, or cancel it."
        raise Refusal("too_many_playtests", detail, HTTPStatus.TOO_MANY_REQUESTS)
    if games > quota.games_left:
        detail = (
            f"That is {games:,} games, and you have {quota.games_left:,} left of today's "
            f"{quota.games_a_day:,}. The count starts again at midnight UTC."
        )
        raise Refusal("too_many_games", detail, HTTPStatus.TOO_MANY_REQUESTS)
    take_turn("lab")
    if Playtest.objects.running().count() >= limits.RUNNING_ON_SITE:
        detail = (
            f"The lab is full: it runs {limits.RUNNING_ON_SITE} playtests at once. "
            "Try again in a few minutes."
        )
        raise Refusal("lab_full", detail, HTTPStatus.TOO_MANY_REQUESTS)


def charge(usage: Usage, games: int) -> None:
    usage.games, usage.day = usage.games_today + games, timezone.localdate()
    usage.save(update_fields=("games", "day"))
