from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import F, Q

from accounts.models import ApiToken, Block, User


def adopt(guest: User, user: User) -> None:
    # A token that was handed out for a guest must not become a key to the admin.
    if not user.is_staff:
        guest.api_tokens.update(user=user)
    # Blocks on the guest follow too, or signing in would be a way round one.
    for mine, theirs in (("blocker", "blocked"), ("blocked", "blocker")):
        held = Block.objects.filter(**{mine: user}).values(theirs)
        moving = Block.objects.filter(**{mine: guest}).exclude(**{theirs: user})
        moving.exclude(**{f"{theirs}__in": held}).update(**{mine: user})


def trifles() -> dict[Any, Q]:
    return {ApiToken.user: Q()}


def export(user: User) -> dict[str, Any]:
    return {
        "username": user.username,
        "guest": user.is_guest,
        "joined_at": user.date_joined,
        "signed_in_at": user.last_login,
        "last_seen_at": user.last_seen_at if user.is_guest else None,
        "time_zone": user.time_zone,
        "addresses": list(EmailAddress.objects.filter(user=user).values("email", "verified")),
        "tokens": list(user.api_tokens.values("name", "created_at", "last_used_at")),
        "blocks": list(user.blocks.values("created_at", username=F("blocked__username"))),
    }


def erase(user: User) -> None:
    """The admin's log names each user that it has changed."""
    kind = ContentType.objects.get_for_model(User)
    LogEntry.objects.filter(content_type=kind, object_id=str(user.pk)).delete()
