"""How many matches one player may have, and how much they may pester the others."""

from collections.abc import Sequence
from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.db.models import Q

from accounts.models import User
from matches import clock, limits
from matches.models import Match, Seat, Status
from web.errors import Refusal
from web.throttling import check_rate


def check_room(user: User, *, sandbox: bool = False) -> None:
    if not settings.THROTTLE:
        return
    unfinished = Match.objects.involving(user).exclude(status=Status.FINISHED)
    if unfinished.filter(sandbox=sandbox).count() >= limits.MAX_UNFINISHED_MATCHES:
        kind = "sandboxes" if sandbox else "matches"
        detail = f"You have {limits.MAX_UNFINISHED_MATCHES} unfinished {kind}. End one first."
        raise Refusal("too_many_matches", detail, HTTPStatus.TOO_MANY_REQUESTS)
    check_rate("matches", user.pk, per="day")


def check_offers(host: User, match: Match, invited: Sequence[User]) -> None:
    if not settings.THROTTLE:
        return
    waiting = host.created_matches.filter(status=Status.WAITING)
    if match.listed and waiting.filter(listed=True).count() >= limits.MAX_LISTED_TABLES:
        detail = f"You have {limits.MAX_LISTED_TABLES} tables in the lobby. Cancel one first."
        raise Refusal("too_many_tables", detail, HTTPStatus.TOO_MANY_REQUESTS)
    if match.challenged:
        check_rate("challenges", host.pk)
        if waiting.exclude(challenged=None).count() >= limits.MAX_OPEN_CHALLENGES:
            raise _too_many(f"You have {limits.MAX_OPEN_CHALLENGES} open. Withdraw one first.")
    for player in invited:
        _check_pestering(host, player, by_name=player == match.challenged)


def _check_pestering(host: User, player: User, *, by_name: bool) -> None:
    recent = Match.objects.filter(updated_at__gt=clock.now() - timedelta(days=1))
    kept = Seat.objects.filter(reserved_for=player).values("match")
    offers = recent.filter(Q(challenged=player) | Q(id__in=kept), creator=host)
    if offers.exclude(seats__user=player).count() >= limits.MAX_UNACCEPTED_OFFERS:
        count = limits.MAX_UNACCEPTED_OFFERS
        raise _too_many(f"{player.username} has not accepted {count} in a day. Try tomorrow.")
    # Guests cost nothing to make, so they share one allowance.
    from_guests = recent.filter(challenged=player, creator__is_guest=True)
    unaccepted = from_guests.exclude(seats__user=player)
    if by_name and host.is_guest and unaccepted.count() >= limits.MAX_CHALLENGES_FROM_GUESTS:
        raise _too_many(f"{player.username} has had enough from guests today. Send them a link.")


def _too_many(why: str) -> Refusal:
    detail = f"Too many challenges. {why}"
    return Refusal("too_many_challenges", detail, HTTPStatus.TOO_MANY_REQUESTS)
