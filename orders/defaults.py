"""The orders and seat settings with which a user begins a match, for each game and pace."""

from typing import Any

from django.db import transaction

from accounts.models import User
from matches.orders import CORRESPONDENCE, saved_defaults
from rules.core.cards import Json
from rules.core.errors import InvalidSetup
from rules.core.game import Game
from rules.core.orders import MATCH_END, OrderBook
from rules.registry import GAMES

GAMES_WITH_ORDERS = {key: game for key, game in GAMES.items() if game.orders}


def read(user: User, game: type[Game[Any]], pace: str) -> Json:
    saved = saved_defaults(user, game.key, pace)
    return _merged(game, pace, saved)


def _merged(game: type[Game[Any]], pace: str, *layers: Json) -> Json:
    book = OrderBook()
    for layer in layers:
        book.change(game, 0, layer.get("orders", {}), 0)
    if any(terms.until != MATCH_END for _, terms in book.given(game, 0)):
        raise InvalidSetup(f"A default order stands for the whole match: use “{MATCH_END}”.")
    changes = (layer.get("settings", {}) for layer in layers)
    settings = game.check_settings(*changes, correspondence=pace == CORRESPONDENCE)
    return {"orders": book.to_json(game, 0), "settings": settings}


@transaction.atomic
def change(user: User, game: type[Game[Any]], pace: str, changes: Json | None) -> None:
    """What `changes` leaves out stays as it is. None goes back to the site's own defaults."""
    saved = User.objects.select_for_update().get(pk=user.pk).standing_orders
    by_pace = saved.setdefault(game.key, {})
    earlier = by_pace.pop(pace, {})
    if changes is not None:
        by_pace[pace] = _merged(game, pace, earlier, changes)
    user.standing_orders = saved
    user.save(update_fields=["standing_orders"])
