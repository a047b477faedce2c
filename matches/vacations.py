"""Vacations. One is booked to the end of the allowance, and coming back early refunds the rest."""

from datetime import datetime, timedelta
from http import HTTPStatus
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q

from accounts.models import User
from matches import clock, limits
from matches.gate import perform
from matches.inputs.timing import NoteVacation
from matches.models import Match, MatchQuerySet, Status, Vacation, VacationAllowance
from rules.registry import GAMES
from web.errors import Refusal


class Standing(NamedTuple):
    days_a_year: int
    left: timedelta
    # None unless they are away now.
    until: datetime | None


def standing(user: User) -> Standing:
    return _standing(Vacation.objects.filter(user=user).first(), clock.now())


def _standing(latest: Vacation | None, now: datetime) -> Standing:
    days = (VacationAllowance.objects.first() or VacationAllowance()).days
    if latest and latest.until > now:
        return Standing(days, latest.until - now, latest.until)
    spent = latest.spent if latest and latest.year == now.year else timedelta()
    return Standing(days, max(timedelta(days=days) - spent, timedelta()), None)


@transaction.atomic
def start(user: User) -> Standing:
    vacation, now = _lock(user), clock.now()
    days, left, until = _standing(vacation, now)
    if until:
        raise Refusal("on_vacation", "You are on vacation already.", HTTPStatus.CONFLICT)
    if not left:
        detail = "You have no vacation left this year." if days else "This site has no vacations."
        raise Refusal("no_vacation_left", detail, HTTPStatus.CONFLICT)
    vacation.until, vacation.year, vacation.spent = now + left, now.year, timedelta(days=days)
    return _save(user, vacation, now)


@transaction.atomic
def end(user: User) -> Standing:
    vacation, now = _lock(user), clock.now()
    if vacation.until <= now:
        raise Refusal("not_on_vacation", "You are not on vacation.", HTTPStatus.CONFLICT)
    vacation.spent -= vacation.until - now
    vacation.until = now
    return _save(user, vacation, now)


def affected_matches(user: User) -> MatchQuerySet:
    """Those for which `Table.heeds_vacations`."""
    slow = Q(seconds_per_move=None) | Q(seconds_per_move__gte=limits.CORRESPONDENCE_SECONDS)
    turn_based = [key for key, game in GAMES.items() if not game.real_time]
    theirs = Match.objects.filter(slow, seats__user=user, game__in=turn_based, sandbox=False)
    return theirs.exclude(status=Status.FINISHED)


def _lock(user: User) -> Vacation:
    never = {"until": clock.EPOCH, "year": clock.EPOCH.year}
    return Vacation.objects.select_for_update().get_or_create(user=user, defaults=never)[0]


def _save(user: User, vacation: Vacation, now: datetime) -> Standing:
    """With every clock, or not at all. Taking matches in order keeps two users from deadlock."""
    vacation.save()
    for match_id in affected_matches(user).order_by("id").values_list("id", flat=True):
        try:
            perform(match_id, NoteVacation(user.pk))
        except Refusal as refusal:
            if refusal.code not in ("match_finished", "not_seated"):
                raise
    return _standing(vacation, now)
