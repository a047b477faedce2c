"""Offers of a draw. None of these puts a new question, so none spoils a move or resets a clock."""

from http import HTTPStatus

from matches import limits
from matches.inputs.base import Input
from matches.inputs.ending import end_match
from matches.models import Status
from matches.table import Table
from rules.core.events import Who
from web.errors import Refusal


def may_offer_draw(table: Table, seat: int | None) -> bool:
    if seat is None or table.match.status != Status.PLAYING:
        return False
    return table.match.draw_offer_by is None and _objection(table, seat) is None


def _objection(table: Table, number: int) -> str | None:
    match, seat = table.match, table.seats[number]
    if match.sandbox or table.real_time or len(table.seats) != 2:
        return "Only two players who take turns can agree a draw."
    if match.draw_offer_by == number:
        return "Your offer of a draw still stands."
    if match.rated and not table.everyone_has_moved:
        return "A rated match can be drawn once both players have moved."
    if seat.draw_offers >= limits.MAX_DRAW_OFFERS:
        return f"You can offer a draw {limits.MAX_DRAW_OFFERS} times in a match."
    if seat.draw_offered_at > match.asked_at:
        return "You can offer a draw again after the next move."
    return None


class OfferDraw(Input, frozen=True, tag="draw_offer"):
    user: int

    def apply(self, table: Table) -> int:
        match, number = table.match, table.require_seat(self.user)
        table.require_playing()
        if match.draw_offer_by not in (None, number):
            return AcceptDraw(self.user).apply(table)
        if objection := _objection(table, number):
            raise Refusal("cannot_offer_draw", objection, HTTPStatus.CONFLICT)
        seat, opponent = table.seats[number], table.seats[1 - number]
        table.change(seat, draw_offers=seat.draw_offers + 1, draw_offered_at=table.step.version)
        match.draw_offer_by = number
        table.step.tell("draw_offer", Who(number), " offered a draw.", seat=number)
        if opponent.bot:
            _decline(table, opponent.number)
        return number


class AcceptDraw(Input, frozen=True, tag="draw_accept"):
    user: int

    def apply(self, table: Table) -> int:
        seat = _require_offer(table, self.user, own=False)
        end_match(table, (), "agreement", Who(seat), " accepted the draw.")
        return seat


class DeclineDraw(Input, frozen=True, tag="draw_decline"):
    user: int

    def apply(self, table: Table) -> int:
        seat = _require_offer(table, self.user, own=False)
        _decline(table, seat)
        return seat


class WithdrawDraw(Input, frozen=True, tag="draw_withdraw"):
    user: int

    def apply(self, table: Table) -> int:
        seat = _require_offer(table, self.user, own=True)
        _close(table, "draw_withdraw", seat, " withdrew the offer of a draw.")
        return seat


def lapse_if_passed_over(table: Table, mover: int | None) -> None:
    """An offer outlasts the clicks of a turn, until its receiver hands the game back."""
    match = table.match
    if mover is None or match.draw_offer_by in (None, mover) or mover in match.waiting_on:
        return
    _close(table, "draw_lapse", mover, " played on, so the offer of a draw lapsed.")


def _require_offer(table: Table, user_id: int, *, own: bool) -> int:
    seat, offered_by = table.require_seat(user_id), table.match.draw_offer_by
    table.require_playing()
    if offered_by is None or (offered_by == seat) != own:
        detail = f"{'You have' if own else 'Your opponent has'} no offer of a draw standing."
        raise Refusal("no_draw_offer", detail, HTTPStatus.CONFLICT)
    return seat


def _decline(table: Table, seat: int) -> None:
    _close(table, "draw_decline", seat, " declined the draw.")


def _close(table: Table, kind: str, seat: int, said: str) -> None:
    table.match.draw_offer_by = None
    table.step.tell(kind, Who(seat), said, seat=seat)
