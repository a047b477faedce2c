"""Notes when a guest was last here, which is what keeps them from being purged."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from web.outages import unless_out

# Noting every visit would add a write to every call.
PRECISION = timedelta(days=1)


def note_visit(user: User) -> bool:
    """False if the guest has just been purged.

    This write and the purge take turns at the guest's row, so a guest who gets past it stays.
    """
    now = timezone.now()
    if user.is_guest and now - user.last_seen_at >= PRECISION:
        user.last_seen_at = now
        with unless_out():
            return bool(User.objects.filter(pk=user.pk).update(last_seen_at=now))
    return True
