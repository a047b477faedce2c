"""Cards and spells: their definitions checked and compiled, and the text that they generate."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from itertools import islice
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, field_validator

from rules.core.cards import CardFacts, Definition
from rules.core.language import BaseWord, Name, Number, OneOf, Positive, validated_by_type
from rules.magic.effects import Aimed, Effect, Revive
from rules.magic.patterns import Pattern, Pip, pip, tally

Rank = Literal["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
Suit = Literal["H", "C", "D", "S"]
Ability = Literal["Haste", "Trample", "Flying", "Deathtouch"]
AnyEffect = Annotated[Effect, OneOf(Effect)]

MAX_EFFECTS = 6
# No hand of 11 cards or fewer can make one spell in more ways than this.
MAX_SETS_A_SPELL = 500
CACHED_HANDS = 2048

_ABILITIES = {
    "Haste": "It may attack on the turn it arrives.",
    "Trample": "Damage left after its blockers hits the player.",
    "Flying": "Only monsters with Flying can block it.",
    "Deathtouch": "Any damage that it deals kills a blocking monster.",
}


class Face(NamedTuple):
    """What the rules read from a card of any type."""

    name: str
    type: Literal["Monster", "Hero", "Joker"]
    pip: Pip | None = None
    cost: int = 0
    power: int = 0
    toughness: int = 0
    ability: Ability | None = None
    use: Effect | None = None


class Suited(BaseWord):
    name: Name
    rank: Rank
    suit: Suit
    cost: Number
    toughness: Positive


class Monster(Suited):
    type: Literal["Monster"]
    power: Number
    ability: Ability | None = None

    def face(self) -> Face:
        numbers = self.cost, self.power, self.toughness
        return Face(self.name, self.type, pip(self.rank, self.suit), *numbers, self.ability)

    def facts(self) -> CardFacts:
        return CardFacts(
            name=self.name,
            types=(self.type,),
            text=f"{self.ability}: {_ABILITIES[self.ability]}" if self.ability else "",
            cost=self.cost,
            damage=self.power,
            health=self.toughness,
            keywords=(self.ability,) if self.ability else (),
            extra={"rank": self.rank, "suit": self.suit, "ability": self.ability},
        )


class Hero(Suited):
    type: Literal["Hero"]
    use: AnyEffect

    def face(self) -> Face:
        suited = pip(self.rank, self.suit)
        return Face(self.name, self.type, suited, self.cost, 0, self.toughness, use=self.use)

    def facts(self) -> CardFacts:
        ability = self.use.word.replace("_", " ").capitalize()
        return CardFacts(
            name=self.name,
            types=(self.type,),
            text=f"Tap: {self.use.say()}.\nEach use lowers its toughness by 1 for good.",
            cost=self.cost,
            health=self.toughness,
            extra={"rank": self.rank, "suit": self.suit, "ability": ability},
        )


class Joker(BaseWord):
    name: Name
    type: Literal["Joker"]

    def face(self) -> Face:
        return Face(self.name, self.type)

    def facts(self) -> CardFacts:
        return CardFacts(
            name=self.name,
            types=(self.type,),
            text="Stands for any card in a spell. Otherwise it serves only as a relic.",
            extra={"rank": None, "suit": None, "ability": None},
        )


class Spell(BaseWord):
    name: Name
    type: Literal["Spell"]
    rank: Positive = Field(description="It counters any spell of a lower rank.")
    pattern: Annotated[Pattern, OneOf(Pattern)]
    effects: Annotated[tuple[AnyEffect, ...], Field(min_length=1, max_length=MAX_EFFECTS)]

    @field_validator("effects")
    @classmethod
    def _playable(cls, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        if any(isinstance(effect, Revive) for effect in effects):
            raise ValueError("Only a hero can revive: a spell could fetch its own cards for ever")
        if any(isinstance(effect, Aimed) for effect in effects[1:]):
            raise ValueError("Only a spell's first effect can take targets")
        return effects

    @cached_property
    def aimed(self) -> Aimed | None:
        return self.effects[0] if isinstance(self.effects[0], Aimed) else None

    @cached_property
    def text(self) -> str:
        return " ".join(f"{effect.say()}." for effect in self.effects)

    def facts(self) -> CardFacts:
        return CardFacts(
            name=self.name,
            types=(self.type,),
            text=self.text,
            extra={
                "rank": self.rank,
                "size": self.pattern.size,
                "pattern_text": self.pattern.say(),
                "example": self.pattern.sample(),
            },
        )


Entry = Monster | Hero | Joker | Spell
TYPES: dict[str, type[Entry]] = {"Monster": Monster, "Hero": Hero, "Joker": Joker, "Spell": Spell}


def compile_entry(definition: Definition) -> Entry:
    return validated_by_type(TYPES, definition)


class Casting(NamedTuple):
    """One way to make one spell."""

    spell: str
    rank: int
    # Positions in the hand.
    places: tuple[int, ...]


class Library:
    """A pool's cards, which make each player's deck, and its spells from lowest to highest."""

    def __init__(self, definitions: Mapping[str, Definition]) -> None:
        entries = {key: compile_entry(definitions[key]) for key in sorted(definitions)}
        spells = [(key, entry) for key, entry in entries.items() if isinstance(entry, Spell)]
        self.spells = dict(sorted(spells, key=lambda pair: pair[1].rank))
        self.faces = {
            key: entry.face() for key, entry in entries.items() if not isinstance(entry, Spell)
        }
        self.top_rank = max((spell.rank for spell in self.spells.values()), default=0)
        self._patterns = [
            (key, spell.rank, spell.pattern.size, spell.pattern)
            for key, spell in self.spells.items()
        ]
        self._cached = lru_cache(CACHED_HANDS)(self._castings)

    def castings(self, hand: tuple[str, ...]) -> tuple[Casting, ...]:
        """Every way in which the cards with these keys make a spell."""
        return self._cached(hand)

    def _castings(self, hand: tuple[str, ...]) -> tuple[Casting, ...]:
        pips = [self.faces[key].pip for key in hand]
        held, found = tally(pips), []
        for key, rank, size, pattern in self._patterns:
            if size <= len(hand) and (ranks := pattern.useful_ranks(held)):
                for places in islice(pattern.sets_in(pips, ranks), MAX_SETS_A_SPELL):
                    found.append(Casting(key, rank, places))
        return tuple(found)
