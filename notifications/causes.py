"""Which changes to a match owe a notice. It runs in the transaction that saves the change."""

from typing import Any

from matches.inputs.base import Input
from matches.inputs.ending import Cancel, Tick
from matches.inputs.seating import Join, Leave, OfferRematch, Open
from matches.models import Status
from matches.table import Table
from notifications import notices, reminders
from notifications.models import Kind, Notice

INVITATIONS = (Kind.CHALLENGE, Kind.REMATCH)
DRAW_CLOSED = {"draw_decline", "draw_withdraw", "draw_lapse"}


def note_change(table: Table, given: Input, **_: Any) -> None:
    match, before = table.match, table.before
    if match.sandbox:
        return
    actor: int | None = getattr(given, "user", None)
    if isinstance(given, Open):
        _invite(table)
    elif before.status == Status.WAITING:
        _answer_invitation(table, given, actor)
    elif isinstance(given, OfferRematch) and match.state:
        _name_rematch(table, given)
    if table.real_time or not (match.correspondence or len(table.people) > 1):
        return
    # First, so that a reminder being given at this moment is there to be withdrawn below.
    reminders.follow_deadline(table)
    if match.correspondence or not match.seconds_per_move:
        _follow_decisions(table, actor)
    _follow_draw_offer(table)
    if before.status == Status.PLAYING and match.status == Status.FINISHED:
        _give_results(table, actor)


def _invite(table: Table) -> None:
    for seat in table.seats:
        if seat.reserved_for_id:
            notices.give(
                seat.reserved_for_id, table.match.id, Kind.CHALLENGE, table.match.creator_id
            )


def _name_rematch(table: Table, offer: OfferRematch) -> None:
    """Its table was opened earlier in this transaction, looking like any challenge."""
    Notice.objects.filter(match=offer.rematch, kind=Kind.CHALLENGE).update(kind=Kind.REMATCH)
    for seat in table.people:
        if seat.user_id and seat.user_id != offer.user:
            notices.announce(seat.user_id, new_in=table.match.id)


def _answer_invitation(table: Table, given: Input, actor: int | None) -> None:
    match = table.match
    kept_for = [seat.reserved_for_id for seat in table.seats if seat.reserved_for_id]
    invited = Notice.objects.filter(match=match.id, kind__in=INVITATIONS)
    for user_id in invited.values_list("user", flat=True):
        if match.status != Status.WAITING or user_id not in kept_for:
            notices.withdraw(user_id, match.id, *INVITATIONS)
    if (host := match.creator_id) is None:
        return
    if isinstance(given, Tick):
        if match.status == Status.FINISHED and (kept_for or match.correspondence):
            notices.give(host, match.id, Kind.CHALLENGE_EXPIRED, next(iter(kept_for), None))
    elif actor != host and (actor == match.challenged_id or len(table.seats) == 2):
        if isinstance(given, Join):
            notices.give(host, match.id, Kind.CHALLENGE_ACCEPTED, actor)
        elif isinstance(given, Cancel | Leave):
            notices.give(host, match.id, Kind.CHALLENGE_DECLINED, actor)


def _follow_decisions(table: Table, actor: int | None) -> None:
    match = table.match
    for seat in table.seats:
        if not seat.user_id:
            continue
        awaited, was_awaited = (
            seat.number in match.waiting_on,
            seat.number in table.before.waiting_on,
        )
        answered = seat.user_id == actor and match.asked_at == match.version
        if awaited and not was_awaited:
            notices.give(seat.user_id, match.id, Kind.YOUR_MOVE)
        elif was_awaited and (answered or not awaited):
            notices.withdraw(seat.user_id, match.id, Kind.YOUR_MOVE, Kind.REMINDER)


def _follow_draw_offer(table: Table) -> None:
    match, told = table.match, {event.kind for event in table.step.events}
    for seat in table.seats:
        if not seat.user_id:
            continue
        if told & DRAW_CLOSED:
            notices.withdraw(seat.user_id, match.id, Kind.DRAW_OFFER)
        elif "draw_offer" in told and match.draw_offer_by not in (None, seat.number):
            notices.give(seat.user_id, match.id, Kind.DRAW_OFFER)


def _give_results(table: Table, actor: int | None) -> None:
    offered_draw = any(seat.draw_offers for seat in table.seats)
    for seat in table.seats:
        if not seat.user_id:
            continue
        if offered_draw:
            notices.withdraw(seat.user_id, table.match.id, Kind.DRAW_OFFER)
        # Whoever ended it has seen it end.
        notices.give(seat.user_id, table.match.id, Kind.RESULT, read=seat.user_id == actor)
