"""Tells open sockets, in any process, to check again who they belong to."""

import secrets
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.models import ApiToken, User

# A socket checks at least this often while it is in use, in case the cache loses a stamp.
RECHECK_SECONDS = 60


def stamp_of(user_id: int) -> str | None:
    """Changes whenever one of the user's tokens or cookies may have stopped working."""
    stamp: str | None = cache.get(f"access:{user_id}")
    return stamp


def restamp(user_id: object) -> None:
    key, life = f"access:{user_id}", 2 * RECHECK_SECONDS
    transaction.on_commit(lambda: cache.set(key, secrets.token_hex(8), life), robust=True)


@receiver((post_save, post_delete), sender=User)
def _user_changed(instance: User, created: bool = False, **_: Any) -> None:
    if not created:
        restamp(instance.pk)


@receiver(post_delete, sender=ApiToken)
def _token_revoked(instance: ApiToken, **_: Any) -> None:
    restamp(instance.user_id)


@receiver(post_delete, sender=Session)
def _signed_out(instance: Session, **_: Any) -> None:
    if user_id := instance.get_decoded().get(SESSION_KEY):
        restamp(user_id)
