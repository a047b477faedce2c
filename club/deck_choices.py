"""The decks that a player is offered when starting or joining a match."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, QueryDict

from decks.legality import problems_in
from decks.models import ORDERS, Deck, Format
from decks.pages.opened import last_opened
from decks.summaries import DeckSummary, summarise
from rules.core.game import Game

# An older deck is played from its own page.
MOST_OWN_DECKS = 24


def decks_on_offer(
    game: type[Game[Any]], request: HttpRequest, asked: QueryDict, format_key: str = ""
) -> list[DeckSummary]:
    """Those `asked` for or last opened, then the player's latest and the ready-made, if legal."""
    if not game.uses_decks:
        return []
    user = request.user
    decks = Deck.objects.visible_to(user).filter(game=game.key)
    named = [asked.get("deck", ""), asked.get("their_deck", ""), last_opened(request)]
    linked = [deck for deck in decks.filter(id__in=named) if not (deck.precon and _listed(deck))]
    own = decks.filter(owner=user) if user.is_authenticated else decks.none()
    latest = own.order_by(*ORDERS["updated"])[:MOST_OWN_DECKS]
    # `precon=True` would be written as a bare column, for which SQLite uses no index.
    ready_made = [deck for deck in decks.filter(precon__in=[True]) if _listed(deck)]
    offered = dict.fromkeys([*linked, *latest, *ready_made])
    legal = [deck for deck in summarise(offered, user) if not deck.problems]
    if not format_key:
        return legal
    formats = Format.objects.rules()
    return [
        deck
        for deck in legal
        if not problems_in(format_key, deck.contents, formats, deck.catalogue)
    ]


def _listed(deck: Deck) -> bool:
    return deck.visibility == Deck.Visibility.PUBLIC


def first_choice(decks: Sequence[DeckSummary], *wanted: str | None) -> str | None:
    """The first wanted deck on offer. Failing that, one of the player's own or a ready-made one."""
    offered = {deck.id for deck in decks}
    usual = [deck.id for deck in decks if deck.mine or deck.precon]
    return next((deck_id for deck_id in (*wanted, *usual) if deck_id in offered), None)


def fair_opponent(decks: Sequence[DeckSummary], deck_id: str) -> str:
    """The next ready-made deck of the same format, or else the nearest in size."""
    for place, deck in enumerate(decks):
        if deck.id == deck_id:
            others = [other for other in (*decks[place + 1 :], *decks[:place]) if other.precon]
            others.sort(
                key=lambda other: (other.format != deck.format, abs(other.size - deck.size))
            )
            return others[0].id if others else deck_id
    return deck_id
