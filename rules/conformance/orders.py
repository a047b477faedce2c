"""Whether an order answers is plain to all, since nobody is waited for. It must tell nothing."""

import random

from rules.bots.table import Table
from rules.conformance.failure import require
from rules.core.orders import OrderBook
from rules.core.viewers import SPECTATOR

TWINS = 3


def check_discreet(table: Table, book: OrderBook, rng: random.Random) -> None:
    """An order with no warning applies, or does not, however the hidden cards lie."""
    game = table.game
    for seat in game.waiting_on(table.state):
        discreet = [order for order, _ in book.given(game, seat) if not order.warning]
        # The seat's own turn makes up most of a game, and hands nothing over.
        seen = table.observe(seat) if discreet else None
        if seen is None or seen.view["turn"] == seat:
            continue
        for _ in range(TWINS):
            twin = table.with_state(game.redeal(table.state, SPECTATOR, rng))
            other = twin.observe(seat)
            for order in discreet:
                require(
                    other is not None and order.applies(game, other) == order.applies(game, seen),
                    "leak",
                    f"whether the order “{order.key}” answers depends on hidden cards",
                )
