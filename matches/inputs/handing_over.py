"""The input by which a guest's place in a match passes to the account that they sign in to."""

from matches.inputs.base import Input
from matches.inputs.ending import end_match
from matches.table import Table


class HandOver(Input, frozen=True, tag="hand_over"):
    """It leaves the question as it was, so it spoils nobody's click."""

    guest: int
    user: int

    def apply(self, table: Table) -> int | None:
        table.require_unfinished()
        number = table.seat_of(self.guest)
        if number is not None and table.seat_of(self.user) is not None:
            end_match(table, (), "aborted", "One player held both seats, so it was called off.")
            return number
        for seat in table.seats:
            if seat.user_id == self.guest:
                table.change(seat, user_id=self.user)
            if seat.reserved_for_id == self.guest:
                table.change(seat, reserved_for_id=self.user)
        return number
