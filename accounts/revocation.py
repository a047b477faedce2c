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
from web.outages import unless_out
from web.process_cache import process_cache

# A socket checks at least this often while it is in use, in case the cache loses a stamp.
RECHECK_SECONDS = 60
STAMP_SECONDS = 2 * RECHECK_SECONDS
LATEST_KEY = "access:latest"


def _key(user_id: object) -> str:
    return f"access:{user_id}"


def stamp_of(user_id: int) -> str | None:
    """Changes whenever one of the user's tokens or cookies may have stopped working.

    It is asked for at every message, so it reads only this process's copy.
    """
    stamp: str | None = process_cache.get(_key(user_id))
    return stamp


def fetch_stamps(user_ids: list[int]) -> None:
    """Copies in the stamps that other processes have made."""
    if (latest := cache.get(LATEST_KEY)) != process_cache.get(LATEST_KEY):
        stamps = cache.get_many(map(_key, user_ids))
        process_cache.set_many(stamps | {LATEST_KEY: latest}, STAMP_SECONDS)


def restamp(user_id: object) -> None:
    def publish() -> None:
        stamp = secrets.token_hex(8)
        with unless_out():
            cache.set_many({_key(user_id): stamp, LATEST_KEY: stamp}, STAMP_SECONDS)
        process_cache.set(_key(user_id), stamp, STAMP_SECONDS)

    transaction.on_commit(publish, robust=True)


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
