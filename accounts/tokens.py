"""API tokens. Only their hashes are stored, so a copy of the database signs nobody in."""

import hashlib
import secrets
from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts import limits
from accounts.activity import note_visit
from accounts.models import ApiToken, User
from web.errors import Refusal
from web.outages import unless_out

# Noting every use would add a write to every call.
LAST_USE_PRECISION = timedelta(hours=1)


def _digest(token: str) -> str:
    # 256 random bits cannot be guessed, so they need no salt and no slow hash.
    return hashlib.sha256(token.encode()).hexdigest()


@transaction.atomic
def create_token(user: User, name: str) -> tuple[ApiToken, str]:
    """The row, and the token itself, which cannot be read again."""
    User.objects.select_for_update().filter(pk=user.pk).exists()
    if settings.THROTTLE and user.api_tokens.count() >= limits.MAX_TOKENS:
        detail = f"You have {limits.MAX_TOKENS} tokens, which is the limit. Revoke one first."
        raise Refusal("too_many_tokens", detail, HTTPStatus.TOO_MANY_REQUESTS)
    token = secrets.token_urlsafe(32)
    return ApiToken.objects.create(user=user, name=name, digest=_digest(token)), token


def issue_token(user: User, name: str = "First token") -> str:
    return create_token(user, name)[1]


def revoke_token(user: User, token_id: int) -> None:
    if not user.api_tokens.filter(pk=token_id).delete()[0]:
        raise Refusal("not_found", "You have no such token.", HTTPStatus.NOT_FOUND)


def token_in(authorization: str) -> str | None:
    """None for other schemes, such as the Basic login of a proxy in front of the site."""
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "token" else None


def user_for_token(token: str) -> User:
    usable = ApiToken.objects.select_related("user").filter(user__is_active=True)
    found = next(iter(usable.filter(digest=_digest(token))), None)
    if found is None or not note_visit(found.user):
        raise Refusal("bad_token", "This token is unknown or has been revoked.", 401)
    now = timezone.now()
    if found.last_used_at is None or now - found.last_used_at >= LAST_USE_PRECISION:
        with unless_out():
            ApiToken.objects.filter(pk=found.pk).update(last_used_at=now)
    return found.user
