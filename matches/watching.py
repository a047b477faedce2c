"""Which programs hold a match's socket open, in any process.

A browser's socket says nothing of whether anyone is looking, so only a token's socket counts.
"""

from datetime import datetime, timedelta

from django.core.cache import cache

from matches import clock

# A socket renews it with each ping, so one that died with its process soon stops counting.
LEASE = timedelta(seconds=60)


def _key(match_id: str, user_id: int) -> str:
    return f"watching:{match_id}:{user_id}"


def renew(match_id: str, user_id: int) -> None:
    cache.set(_key(match_id, user_id), clock.now() + LEASE, LEASE.seconds)


def stop(match_id: str, user_id: int) -> None:
    cache.delete(_key(match_id, user_id))


def until(match_id: str, user_id: int) -> datetime | None:
    end: datetime | None = cache.get(_key(match_id, user_id))
    return end if end and end > clock.now() else None
