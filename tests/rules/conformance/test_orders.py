"""Games played with standing orders pass the suite, and a telling order does not."""

import pytest

from cards.shipped import shipped_game
from decks.shipped import shipped_decks
from rules.conformance import ConformanceFailure, check_game
from rules.core.game import Setup
from rules.core.orders import OrderBook
from rules.magic.orders import PassUntil
from rules.registry import GAMES

QUICK_GAMES = 3


def every_order(game):
    book = OrderBook()
    for seat in (0, 1):
        book.change(type(game), seat, {order.key: True for order in game.orders}, 0)
    return book


def setups(game):
    """Random decks seldom ask the waiting player anything; the shipped Classic ones do."""
    if not game.uses_decks:
        return [None]
    decks = [deck.as_list() for deck in shipped_decks().values() if deck.format == "classic"]
    return [Setup("orders", pair) for pair in zip(decks, reversed(decks), strict=True)]


@pytest.mark.parametrize("key", [key for key, game in GAMES.items() if game.orders])
def test_play_with_every_order(key, request):
    game, long_run = shipped_game(key), request.config.getoption("--conformance-games")
    deals, by_order = setups(game), 0
    for seed in range(long_run or QUICK_GAMES):
        setup, depth = deals[seed % len(deals)], 1 if long_run else 0.05
        by_order += check_game(
            game, seed, depth=depth, setup=setup, book=every_order(game)
        ).by_order
    assert by_order > 0


def test_an_order_that_looks_at_the_hand_is_caught(monkeypatch):
    def has_no_spell(self, game, seen):
        return seen.decision.kind == "stop" and len(seen.decision.options) == 1

    monkeypatch.setattr(PassUntil, "applies", has_no_spell)
    game = shipped_game("magic")
    with pytest.raises(ConformanceFailure, match="depends on hidden cards"):
        check_game(game, 0, depth=0, book=every_order(game))
