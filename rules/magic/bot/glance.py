"""Reads an imagined state quickly, in the terms that `normal` thinks in."""

from functools import lru_cache
from typing import TYPE_CHECKING

from rules.core.decisions import Choice
from rules.magic import effects
from rules.magic import state as stored
from rules.magic.bot import judge, worth
from rules.magic.bot.fights import Pieces
from rules.magic.bot.position import Clash, Piece, Position, Side, read_piece
from rules.magic.cards import Casting, Library
from rules.magic.patterns import MIN_SIZE

if TYPE_CHECKING:
    from rules.magic.game import Magic


class Glance:
    """Serves every state whose cards have these keys. A piece's id is its card's number."""

    def __init__(self, game: "Magic", keys: list[str]) -> None:
        self.game, self.library, self.keys = game, game.library, keys
        self.faces = [self.library.faces[key] for key in keys]
        printed = _printed(self.library)
        self.cards = [Piece(str(card), *printed[key][1:]) for card, key in enumerate(keys)]
        self.in_play = [worth.in_play(piece) for piece in self.cards]
        self.damage = {
            key: spell.aimed.damage
            for key, spell in self.library.spells.items()
            if isinstance(spell.aimed, effects.Damage)
        }
        self.most_damage = max(self.damage.values(), default=0)
        self._in_hand: dict[int, list[float]] = {}
        self._pieces: dict[tuple[int, bool, bool, int, int], Piece] = {}

    def in_hand(self, side: stored.Side) -> list[float]:
        """What each card would be worth in this side's hand."""
        relics = len(side.relics)
        if relics not in self._in_hand:
            prices = _prices(self.library, relics)
            self._in_hand[relics] = [prices[key] for key in self.keys]
        return self._in_hand[relics]

    def play(self, side: stored.Side) -> Pieces:
        return tuple([self._piece(unit) for unit in side.play])

    def _piece(self, unit: stored.Unit) -> Piece:
        facts = unit.card, unit.tapped, unit.arrived, unit.damage, unit.wear
        if (piece := self._pieces.get(facts)) is None:
            card = self.cards[unit.card]
            most = card.max_toughness - unit.wear
            piece = self._pieces[facts] = card._replace(
                toughness=max(most - unit.damage, 0),
                max_toughness=most,
                tapped=unit.tapped,
                arrived=unit.arrived,
            )
        return piece

    def pick(self, piece: Piece) -> Choice:
        return Choice("pick", (int(piece.id),))

    def castings(self, side: stored.Side) -> tuple[Casting, ...]:
        if len(side.hand) < MIN_SIZE:
            return ()
        return self.library.castings(tuple([self.keys[card] for card in side.hand]))

    def best_summons(self, hand: list[int], ether: int) -> int | None:
        cards = self.cards
        able = [card for card in hand if cards[card].cost <= ether and cards[card].max_toughness]
        return max(able, key=self.in_play.__getitem__) if able else None

    def best_attack(self, state: stored.State) -> tuple[float, Pieces]:
        side, foe = state.sides[state.turn], state.sides[1 - state.turn]
        mine = tuple([piece for piece in self.play(side) if not piece.tapped])
        return judge.rough_attack(mine, side.life, self.play(foe), foe.life)

    def battle(self, state: stored.State) -> Position:
        """The combat as the defender sees it, and nothing else."""
        me, foe = (
            Side(side.life, self.play(side), 0, 0, 0, 0, (), 0, ())
            for side in (state.sides[1 - state.turn], state.sides[state.turn])
        )
        combat = [
            Clash(str(f.attacker), tuple(map(str, f.blockers)), f.blocked) for f in state.combat
        ]
        return Position(me, foe, my_turn=False, before_combat=False, combat=tuple(combat))


@lru_cache(4)
def _printed(library: Library) -> dict[str, Piece]:
    return {key: read_piece({"id": key, "key": key}, library) for key in library.faces}


@lru_cache(64)
def _prices(library: Library, relics: int) -> dict[str, float]:
    return {key: worth.in_hand(piece, relics) for key, piece in _printed(library).items()}
