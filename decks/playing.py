"""The gate between a deck and a match."""

from cards.listings import listings
from decks.finding import Viewer
from decks.legality import problems_in
from decks.models import Deck, DeckVersion, Format
from web.errors import Refusal


def version_to_play(deck_id: str, user: Viewer) -> DeckVersion:
    """Pins the deck's current version, if `user` may see it and it is legal in its format today."""
    # Goes round again only if an autosave replaced the version while it was being checked.
    while not (version := _legal_version(deck_id, user)).pin():
        pass
    return version


def _legal_version(deck_id: str, user: Viewer) -> DeckVersion:
    deck = Deck.objects.visible_to(user).filter(id=deck_id).first()
    # A private deck gets the same answer as a missing one, so that ids cannot be probed.
    if deck is None:
        raise Refusal("unknown_deck", f"There is no deck “{deck_id}”.")
    check_legal(deck.version, f"“{deck.name}”")
    return deck.version


def check_legal(version: DeckVersion, called: str) -> None:
    contents = version.contents
    catalogue = listings(version.game, contents.card_keys())
    if problems := problems_in(version.format, contents, Format.objects.rules(), catalogue):
        raise Refusal("illegal_deck", f"{called} cannot be played. {' '.join(problems)}")
