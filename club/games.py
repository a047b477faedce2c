"""The games as pages name them."""

from typing import Any

from django.http import Http404

from rules.core.game import Game
from rules.registry import GAMES


def game_or_404(key: str) -> type[Game[Any]]:
    if key not in GAMES:
        raise Http404
    return GAMES[key]


def shown(game: type[Game[Any]]) -> dict[str, Any]:
    """A template would call the class itself."""
    return {"key": game.key, "title": game.title, "uses_decks": game.uses_decks}
