"""The decks that a playtest is offered to play against."""

from collections.abc import Iterable

from decks.finding import Viewer
from decks.models import ORDERS, Deck
from decks.summaries import DeckSummary, summarise
from lab import limits

# Of the user's own decks, and of their favourites. Any other is named by its link.
MOST_LISTED = 12


def _legal(decks: Iterable[Deck]) -> list[DeckSummary]:
    return [deck for deck in summarise(decks) if not deck.problems]


def ready_made(game: str) -> list[DeckSummary]:
    # `precon=True` would be written as a bare column, for which SQLite uses no index.
    shipped = Deck.objects.filter(game=game, precon__in=[True], current__isnull=False)
    return _legal(shipped.filter(visibility=Deck.Visibility.PUBLIC).with_details())


def usual_opponents(deck: Deck, deck_format: str) -> list[str]:
    """The other ready-made decks of the format or, if it has none, all of them."""
    others = [other for other in ready_made(deck.game) if other.id != deck.id]
    alike = [other for other in others if other.format == deck_format]
    return [other.id for other in alike or others][: limits.MAX_OPPONENTS]


def personal(game: str, user: Viewer) -> list[DeckSummary]:
    """The user's latest decks and favourites."""
    if not user.is_authenticated:
        return []
    decks = Deck.objects.visible_to(user).filter(game=game, precon=False)
    own = decks.filter(owner=user).order_by(*ORDERS["updated"])
    liked = decks.filter(favourites__user=user).order_by("-favourites__id")
    return _legal(dict.fromkeys([*own[:MOST_LISTED], *liked[:MOST_LISTED]]))
