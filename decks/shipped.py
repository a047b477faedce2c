"""Reads the decks that ship with the site, one YAML file each. Needs no database."""

from collections.abc import Collection
from functools import cache
from itertools import combinations_with_replacement
from pathlib import Path

import msgspec

from rules.core.cards import DeckList

DATA = Path(__file__).parent / "data"


class ShippedDeck(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    description: str
    game: str
    format: str
    order: int
    character: str
    cards: dict[str, int]

    def as_list(self) -> DeckList:
        return DeckList(self.character, dict(sorted(self.cards.items())))


@cache
def shipped_decks() -> dict[str, ShippedDeck]:
    """By id, which is the file's name, in the order in which they are offered."""
    decks = {
        path.stem: msgspec.yaml.decode(path.read_bytes(), type=ShippedDeck)
        for path in DATA.glob("*.yaml")
    }
    return dict(sorted(decks.items(), key=lambda entry: entry[1].order))


def shipped_pairs(game: str, among: Collection[str] = ()) -> list[tuple[DeckList, DeckList]]:
    """Each pair of decks of one format, mirrors included. `among` narrows them down by id."""
    decks = [
        deck
        for key, deck in shipped_decks().items()
        if deck.game == game and (not among or key in among)
    ]
    pairs = combinations_with_replacement(decks, 2)
    return [(one.as_list(), other.as_list()) for one, other in pairs if one.format == other.format]
