"""The bot's picture of the table: immutable, so that trying a move out costs little."""

from collections.abc import Collection
from typing import Any, NamedTuple

from rules.core.cards import Json
from rules.magic.cards import Library


class Piece(NamedTuple):
    """A card that the bot can see. A joker has no toughness."""

    id: str
    key: str
    is_monster: bool
    # A monster's ability, or the word for what a hero does.
    ability: str | None
    cost: int
    power: int
    toughness: int
    max_toughness: int
    tapped: bool = False
    arrived: bool = False

    @property
    def can_attack(self) -> bool:
        return self.is_monster and not self.tapped and (self.ability == "Haste" or not self.arrived)


class Side(NamedTuple):
    life: int
    play: tuple[Piece, ...]
    relics: int
    untapped_relics: int
    ether: int
    library: int
    # The cards in hand that the bot knows, and how many more there are.
    hand: tuple[Piece, ...]
    unseen: int
    dead_monsters: tuple[Piece, ...]

    @property
    def untapped(self) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.play if not piece.tapped)

    @property
    def monsters(self) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.play if piece.is_monster)


class Clash(NamedTuple):
    attacker: str
    blockers: tuple[str, ...]
    blocked: bool


class Position(NamedTuple):
    me: Side
    foe: Side
    my_turn: bool
    # The player whose turn it is has yet to attack.
    before_combat: bool
    combat: tuple[Clash, ...] = ()

    def flipped(self) -> "Position":
        return self._replace(me=self.foe, foe=self.me, my_turn=not self.my_turn)

    def with_me(self, **changes: Any) -> "Position":
        return self._replace(me=self.me._replace(**changes))

    def spend(self, ids: Collection[str]) -> "Position":
        return self.with_me(hand=tuple(card for card in self.me.hand if card.id not in ids))

    def piece(self, card_id: str) -> Piece | None:
        pieces = self.me.play + self.foe.play + self.me.dead_monsters
        return next((piece for piece in pieces if piece.id == card_id), None)

    def owns(self, piece: Piece) -> bool:
        return any(own.id == piece.id for own in self.me.play)

    def swap(self, piece: Piece, *replacement: Piece) -> "Position":
        """With `piece` replaced in play or, given nothing to replace it, removed."""
        if not self.owns(piece):
            return self._replace(foe=_swapped(self.foe, piece, replacement))
        return self._replace(me=_swapped(self.me, piece, replacement))


def _swapped(side: Side, piece: Piece, replacement: tuple[Piece, ...]) -> Side:
    return side._replace(play=(*(p for p in side.play if p.id != piece.id), *replacement))


def read_position(view: Json, seat: int, library: Library) -> Position:
    me, foe = (_read_side(view["seats"][number], library) for number in (seat, 1 - seat))
    combat = tuple(Clash(f["attacker"], tuple(f["blockers"]), f["blocked"]) for f in view["combat"])
    return Position(me, foe, view["turn"] == seat, view["phase"] == "main", combat)


def _read_side(shown: Json, library: Library) -> Side:
    zones = shown["zones"]
    hand, play, graveyard = (
        tuple([read_piece(card, library) for card in zones[zone]["cards"]])
        for zone in ("hand", "play", "graveyard")
    )
    return Side(
        life=shown["life"],
        play=play,
        relics=zones["relics"]["count"],
        untapped_relics=shown["untapped_relics"],
        ether=shown["ether"],
        library=zones["deck"]["count"],
        hand=hand,
        unseen=zones["hand"]["count"] - len(hand),
        dead_monsters=tuple(card for card in graveyard if card.is_monster),
    )


def read_piece(card: Json, library: Library) -> Piece:
    face = library.faces[card["key"]]
    return Piece(
        card["id"],
        card["key"],
        face.type == "Monster",
        face.use.word if face.use else face.ability,
        face.cost,
        face.power,
        card.get("toughness", face.toughness),
        card.get("max_toughness", face.toughness),
        card.get("tapped", False),
        card.get("arrived", False),
    )
