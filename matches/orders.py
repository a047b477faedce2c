"""Standing orders in a match. Their answers are part of the version that put the question."""

import logging
import random

import msgspec

from accounts.models import User
from matches import thinking
from matches.models import Status
from matches.table import Table
from rules.core.cards import Json
from rules.core.errors import InvalidSetup
from rules.core.events import Step
from rules.core.orders import OrderBook
from rules.core.viewers import Viewer
from rules.registry import GAMES

logger = logging.getLogger(__name__)

# For one move. Cards that ask without end are left to the player.
MAX_ANSWERS = 100
LIVE, CORRESPONDENCE = "live", "correspondence"
PACES = (LIVE, CORRESPONDENCE)


def book_of(table: Table) -> OrderBook:
    stored = table.match.orders
    return msgspec.json.decode(stored, type=OrderBook) if stored else OrderBook()


def keep(table: Table, book: OrderBook) -> None:
    table.match.orders = msgspec.json.encode(book) if book.seats else b""


def are_taken(table: Table) -> bool:
    match = table.match
    return match.status == Status.PLAYING and not match.sandbox and bool(GAMES[match.game].orders)


def shown(table: Table, viewer: Viewer) -> Json | None:
    if viewer.seat is None or not are_taken(table):
        return None
    return book_of(table).to_json(GAMES[table.match.game], viewer.seat)


def saved_defaults(user: User, game: str, pace: str) -> Json:
    """`orders` and `settings`, either of which may be missing."""
    saved: Json = user.standing_orders.get(game, {}).get(pace, {})
    return saved


def take_defaults(table: Table) -> None:
    """Give each person the orders and settings with which they begin such a match."""
    game, book = table.game, OrderBook()
    pace = CORRESPONDENCE if table.match.correspondence else LIVE
    for seat in table.seats:
        saved = saved_defaults(seat.user, game.key, pace) if seat.user else {}
        try:
            book.change(type(game), seat.number, saved.get("orders", {}), 0)
            if settings := saved.get("settings"):
                game.configure(table.state, seat.number, settings, table.step)
        except InvalidSetup:
            logger.warning("The defaults of %s no longer fit the rules", seat, exc_info=True)
    keep(table, book)


def obey(table: Table, present: int | None) -> bool:
    """Let orders answer until somebody must be asked, and say whether any did.

    `present` is the seat that has just moved.
    """
    if not table.match.orders:
        return False
    book, rng, answers = book_of(table), thinking.generator(table.match, "orders"), 0
    try:
        book.drop_spent(table.game, table.state, table.step)
        while answers < MAX_ANSWERS and _answer_once(table, book, present, rng):
            answers += 1
            book.drop_spent(table.game, table.state, table.step)
    except Exception:
        # The move that put the question stands, and the player is asked after all.
        logger.exception("A standing order failed in %s", table.match)
    keep(table, book)
    return answers > 0


def _answer_once(table: Table, book: OrderBook, present: int | None, rng: random.Random) -> bool:
    game = table.game
    answer = book.answer(game, table.state, present, rng)
    if answer is None:
        return False
    # On a copy, since a fault may leave it half changed.
    state, step = game.copy(table.state), Step(table.step.now, table.step.version)
    answer.carry_out(game, state, step)
    table.state = state
    table.step.events += step.events
    table.forget_checkpoint()
    return True
