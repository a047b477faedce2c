"""Suggests whom to challenge."""

from django.db.models.functions import Lower

from accounts.blocks import blocked_ids
from accounts.models import User
from matches.models import Seat

MOST_SUGGESTIONS = 8
RECENT_MATCHES = 50
SHORTEST_PREFIX = 2


def suggest(user_id: int | None, typed: str) -> list[str]:
    """Recent opponents whose name begins so, then other accounts."""
    prefix = typed.strip().lower()
    users = User.objects.annotate(folded=Lower("username"))
    users = users.filter(is_active=True, folded__startswith=prefix).order_by("folded")
    groups = []
    if user_id:
        users = users.exclude(pk__in={user_id, *blocked_ids(user_id)})
        recent = Seat.objects.filter(user=user_id).order_by("-pk").values("match")[:RECENT_MATCHES]
        groups.append(users.filter(pk__in=Seat.objects.filter(match__in=recent).values("user")))
    if len(prefix) >= SHORTEST_PREFIX:
        # The lower bound lets the database start from the right place in the index of names.
        groups.append(users.filter(is_guest=False, folded__gte=prefix))
    found = (group.values_list("username", flat=True)[:MOST_SUGGESTIONS] for group in groups)
    return list(dict.fromkeys(name for names in found for name in names))[:MOST_SUGGESTIONS]
