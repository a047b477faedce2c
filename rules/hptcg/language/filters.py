"""Which cards a word is about, judged by what is printed on them."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

from pydantic import Field, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from rules.core.cards import Json
from rules.core.language import Name, OneOf, Positive
from rules.hptcg.duel import Duel
from rules.hptcg.language.base import MAX_LIST, CardType, Lesson, Word
from rules.hptcg.language.english import joined, plural
from rules.hptcg.state import Run

if TYPE_CHECKING:
    from rules.hptcg.language.card import Card

T = TypeVar("T")


class _OrJustOne:
    """Lets one value stand for a list of one."""

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return core_schema.no_info_before_validator_function(
            lambda value: [value] if isinstance(value, str) else value, handler(source)
        )

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> Json:
        listed = handler(schema)
        return {"anyOf": [listed, listed["items"]]}


Several = Annotated[tuple[T, ...], Field(max_length=MAX_LIST), _OrJustOne()]
AtLeastOne = Annotated[tuple[T, ...], Field(min_length=1, max_length=MAX_LIST), _OrJustOne()]


class Filter(Word):
    """Cards that meet every field given. A list means any one of its values."""

    example = "{type: [Creature, Item], not_keyword: Healing}"

    type: Several[CardType] = Field((), description="Of this type.")
    not_type: CardType | None = Field(None, description="Not of this type.")
    lesson: Lesson | None = Field(None, description="A Lesson of this type, or needing its Power.")
    needs: Lesson | None = Field(None, description="Needing this Power.")
    keyword: Several[Name] = Field((), description="With this keyword.")
    not_keyword: Name | None = Field(None, description="Without this keyword.")
    name: Name | None = Field(None, description="With this name.")
    surname: Name | None = Field(None, description="A Character of this family.")
    min_cost: Positive | None = Field(None, description="With at least this printed cost.")

    def matches(self, card: Card) -> bool:
        return not (
            (self.type and card.type not in self.type)
            or (self.lesson and card.lesson != self.lesson)
            or card.type == self.not_type
            or (self.needs and (card.lesson != self.needs or card.cost is None))
            or (self.keyword and not any(word in card.keywords for word in self.keyword))
            or self.not_keyword in card.keywords
            or (self.name and card.name != self.name)
            or (self.surname and not card.identity.endswith(f" {self.surname}"))
            or (self.min_cost and (card.cost or 0) < self.min_cost)
        )

    @cached_property
    def narrows(self) -> bool:
        return not self.model_fields_set.isdisjoint(Filter.model_fields)

    @cached_property
    def _verdicts(self) -> dict[str, bool]:
        """Which cards match, by key. A compiled word only ever meets one pool of cards."""
        return {}

    def among(self, duel: Duel, cards: list[int]) -> list[int]:
        """Those of the cards that match, in a new list."""
        if not self.narrows:
            return cards.copy()
        keys, verdicts = duel.state.keys, self._verdicts
        try:
            return [card for card in cards if verdicts[keys[card]]]
        except KeyError:
            for key in {keys[card] for card in cards}.difference(verdicts):
                verdicts[key] = self.matches(duel.cards[key])
            return self.among(duel, cards)

    def noun(self, *, many: bool, conjunction: str = "or") -> str:
        """As in "non-Healing Items that need Potions Power"."""
        excluded = [f"non-{word}" for word in (self.not_keyword, self.not_type) if word]
        kinds = [word for word in (self.lesson, self.surname, self.name) if word]
        keywords = [joined(self.keyword, "or")] if self.keyword else []
        heads = [plural(head) if many else head for head in self.type or ("card",)]
        if self.name and not self.type:
            kinds, heads = kinds[:-1], [f"{'copies' if many else 'copy'} of {self.name}"]
        words = [*excluded, *kinds, *keywords, joined(heads, conjunction)]
        if self.needs:
            words.append(f"that {'need' if many else 'needs'} {self.needs} Power")
        if self.min_cost:
            words.append(f"with a printed cost of {self.min_cost} or more")
        if self.lesson and not self.type:
            words.append(
                "(Lessons of that type, and cards that need its Power)"
                if many
                else "(a Lesson of that type, or a card that needs its Power)"
            )
        return " ".join(words)


EVERY_CARD = Filter.model_construct()
Reference = Literal["this", "it"]
# A kind of card, the card that has the ability, or the cards that were last picked.
Subject = Annotated[Filter | Reference, OneOf(Filter, Reference)]


def covers(subject: Filter | Reference, duel: Duel, run: Run, card: int, face: Card) -> bool:
    if isinstance(subject, Filter):
        return subject.matches(face)
    return card == run.source.card if subject == "this" else card in run.it


def referred(reference: Reference) -> str:
    return "this card" if reference == "this" else "that card"
