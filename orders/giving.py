"""Giving and cancelling orders in a match."""

from contextlib import suppress
from http import HTTPStatus

from matches import orders
from matches.gate import MAX_ATTEMPTS, perform
from matches.inputs.playing import Obey
from matches.models import Match
from matches.table import Table
from rules.core.cards import Json
from rules.core.viewers import SPECTATOR
from web.errors import Refusal
from web.live import tell_user


def seat_taking_orders(table: Table, user_id: int) -> int:
    seat = table.require_seat(user_id)
    table.require_playing()
    if not orders.are_taken(table):
        raise Refusal("no_orders", "This match takes no standing orders.", HTTPStatus.CONFLICT)
    return seat


def change(match_id: str, user_id: int, changes: Json) -> Table:
    """It makes no version, which everybody would see, unless it answers the open question."""
    table = _store(match_id, user_id, changes)
    tell_user(user_id, "orders", match=match_id)
    given = tuple(key for key, value in changes.items() if value)
    if given and table.seat_of(user_id) in table.match.waiting_on:
        with suppress(Refusal):
            return perform(match_id, Obey(user_id, given))
    return table


def _store(match_id: str, user_id: int, changes: Json) -> Table:
    """A move is saved only if the orders are still those that it obeyed, and the reverse."""
    for _ in range(MAX_ATTEMPTS):
        table = Table.load(match_id)
        seat, match = seat_taking_orders(table, user_id), table.match
        turn_number = table.snapshot.tables[table.viewers.index(SPECTATOR)]["turn_number"]
        book = orders.book_of(table)
        book.change(type(table.game), seat, changes, turn_number)
        orders.keep(table, book)
        unchanged = {"id": match.id, "version": match.version, "orders": table.before.orders}
        if Match.objects.filter(**unchanged).update(orders=match.orders):
            return table
    raise Refusal("busy", "The match is changing too fast. Try again.", HTTPStatus.CONFLICT)
