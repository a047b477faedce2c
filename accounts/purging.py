"""Deletes guests who have been away for long and have nothing to lose, and expired sessions.

Any row that refers to a guest keeps them, unless its app's `personal_data.trifles` says otherwise.
So a new kind of data is safe until somebody decides that it need not be.
"""

from collections.abc import Iterator
from typing import Any

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, ForeignObjectRel, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts import limits
from accounts.models import User
from accounts.ownership import hooks

BATCH = 100


def _reasons_to_stay() -> Iterator[Exists]:
    trifles: dict[Any, Q] = {}
    for listed in hooks("trifles").values():
        trifles |= {column.field: which for column, which in listed().items()}
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel):
            field = relation.field
            rows = field.model._base_manager.filter(**{field.name: OuterRef("pk")})
            if field not in trifles:
                yield Exists(rows)
            elif trifles[field]:
                yield Exists(rows.exclude(trifles[field]))


def _purgeable() -> QuerySet[User]:
    # A guest whom an admin has shut out or given rights is the admin's business.
    guests = User.objects.filter(is_guest=True, is_active=True, is_staff=False)
    idle = guests.filter(last_seen_at__lt=timezone.now() - limits.IDLE_GUEST_LIFE)
    return idle.filter(*(~reason for reason in _reasons_to_stay()))


def purge_guests(after: int = 0) -> int | None:
    """Purges one batch of ids above `after`. Returns where to go on from, if there may be more."""
    batch = list(
        _purgeable().filter(pk__gt=after).order_by("pk").values_list("pk", flat=True)[:BATCH]
    )
    for guest_id in batch:
        _purge(guest_id)
    return batch[-1] if len(batch) == BATCH else None


@transaction.atomic
def _purge(guest_id: int) -> None:
    """A transaction each, so that no move waits long for SQLite's one lock."""
    guest = User.objects.select_for_update().filter(pk=guest_id).first()
    # Asked after the lock, in a query of its own, so that it sees what was saved meanwhile.
    if guest and _purgeable().filter(pk=guest_id).exists():
        for purge in hooks("purge").values():
            purge(guest)
        guest.delete()


def purge_sessions() -> bool:
    """Deletes one batch, and says whether there may be more."""
    expired = Session.objects.filter(expire_date__lt=timezone.now())
    batch = list(expired.values_list("pk", flat=True)[:BATCH])
    expired.filter(pk__in=batch).delete()
    return len(batch) == BATCH
