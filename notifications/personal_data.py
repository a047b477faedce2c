"""Notices, mail settings and unsent mail, when an account is merged, downloaded or deleted."""

from typing import Any

from allauth.account.models import EmailAddress
from django.db.models import Exists, OuterRef, Q
from django.db.models.functions import Lower

from accounts.models import User
from notifications import notices, topics
from notifications.models import Letter, MailSettings, Notice
from notifications.wording import line_for


def adopt(guest: User, user: User) -> None:
    """The account's own mail settings stand."""
    held = Notice.objects.filter(user=user, match=OuterRef("match"), kind=OuterRef("kind"))
    if Notice.objects.filter(~Exists(held), user=guest).update(user=user):
        notices.announce(user.pk)
    Notice.objects.filter(actor=guest).update(actor=user)


def trifles() -> dict[Any, Q]:
    return {Notice.user: Q(), MailSettings.user: Q()}


def export(user: User) -> dict[str, Any]:
    own = Notice.objects.filter(user=user).for_showing()
    return {
        "email_settings": topics.choices_of(user.pk),
        "notifications": [line_for(notice)._asdict() for notice in own],
    }


def erase(user: User) -> None:
    """Mail such as a password reset is tied to the user by nothing but its address."""
    addresses = EmailAddress.objects.filter(user=user).values(lowered=Lower("email"))
    Letter.objects.alias(to=Lower("recipient")).filter(to__in=addresses).delete()
