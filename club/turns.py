"""Which matches await a player, and telling their open pages when that changes."""

from typing import Any

from django.db.models import F
from django.dispatch import receiver

from matches.inputs.base import Input
from matches.inputs.handing_over import HandOver
from matches.models import Seat, Status
from matches.signals import match_changed
from matches.table import Table
from rules.registry import GAMES
from web.live import tell_user


def matches_awaiting(user_id: int) -> list[str]:
    """The ids of the turn-based matches in which the user must decide, the most pressing first."""
    turn_based = [key for key, game in GAMES.items() if not game.real_time]
    seats = Seat.objects.filter(
        user=user_id, match__status=Status.PLAYING, match__sandbox=False, match__game__in=turn_based
    ).order_by(F("match__deadline").asc(nulls_last=True), "match__updated_at", "match_id")
    rows = seats.values_list("match_id", "number", "match__waiting_on")
    return [match_id for match_id, number, waiting_on in rows if number in waiting_on]


@receiver(match_changed)
def announce_turns(table: Table, given: Input, **_: Any) -> None:
    match, before = table.match, table.before
    if match.sandbox:
        return
    began_or_ended = match.status != before.status or match.version == 1
    newcomer = given.user if isinstance(given, HandOver) else None
    for seat in table.seats:
        yours = not table.real_time and seat.number in match.waiting_on
        was_yours = not table.real_time and seat.number in before.waiting_on
        if seat.user_id and (began_or_ended or yours != was_yours or seat.user_id == newcomer):
            tell_user(seat.user_id, "turn", match=match.id, version=match.version, yours=yours)
