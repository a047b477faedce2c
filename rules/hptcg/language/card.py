"""A whole card: its definition checked and compiled, and the text that it generates."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from rules.core.cards import CardFacts, Definition, Json
from rules.core.errors import InvalidCard, Problem
from rules.core.language import Name, Number, Positive, validated

# Importing a module adds its words to the language.
from rules.hptcg.language import conditions, decks, flow, harming, winning  # noqa: F401
from rules.hptcg.language.base import (
    MAX_LIST,
    Abilities,
    AnyCondition,
    CardType,
    Effect,
    Effects,
    Lesson,
    Word,
    offered,
    told,
    uncertain,
)
from rules.hptcg.language.english import (
    OWNER,
    SOLVER,
    WINNER,
    a,
    sentence,
    with_pronouns,
    without_repeats,
)
from rules.hptcg.language.goals import AnyGoal
from rules.hptcg.language.moving import Move
from rules.hptcg.language.showing import Guess
from rules.hptcg.language.standing import Bonus

COPY_LIMIT = 4

_COSTED = ("Creature", "Spell", "Item", "Match", "Location")
_STAYING = ("Lesson", "Creature", "Item", "Character", "Adventure", "Match", "Location")
# By field: the types that must have it, and the types that may.
_FIELDS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "lesson": (("Lesson", *_COSTED), ()),
    "cost": (_COSTED, ()),
    "health": (("Creature",), ()),
    "damage": ((), ("Creature",)),
    "provides": (("Lesson",), _STAYING),
    "effect": (("Spell",), _STAYING),
    "abilities": ((), _STAYING),
    "replaces": ((), _STAYING),
    "goal": (("Adventure", "Match"), ()),
    "reward": (("Adventure", "Match"), ()),
    "person": ((), ("Character",)),
}


def _note_types(schema: Json) -> None:
    for field, (required, optional) in _FIELDS.items():
        schema["properties"][field] |= {
            "x-required-for": list(required),
            "x-allowed-for": list(dict.fromkeys(required + optional)),
        }


class Card(Word):
    """A card's definition."""

    model_config = ConfigDict(json_schema_extra=_note_types)

    name: Name
    type: CardType
    lesson: Lesson | None = Field(None, description="A Lesson's type, or the Power a card needs.")
    cost: Positive | None = Field(None, description="The Power that it needs.")
    damage: Number | None = Field(None, description="A Creature's damage each turn.")
    health: Positive | None = Field(None, description="A Creature's Health.")
    provides: dict[Lesson, Positive] = Field({}, description="Power, by Lesson type.")
    keywords: Annotated[tuple[Name, ...], Field(max_length=MAX_LIST)] = Field(
        (), description="Unique, Witch and Wizard mean something to the rules."
    )
    person: Name | None = Field(None, description="Who a Character is, if not its name.")
    limit: Positive | None = Field(None, description="Copies in a deck: 4, or any for a Lesson.")
    requires: AnyCondition | None = Field(None, description="It can be played only if this holds.")
    pay: Effects = Field((), description="The price of playing it, besides Actions.")
    replaces: Name | None = Field(None, description="It discards your card with this keyword.")
    effect: Effects = Field((), description="What happens when it is played.")
    abilities: Abilities = Field((), description="What it does while it is in play.")
    goal: AnyGoal | None = Field(None, description="How to solve an Adventure or win a Match.")
    reward: Effects = Field((), description='Its Reward or Prize. "You" is whoever earned it.')

    @cached_property
    def unique(self) -> bool:
        return self.type == "Character" or "Unique" in self.keywords

    @cached_property
    def is_limited(self) -> bool:
        return self.unique or self.type in ("Adventure", "Match")

    @cached_property
    def actions(self) -> int:
        return 2 if self.type in ("Character", "Adventure") else 1

    @cached_property
    def must_do(self) -> tuple[Effect, ...]:
        """The effects that must all be possible for it to be played."""
        effects = (*self.pay, *self.effect) if self.type == "Spell" else self.pay
        return uncertain(effects)

    @cached_property
    def needs(self) -> tuple[int, str | None, int, bool]:
        """Its printed cost, Lesson and Actions, and whether playing it asks for any more."""
        has_more = bool(self.must_do or self.requires or self.is_limited)
        return self.cost or 0, self.lesson, self.actions, has_more

    @cached_property
    def changes_power(self) -> bool:
        return any(isinstance(each, Bonus) and each.to == "Power" for each in self.abilities)

    @cached_property
    def has_several_uses(self) -> bool:
        return sum(ability.word == "use" for ability in self.abilities) > 1

    @cached_property
    def identity(self) -> str:
        return self.person or self.name

    @cached_property
    def can_start(self) -> bool:
        return self.type == "Character" and not {"Witch", "Wizard"}.isdisjoint(self.keywords)

    @cached_property
    def copy_limit(self) -> int | None:
        return self.limit or (None if self.type == "Lesson" else COPY_LIMIT)

    @cached_property
    def played_face_down(self) -> bool:
        return self.type == "Spell" and isinstance(self.effect[0], Guess)

    @cached_property
    def puts_cards_into_play_to_pay(self) -> bool:
        words = (word for effect in self.pay for word in effect.walk())
        return any(isinstance(word, Move) and word.to == "play" for word in words)

    @cached_property
    def _memo(self) -> dict[str | int, Any]:
        return {}

    def at(self, path: str) -> Any:
        """The word, or list of words, at a path such as "abilities.0.use"."""
        memo = self._memo
        if path not in memo:
            found: Any = self
            for part in path.split("."):
                found = found[int(part)] if part.isdigit() else getattr(found, part)
            memo[path] = found
        return memo[path]

    def why_impossible(self, effect: Effect) -> str:
        memo = self._memo
        if id(effect) not in memo:
            failing = effect.otherwise[0] if isinstance(effect, flow.May) else effect
            person = OWNER.person(failing.who).name
            memo[id(effect)] = sentence(f"{person} can't {failing.bare(OWNER)}").removesuffix(".")
        return str(memo[id(effect)])

    def _lines(self) -> Iterator[str]:
        if self.requires:
            yield sentence(f"you can play this only if {self.requires.say(OWNER)}")
        if self.pay:
            yield sentence(f"as you play this, you must {offered(self.pay, OWNER, 'you')}")
        if self.effect:
            lead = "" if self.type == "Spell" else "when this comes into play, "
            text = told(self.effect, OWNER)
            if lead and text.startswith("deal "):
                text = f"it deals{text.removeprefix('deal')}"
            yield sentence(lead + text)
        label = "Effect: " if self.type == "Adventure" else ""
        for ability in self.abilities:
            yield label + sentence(ability.say(OWNER))
        if self.replaces:
            yield sentence(f"this replaces any {self.replaces} that you already have in play")
        if self.goal and self.type == "Adventure":
            yield f"To solve: {sentence(self.goal.say(SOLVER))}"
            yield f"Reward: {sentence(told(self.reward, SOLVER))}"
        elif self.goal:
            yield f"To win: {sentence(self.goal.say(OWNER))}"
            yield f"Prize: {sentence(told(self.reward, WINNER))}"
        if self.limit:
            yield f"A deck may hold only {self.limit} of this card."

    def facts(self) -> CardFacts:
        return CardFacts(
            name=self.name,
            types=(self.type,),
            text="\n".join(with_pronouns(without_repeats(line)) for line in self._lines()),
            lesson=self.lesson,
            cost=self.cost,
            damage=self.damage,
            health=self.health,
            provides={str(lesson): amount for lesson, amount in self.provides.items()} or None,
            keywords=self.keywords,
            extra={"limit": self.copy_limit, "can_start": self.can_start, "unique": self.unique},
        )

    def problems(self) -> Iterator[Problem]:
        for field, (required, optional) in _FIELDS.items():
            given = getattr(self, field) not in (None, (), {})
            if not given and self.type in required:
                yield Problem((field,), sentence(f"{a(self.type)} needs this"))
            elif given and self.type not in required + optional:
                yield Problem((field,), sentence(f"{a(self.type)} can't have this"))


def compile_card(definition: Definition) -> Card:
    """Raises `InvalidCard`, with the path of each field that is wrong."""
    card = validated(Card.model_validate, definition)
    if problems := list(card.problems()):
        raise InvalidCard(problems)
    return card


class Library(dict[str, Card]):
    """Cards by key, each compiled when it is first wanted."""

    def __init__(self, definitions: Mapping[str, Definition]) -> None:
        super().__init__()
        self.definitions = definitions

    def __missing__(self, key: str) -> Card:
        # Of two threads that compile a card at once, both use the first to finish.
        return self.setdefault(key, compile_card(self.definitions[key]))
