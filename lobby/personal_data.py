from django.db.models import Q

from accounts.models import Block, User
from lobby import offers
from lobby.news import part_blocked_pair
from matches.models import Match, Seat


def adopt(guest: User, user: User) -> None:
    """The guest's offers and blocks are the account's by now, and a block ends an offer."""
    Match.objects.filter(challenged=guest).update(challenged=user)
    hosts = offers.incoming(user.pk).values_list("creator", flat=True)
    kept = Seat.objects.filter(match__in=offers.hosted(user.pk)).exclude(reserved_for=None)
    others = {*hosts, *kept.values_list("reserved_for", flat=True)}
    between = Q(blocker=user, blocked__in=others) | Q(blocked=user, blocker__in=others)
    for block in Block.objects.filter(between):
        part_blocked_pair(block)
