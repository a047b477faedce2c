"""A rough, changeable picture of the table, drawn from one seat's view and nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from rules.core.cards import Json
from rules.hptcg.language.card import Card, Library
from rules.hptcg.language.goals import DealDamage, Goal

ZONES = ("hand", "play", "discard")


class Piece(NamedTuple):
    id: str
    key: str
    card: Card
    owner: int
    # What a Creature has left.
    health: int = 0
    # How much of an Adventure is still to be solved.
    unsolved: float = 1
    starting: bool = False
    used: bool = False
    # The Power and Actions that it needs in the hand, after any changes.
    cost: int = 0
    action_cost: int = 1


def piece_from(shown: Json, owner: int, cards: Library) -> Piece:
    card = cards[shown["key"]]
    progress = shown.get("progress") if card.type == "Adventure" else None
    return Piece(
        shown["id"],
        shown["key"],
        card,
        owner,
        health=shown.get("health", card.health or 0) - shown.get("counters", 0),
        unsolved=1 - progress["by_seat"][1 - owner] / progress["target"] if progress else 1,
        starting=shown.get("starting", False),
        used=shown.get("used", False),
        cost=shown.get("cost", card.cost) or 0,
        action_cost=shown.get("action_cost", 1),
    )


def _fresh(card_id: str, key: str, card: Card, owner: int) -> Piece:
    return Piece(card_id, key, card, owner, card.health or 0, 1, False, False, card.cost or 0)


class Race(NamedTuple):
    """The Match in play, and the share of its goal that each seat has reached."""

    card: Card
    shares: tuple[float, ...] = (0, 0)


@dataclass(slots=True)
class Side:
    deck: float
    # Cards in the hand that the bot cannot name. A guess may be a fraction.
    unknown: float
    hand: tuple[Piece, ...]
    play: tuple[Piece, ...]
    discard: tuple[Piece, ...]
    # Power that the cards in play do not show on their faces.
    extra_power: int = 0
    # Damage that will be prevented in the other player's next turn.
    shield: float = 0
    # The worth of whatever the sketch has no place for.
    credit: float = 0

    def power(self) -> tuple[int, set[str]]:
        """The total, and the types."""
        total, types = self.extra_power, set[str]()
        for piece in self.play:
            if provides := piece.card.provides:
                total += sum(provides.values())
                types.update(provides)
        return total, types

    def zone(self, name: str) -> tuple[Piece, ...]:
        return getattr(self, name) if name in ZONES else ()


@dataclass(slots=True)
class Sketch:
    sides: tuple[Side, Side]
    actions: int
    # The seat and card key of each lasting effect.
    lasting: frozenset[tuple[int, str]]
    race: Race | None = None
    # Set when a price could not be paid.
    impossible: bool = False

    @classmethod
    def of(cls, view: Json, cards: Library) -> "Sketch":
        first, second = (_side(shown, seat, cards) for seat, shown in enumerate(view["seats"]))
        lasting = frozenset((each["seat"], each["source"]["key"]) for each in view["lasting"])
        return cls(
            (first, second), view["seats"][view["turn"]]["actions"], lasting, _race(view, cards)
        )

    def copy(self) -> "Sketch":
        first, second = (
            Side(s.deck, s.unknown, s.hand, s.play, s.discard, s.extra_power, s.shield, s.credit)
            for s in self.sides
        )
        return Sketch((first, second), self.actions, self.lasting, self.race, self.impossible)

    def become(self, other: "Sketch") -> None:
        self.sides, self.actions, self.race = other.sides, other.actions, other.race
        self.lasting, self.impossible = other.lasting, other.impossible

    def pieces(self) -> Iterator[Piece]:
        first, second = self.sides
        return chain(
            first.hand, second.hand, first.play, second.play, first.discard, second.discard
        )

    def find(self, card_id: str) -> Piece | None:
        return next((piece for piece in self.pieces() if piece.id == card_id), None)

    def remove(self, piece: Piece) -> bool:
        side = self.sides[piece.owner]
        for name in ZONES:
            zone = getattr(side, name)
            for place, each in enumerate(zone):
                if each.id == piece.id:
                    setattr(side, name, zone[:place] + zone[place + 1 :])
                    return True
        return False

    def move(self, piece: Piece, to: str) -> None:
        """A piece that is nowhere in the sketch comes from its owner's deck."""
        side = self.sides[piece.owner]
        if piece.card.type == "Match" and piece in side.play:
            self.race = None
        if not self.remove(piece):
            side.deck -= 1
        if to in ZONES:
            setattr(side, to, (*side.zone(to), _fresh(*piece[:4])))
        else:
            side.deck += 1

    def change(self, piece: Piece) -> None:
        """Put `piece` in place of the one in play with its id."""
        side = self.sides[piece.owner]
        side.play = tuple(piece if each.id == piece.id else each for each in side.play)

    def hurt(self, target: Piece | int, amount: float) -> None:
        if isinstance(target, int):
            self.sides[target].deck -= amount
            self.advance(1 - target, DealDamage, amount)
        elif amount >= target.health:
            self.move(target, "discard")
        else:
            self.change(target._replace(health=target.health - int(amount)))

    def advance(self, seat: int, kind: type[Goal], amount: float) -> None:
        """Count towards the Match in play, if it has this kind of goal and is still open."""
        if self.race and isinstance(self.race.card.goal, kind) and max(self.race.shares) < 1:
            shares, target = list(self.race.shares), self.race.card.goal.target
            shares[seat] = round(shares[seat] * target + amount, 3) / target
            self.race = self.race._replace(shares=tuple(shares))

    def draw(self, seat: int, count: float) -> None:
        self.sides[seat].deck -= count
        self.sides[seat].unknown += count


def _race(view: Json, cards: Library) -> Race | None:
    for seat in view["seats"]:
        for shown in seat["zones"]["play"]["cards"]:
            if (card := cards[shown["key"]]).type == "Match":
                progress = shown["progress"]
                return Race(card, tuple(made / progress["target"] for made in progress["by_seat"]))
    return None


def _side(shown: Json, seat: int, cards: Library) -> Side:
    zones = shown["zones"]
    hand, play = (
        tuple([piece_from(card, seat, cards) for card in zones[name]["cards"]])
        for name in ("hand", "play")
    )
    # The view says no more of these than what they are, and there are many.
    discarded = zones["discard"]["cards"]
    discard = tuple(
        [_fresh(card["id"], card["key"], cards[card["key"]], seat) for card in discarded]
    )
    side = Side(zones["deck"]["count"], zones["hand"]["count"] - len(hand), hand, play, discard)
    side.extra_power = shown["power"] - side.power()[0]
    return side
