"""Which cards an effect works on: how many of a pool, and who picks them."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.core.language import Number, OneOf, Positive
from rules.hptcg.duel import Duel
from rules.hptcg.language.base import Amount, Check
from rules.hptcg.language.english import NOT_STARTING, Person, Voice, a
from rules.hptcg.language.filters import Reference, referred
from rules.hptcg.language.pools import Pool
from rules.hptcg.play import questions
from rules.hptcg.play.questions import About
from rules.hptcg.state import Run

Quantity = Annotated[int | Amount, OneOf(Amount, Number)]
Allowed = Callable[[int], bool]


def value_of(quantity: int | Amount, duel: Duel, run: Run) -> int:
    return quantity if isinstance(quantity, int) else quantity.value(duel, run)


class Cards(Pool):
    """Some of a pool: all of it, unless a number is given. It takes every field of a pool."""

    example = "{count: 2, type: Lesson, whose: opponent}"

    count: Quantity | None = Field(None, description="Exactly this many.")
    up_to: (
        Annotated[int | Amount | Literal["any"], OneOf(Amount, Number | Literal["any"])] | None
    ) = Field(None, description="From none to this many.")
    all_but: Positive | None = Field(None, description="The player picks this many to leave out.")
    if_able: bool = Field(False, description="With too few cards, as many as there are will do.")
    different_lessons: bool = Field(False, description="With `up_to`: no two of one Lesson type.")

    @model_validator(mode="after")
    def _one_number(self) -> Self:
        if sum(number is not None for number in (self.count, self.up_to, self.all_but)) > 1:
            raise ValueError("Give only one of count, up_to and all_but")
        if "deck" in self.zones and (len(self.zones) > 1 or self.count is None or self.narrows):
            raise ValueError("Cards from a deck are its top `count`; use `search` for others")
        if self.different_lessons and self.up_to is None:
            raise ValueError("different_lessons needs up_to")
        return self

    @cached_property
    def takes_all(self) -> bool:
        return self.count is None and self.up_to is None and self.all_but is None

    @cached_property
    def needed(self) -> int:
        """How many there must be for an effect to be possible."""
        needed = self.all_but or self.count
        if self.if_able or not isinstance(needed, int) or self.zones[0] in ("deck", "those"):
            return 0
        return needed

    def enough(
        self, duel: Duel, run: Run, actor: int, check: Check, allowed: Allowed | None = None
    ) -> list[int] | None:
        """Cards that would do, or None if there are too few."""
        needed = self.needed
        if not needed:
            return []
        picky = not self.is_public and (allowed or self.narrows)
        if picky and self.hidden_from(duel, run, actor, check.seat):
            return []
        found = []
        for card in self.find(duel, run, actor):
            if card not in check.claimed and (allowed is None or allowed(card)):
                found.append(card)
                if len(found) == needed:
                    return found
        return None

    def choose(
        self,
        duel: Duel,
        run: Run,
        actor: int,
        about: About,
        allowed: Allowed | None = None,
        *,
        ordered: bool = False,
        by_face: bool = False,
    ) -> list[int]:
        """`by_face` says that `allowed` looks at what a card is."""
        cards = self.find(duel, run, actor)
        if self.zones == ("deck",):
            cards = cards[: value_of(self.count or 0, duel, run)]
        cards = list(filter(allowed, cards)) if allowed else cards
        if self.zones == ("deck",) or (self.takes_all and not ordered):
            return cards
        if self.hidden_from(duel, run, actor, actor):
            return self._blindly(duel, run, cards)
        if "hand" in self.zones and self.seats(run, actor) != (actor,):
            cards = duel.by_name(cards)
        secret = (self.narrows or by_face) and self.hidden(duel, run, actor)
        if self.all_but:
            keep = self._keeping(about)
            kept = questions.pick(
                duel, actor, keep, cards, self.all_but, self.all_but, secret=secret
            )
            return [card for card in cards if card not in kept]
        least, most = self._limits(duel, run, len(cards))
        if not self.different_lessons:
            return questions.pick(
                duel, actor, about, cards, least, most, ordered=ordered, secret=secret
            )
        chosen: list[int] = []
        while len(chosen) < most and (
            one := questions.pick(duel, actor, about, cards, 0, 1, secret=secret)
        ):
            chosen += one
            cards = [card for card in cards if duel.face(card).lesson != duel.face(one[0]).lesson]
        return chosen

    def _limits(self, duel: Duel, run: Run, available: int) -> tuple[int, int]:
        if self.up_to is not None:
            return 0, len(duel.state.keys) if isinstance(self.up_to, str) else value_of(
                self.up_to, duel, run
            )
        count = available if self.count is None else value_of(self.count, duel, run)
        return count, count

    def _blindly(self, duel: Duel, run: Run, cards: list[int]) -> list[int]:
        """A player who has not seen the cards picks at random. Ids are random, and need no roll."""
        most = len(cards) - self.all_but if self.all_but else self._limits(duel, run, len(cards))[1]
        return sorted(cards, key=duel.state.ids.__getitem__)[: max(most, 0)]

    def _keeping(self, about: About) -> About:
        prompt = f"Choose {self.all_but} to keep."
        return lambda: about()._replace(prompt=prompt, purpose="keep", intent="help")

    @property
    def optional(self) -> bool:
        return self.up_to in (1, "any")

    @property
    def single(self) -> bool:
        return 1 in (self.count, self.up_to)

    def _number(self) -> str:
        if self.all_but:
            return f"all but {self.all_but} of"
        if self.takes_all:
            return "all"
        if self.up_to == "any":
            return "any number of"
        size = self.count if self.up_to is None else self.up_to
        number = str(size) if isinstance(size, int) else "that many"
        return number if self.up_to in (None, 1) else f"up to {number}"

    def say(self, voice: Voice, subject: str, preposition: str = "in") -> str:
        number, owner = self._number(), self.owner(voice, subject)
        kinds = self.kind(many=True, conjunction="and" if self.takes_all else "or")
        if self.zones == ("deck",):
            return f"{owner} deck's top {'card' if self.single else f'{number} cards'}"
        if self.zones == ("those",) and not self.narrows:
            whole = "the rest" if voice.leftover else "them"
            return whole if self.takes_all else f"{number.removesuffix(' of')} of {whole}"
        if self.type == ("Adventure",) and self.zones == ("play",) and self.whose != "any":
            return f"{owner} {self.kind(many=False)} {preposition} play"
        if self.zones == ("hand",) and self.takes_all and not self.narrows:
            return f"{owner} {'whole ' if preposition == 'from' else ''}hand"
        if self.zones == ("discard",) and self.whose != "any":
            partitive = number if number.endswith(("of", "all")) else f"{number} of"
            return f"{partitive} {owner} discarded {kinds}"
        if self.zones == ("play",) and self.whose != "any":
            partitive = number if number.endswith(("of", "all")) else f"{number} of"
            text = f"{partitive} {owner} {kinds}"
        elif self.single:
            text = a(self.kind(many=False)).replace("an other", "another")
        else:
            kinds = self.kind(many=False) if self.all_but == 1 else kinds
            text = f"{number.removesuffix(' of') if self.all_but else number} {kinds}"
        if self.different_lessons:
            text += " of different types"
        if not self.hurt_you:
            text += f" {self.place(voice, subject, preposition)}"
        return text

    def proviso(self, chooser: Person | None = None) -> str:
        """`chooser` is for cards that might be thought to be picked by their owner."""
        notes = []
        if (
            "play" in self.zones
            and (self.type == () or "Character" in self.type)
            and not (self.name or self.needs or self.lesson)
        ):
            notes.append(NOT_STARTING)
        alike = self.type == ("Adventure",) or (self.type == ("Lesson",) and self.lesson)
        if chooser and not (self.takes_all or alike):
            notes.append(f"{chooser.own} choice")
        if self.if_able and not self.all_but:
            notes.append("if there is one" if self.single else "or as many as there are")
        return f" ({'; '.join(reversed(notes))})" if notes else ""


Selection = Annotated[Cards | Reference, OneOf(Cards, Reference)]


def referents(reference: Reference, duel: Duel, run: Run) -> list[int]:
    if reference == "it":
        return list(run.it)
    return [run.source.card] if duel.in_play(run.source) else []


def select(
    selection: Cards | Reference,
    duel: Duel,
    run: Run,
    actor: int,
    about: About,
    allowed: Allowed | None = None,
) -> list[int]:
    if isinstance(selection, Cards):
        return selection.choose(duel, run, actor, about, allowed)
    cards = referents(selection, duel, run)
    return list(filter(allowed, cards)) if allowed else cards


def phrase(
    selection: Cards | Reference, voice: Voice, subject: str, preposition: str = "in"
) -> str:
    if isinstance(selection, Cards):
        return selection.say(voice, subject, preposition)
    return referred(selection)
