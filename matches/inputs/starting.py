"""Starts a table's game once its seats are filled."""

from http import HTTPStatus

from decks.models import DeckVersion
from matches import orders
from matches.inputs.base import move_on
from matches.inputs.presence import tell_presence
from matches.models import Status
from matches.table import Table
from rules.core.cards import DeckList
from rules.core.errors import InvalidSetup
from rules.core.game import Setup
from web.errors import Refusal


def start_if_ready(table: Table) -> None:
    match, people = table.match, table.people
    host_alone = all(seat.user_id == match.creator_id for seat in people)
    if any(seat.open for seat in table.seats):
        return
    if not host_alone and not all(seat.ready for seat in people):
        return
    decks = tuple(check_deck(table, seat.deck) for seat in table.seats)
    bots = tuple(seat.number for seat in table.seats if seat.bot)
    setup = Setup(match.seed, decks, match.options, match.correspondence, bots)
    table.state = table.game.start(setup, table.step)
    for seat in people:
        if seat.round_trip_ms:
            tell_presence(table, seat, present=True)
    orders.take_defaults(table)
    orders.obey(table, present=None)
    begin(table)


def begin(table: Table) -> None:
    table.match.status = Status.PLAYING
    move_on(table)


def check_deck(table: Table, deck: DeckVersion | None) -> DeckList | None:
    if not table.game.uses_decks:
        return None
    if deck is None:
        raise Refusal("deck_required", "Choose a deck to play with.", HTTPStatus.BAD_REQUEST)
    cards = deck.as_list()
    if missing := {cards.character, *cards.cards} - table.game.definitions.keys():
        names = ", ".join(sorted(missing))
        raise InvalidSetup(
            f"“{deck.name}” has cards that are retired, or newer than this table: {names}."
        )
    return cards
