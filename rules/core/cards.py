"""Cards as the world outside a game sees them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec

Json = dict[str, Any]
# A card in its game's card language: plain data, always with a `name`.
Definition = Mapping[str, Any]


def through_json(value: Any) -> Any:
    """A deep copy that equals what would be read back from storage."""
    return msgspec.json.decode(msgspec.json.encode(value))


class CardRef(NamedTuple):
    """One physical card that a viewer may identify."""

    id: str
    key: str
    name: str

    def to_json(self) -> Json:
        return {"id": self.id, "key": self.key, "name": self.name}


class CardFacts(msgspec.Struct, frozen=True, kw_only=True):
    """What the catalogue lists and a card's face shows, all derived from its definition."""

    name: str
    types: tuple[str, ...]
    # Generated rules text, one paragraph a line.
    text: str
    lesson: str | None = None
    cost: int | None = None
    damage: int | None = None
    health: int | None = None
    provides: dict[str, int] | None = None
    keywords: tuple[str, ...] = ()
    # Whatever else this game's table or deck rules need, such as a suit or a copy limit.
    extra: Json = {}


class DeckList(msgspec.Struct, frozen=True):
    """A deck by card key."""

    character: str
    cards: dict[str, int]
