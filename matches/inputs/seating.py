"""Inputs that fill a table and start its game."""

from http import HTTPStatus

from matches import admission
from matches.inputs.base import Input
from matches.inputs.starting import begin, check_deck, start_if_ready
from matches.models import Seat, Status
from matches.records import Snapshot
from matches.table import Table
from rules.core.bots import Level
from rules.core.cards import Json
from rules.core.events import Who
from rules.registry import GAMES
from web.errors import Refusal


class Open(Input, frozen=True, tag="open"):
    """The first version of every match."""

    def apply(self, table: Table) -> None:
        match = table.match
        if match.sandbox:
            table.state = table.game.start_position(match.position, match.seed, table.step)
            begin(table)
        else:
            empty: Json = {"turn": None, "seats": [{"zones": {}} for _ in table.seats]}
            table.snapshot = Snapshot([empty] * len(table.viewers), [None] * len(table.viewers))
            start_if_ready(table)


class Join(Input, frozen=True, tag="join"):
    user: int
    # A deck version; without one, the deck that the seat was set up with.
    deck: int | None = None

    def apply(self, table: Table) -> int:
        seat = self._free_seat(table)
        # To accept a rematch is to be ready for it.
        again = seat.reserved_for_id == self.user and table.match.challenged_id is None
        ready = not table.match.ready_check or again
        table.change(seat, user_id=self.user, open=False, reserved_for_id=None, ready=ready)
        table.change(seat, deck_id=self.deck or seat.deck_id)
        check_deck(table, seat.deck)
        admission.check_decks_on_joining(table, seat)
        table.step.tell("join", Who(seat.number), " joined.", seat=seat.number)
        start_if_ready(table)
        return seat.number

    def _free_seat(self, table: Table) -> Seat:
        table.check_visible(self.user)
        if table.seat_of(self.user) is not None:
            detail = "You already have a seat in this match."
            raise Refusal("already_seated", detail, HTTPStatus.CONFLICT)
        if table.match.status == Status.FINISHED and not table.match.state:
            raise Refusal("match_finished", "That table has closed.", HTTPStatus.CONFLICT)
        table.require_unfinished()
        free = _open_seats(table)
        admission.check_unblocked(self.user, (seat.user_id for seat in table.people))
        for holder in (self.user, None):
            for seat in free:
                if seat.reserved_for_id == holder:
                    return seat
        detail = "The open seat is being kept for someone else."
        raise Refusal("seat_reserved", detail, HTTPStatus.FORBIDDEN)


class Ready(Input, frozen=True, tag="ready"):
    user: int
    ready: bool

    def apply(self, table: Table) -> int:
        seat = table.seats[table.require_seat(self.user)]
        _require_waiting(table)
        if seat.ready != self.ready:
            table.change(seat, ready=self.ready)
            said = " is ready." if self.ready else " is not ready."
            table.step.tell("ready", Who(seat.number), said, seat=seat.number)
        start_if_ready(table)
        return seat.number


def may_fill(table: Table, user_id: int | None) -> bool:
    match, free = table.match, [seat for seat in table.seats if seat.open]
    if match.status != Status.WAITING or user_id is None or user_id != match.creator_id:
        return False
    equipped = all(seat.deck_id for seat in free) or not GAMES[match.game].uses_decks
    return bool(free) and equipped and not match.rated


class Fill(Input, frozen=True, tag="fill"):
    """The host puts bots in all the open seats."""

    user: int
    level: Level

    def apply(self, table: Table) -> int | None:
        table.check_visible(self.user)
        if self.user != table.match.creator_id:
            detail = "Only the player who opened the table can seat bots."
            raise Refusal("not_host", detail, HTTPStatus.FORBIDDEN)
        _require_waiting(table)
        if table.match.rated:
            raise admission.no_rated_bots()
        for seat in _open_seats(table):
            check_deck(table, seat.deck)
            table.change(seat, bot=self.level, open=False, reserved_for_id=None, ready=True)
            table.step.tell("join", Who(seat.number), " joined.", seat=seat.number)
        start_if_ready(table)
        return table.seat_of(self.user)


class Leave(Input, frozen=True, tag="leave"):
    user: int

    def apply(self, table: Table) -> int:
        match = table.match
        hosting = self.user == match.creator_id and match.status == Status.WAITING
        if hosting and (match.listed or match.rated or match.challenged_id):
            detail = "This table needs its host. You can cancel it."
            raise Refusal("host_must_stay", detail, HTTPStatus.CONFLICT)
        return give_up_seat(table, self.user)


def give_up_seat(table: Table, user_id: int) -> int:
    """Open to anyone the seat that a user holds, or that is kept for them, at a waiting table."""
    kept = [seat for seat in table.seats if seat.reserved_for_id == user_id]
    seat = kept[0] if kept else table.seats[table.require_seat(user_id)]
    _require_waiting(table)
    # With no name, since the seat may be someone else's by the time that this is read.
    table.step.tell("leave", declined(seat) if kept else "A player left.", seat=seat.number)
    table.change(seat, user_id=None, open=True, reserved_for_id=None)
    # The deck may be private, so it goes with its player.
    table.change(seat, deck_id=None, leaves_at=None, round_trip_ms=0)
    return seat.number


def declined(seat: Seat) -> str:
    offer = "challenge" if seat.match.challenged_id else "rematch"
    return f"The {offer} was declined."


class OfferRematch(Input, frozen=True, tag="rematch"):
    user: int
    rematch: str
    # The earlier offer that came to nothing, if any.
    replaces: str | None = None

    def apply(self, table: Table) -> int:
        match, seat = table.match, table.require_seat(self.user)
        if match.rematch_id != self.replaces:
            raise RematchOffered
        match.rematch_id, match.rematch_by = self.rematch, seat
        table.step.tell("rematch", Who(seat), " offered a rematch.", seat=seat)
        return seat


class RematchOffered(Refusal):
    def __init__(self) -> None:
        super().__init__("rematch_offered", "A rematch is already on offer.", HTTPStatus.CONFLICT)


def _require_waiting(table: Table) -> None:
    table.require_unfinished()
    if table.match.status != Status.WAITING:
        raise Refusal("already_started", "The match has started.", HTTPStatus.CONFLICT)


def _open_seats(table: Table) -> list[Seat]:
    if free := [seat for seat in table.seats if seat.open]:
        return free
    raise Refusal("table_full", "The last seat has been taken.", HTTPStatus.CONFLICT)
