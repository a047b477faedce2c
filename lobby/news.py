"""Keeps open pages, and open offers, in step with what happens elsewhere."""

from contextlib import suppress
from typing import Any

from accounts.models import Block
from matches.gate import perform
from matches.inputs.base import Input
from matches.inputs.ending import Cancel
from matches.inputs.seating import Fill, Join, Leave, Open
from matches.models import Seat, Status
from matches.table import Table
from web.errors import Refusal
from web.live import tell_followers, tell_user


def announce(table: Table, given: Input, **_: Any) -> None:
    match = table.match
    if table.before.status != Status.WAITING:
        return
    if isinstance(given, Open):
        changed = match.status == Status.WAITING
    else:
        changed = match.status != Status.WAITING or isinstance(given, Join | Leave | Cancel | Fill)
    if not changed:
        return
    if match.listed:
        tell_followers("lobby")
    concerned = {match.creator_id, match.challenged_id, getattr(given, "user", None)}
    concerned |= {seat.reserved_for_id for seat in table.seats}
    joined = match.id if isinstance(given, Join) else None
    for user_id in filter(None, concerned):
        tell_user(user_id, "challenges", joined=joined)


def part_blocked_pair(instance: Block, **_: Any) -> None:
    """The blocker declines or withdraws every offer between the two, as they could by hand."""
    blocker, blocked = instance.blocker_id, instance.blocked_id
    for host, invited in ((blocker, blocked), (blocked, blocker)):
        kept = Seat.objects.filter(
            reserved_for=invited, match__creator=host, match__status=Status.WAITING
        )
        for match_id in list(kept.values_list("match", flat=True)):
            with suppress(Refusal):
                perform(match_id, Cancel(blocker))
