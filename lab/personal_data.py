"""A user's playtests go with their account, by cascade."""

from dataclasses import asdict
from typing import Any

from django.db.models import Q

from accounts.models import User
from lab import quotas
from lab.models import Playtest, Usage
from lab.reports import report_of


def adopt(guest: User, user: User) -> None:
    if used := Usage.objects.filter(user=guest).first():
        quotas.charge(quotas.locked_usage(user.pk), used.games_today)
        Playtest.objects.filter(user=guest).update(user=user)


def trifles() -> dict[Any, Q]:
    return {Usage.user: Q()}


def export(user: User) -> dict[str, Any]:
    # A playtest of a deck that has gone private is no longer the user's to read.
    playtests = Playtest.objects.visible_to(user).filter(user=user).order_by("created_at", "id")
    return {"playtests": [asdict(report_of(playtest, user)) for playtest in playtests]}
