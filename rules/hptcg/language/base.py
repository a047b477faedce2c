"""The families of words, and how a mapping in a definition is told to be one word or another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal

import msgspec
from pydantic import Field

from rules.core.language import BaseWord, OneOf
from rules.hptcg.duel import Duel
from rules.hptcg.language.english import (
    THAT_PLAYER,
    Clause,
    Voice,
    addressing,
    capital,
    sentence,
    without_asides,
)
from rules.hptcg.play.questions import About, Intent, Topic
from rules.hptcg.state import Cursor, Run

Lesson = Literal["Care of Magical Creatures", "Charms", "Potions", "Quidditch", "Transfiguration"]
CardType = Literal[
    "Lesson", "Creature", "Spell", "Item", "Character", "Adventure", "Match", "Location"
]
Player = Literal["you", "opponent"]
Change = Annotated[int, Field(strict=True, ge=-99, le=99)]
MAX_LIST = 12


class Word(BaseWord):
    def walk(self) -> Iterator[Word]:
        """This word and all the words inside it."""
        yield self
        for name in type(self).model_fields:
            yield from _words_in(getattr(self, name))

    def heeds(self) -> set[str]:
        """The zones whose contents change what this does."""
        return set()

    def stirs(self) -> set[str]:
        """The zones whose contents this changes."""
        return set()


def _words_in(value: object) -> Iterator[Word]:
    if isinstance(value, Word):
        yield from value.walk()
    elif isinstance(value, tuple):
        for item in value:
            yield from _words_in(item)


class Check(msgspec.Struct, gc=False):
    """A test of whether a list of effects can all be done, made on behalf of `seat`."""

    seat: int
    # Cards that earlier effects of the list will have used up.
    claimed: set[int] = set()


class Amount(Word):
    """A number that is worked out when it is needed."""

    def value(self, duel: Duel, run: Run) -> int:
        raise NotImplementedError

    def of(self, noun: str, voice: Voice, subject: str | None) -> str:
        """This much of `noun`, which is "damage" or a plural."""
        raise NotImplementedError


class Condition(Word):
    def holds(self, duel: Duel, run: Run) -> bool:
        raise NotImplementedError

    def say(self, voice: Voice) -> str:
        raise NotImplementedError

    def period(self, voice: Voice) -> str:
        return f"as long as {self.say(voice)}"


AnyCondition = Annotated[Condition, OneOf(Condition)]


class Effect(Word):
    """Something that happens once. It asks all of its questions before it changes anything."""

    who: Player = Field("you", description="The player who does it, and makes its choices.")

    def actor(self, run: Run) -> int:
        return run.you if self.who == "you" else 1 - run.you

    def can(self, duel: Duel, run: Run, check: Check) -> bool:
        return True

    def is_certain(self) -> bool:
        """Whether `can` always says yes, and claims no cards, so that nobody need ask it."""
        return type(self).can is Effect.can

    def is_secret(self, duel: Duel, run: Run) -> bool:
        """Whether `can` rests on something that one of the players does not know."""
        return False

    def do(self, duel: Duel, run: Run) -> None:
        raise NotImplementedError

    def clause(self, voice: Voice) -> Clause:
        raise NotImplementedError

    def say(self, voice: Voice) -> str:
        return self.clause(voice).said_of(voice.person(self.who), explicit=voice.explicit)

    def whose_it(self) -> str | None:
        """The player whose cards it leaves as `it`, if that is always the same."""
        return None

    def bare(self, voice: Voice) -> str:
        """The effect as it reads after "may" or "to"."""
        return self.clause(voice).bare()

    @cached_property
    def prompt(self) -> str:
        return sentence(without_asides(self.clause(addressing(self.who)).bare()))

    def about(
        self, duel: Duel, run: Run, purpose: str, intent: Intent, amount: int | None = None
    ) -> About:
        def topic() -> Topic:
            shown = run.those if self.actor(run) in run.seen_by else ()
            return Topic(self.prompt, run.source, purpose, intent, amount, here(run), shown)

        return topic


Effects = Annotated[tuple[Annotated[Effect, OneOf(Effect)], ...], Field(max_length=MAX_LIST)]
SomeEffects = Annotated[Effects, Field(min_length=1)]


class Ability(Word):
    """Something that is in force while its card is in play, or for as long as a `during` says."""

    who: Literal["you", "opponent", "each"] = Field("you", description="The player it applies to.")
    condition: AnyCondition | None = Field(None, alias="if", description="Only while this holds.")

    def rule(self, voice: Voice) -> str:
        raise NotImplementedError

    def say(self, voice: Voice) -> str:
        if self.condition is None:
            return self.rule(voice)
        if self.who == "each":
            return f"{self.rule(voice)} for as long as {self.condition.say(THAT_PLAYER)}"
        period, rule = self.condition.period(voice), self.rule(voice)
        if period.startswith("on ") and rule.startswith("once a turn, "):
            return f"once {period}, {rule.removeprefix('once a turn, ')}"
        return f"{period}, {rule}"


Abilities = Annotated[tuple[Annotated[Ability, OneOf(Ability)], ...], Field(max_length=MAX_LIST)]


def here(run: Run) -> str:
    """The path of the effect that is being done."""
    cursor = run.cursors[-1]
    return f"{cursor.path}.{cursor.index}"


def enter(run: Run, *branches: str) -> None:
    """Do these lists of the current effect next, in order."""
    path = here(run)
    run.cursors.extend(Cursor(f"{path}.{branch}") for branch in reversed(branches))


def can_do(effects: Sequence[Effect], duel: Duel, run: Run, check: Check) -> bool:
    if len(effects) == 1:
        return effects[0].can(duel, run, check)
    return all(effect.can(duel, run, check) for effect in effects)


def uncertain(effects: Sequence[Effect]) -> tuple[Effect, ...]:
    return tuple(effect for effect in effects if not effect.is_certain())


def _voices(effects: Sequence[Effect], voice: Voice) -> Iterator[tuple[Effect, Voice]]:
    """Each effect with its voice, in which a player who has just been named is "they"."""
    yield effects[0], voice
    for before, effect in pairwise(effects):
        after = voice._replace(leftover="those" in before.stirs(), its=before.whose_it())
        if before.who != effect.who:
            yield effect, after._replace(explicit=True)
        else:
            yield effect, after.again(effect.who)


def _turns(effects: Sequence[Effect], voice: Voice) -> list[str]:
    return [effect.say(its_voice) for effect, its_voice in _voices(effects, voice)]


def told(effects: Sequence[Effect], voice: Voice) -> str:
    """The effects as sentences, without the first capital or the last full stop."""
    first, *rest = _turns(effects, voice)
    follows = (capital(text) if text.startswith("if ") else f"Then {text}" for text in rest)
    return ". ".join([first, *follows])


def chained(effects: Sequence[Effect], voice: Voice) -> str:
    """The effects within one sentence."""
    return ", then ".join(_turns(effects, voice))


def offered(effects: Sequence[Effect], voice: Voice, who: str) -> str:
    """The effects as they read after "`who` may"."""
    (first, _), *rest = _voices(effects, voice)
    lead = "" if first.who == who else f"have {voice.person(first.who).name} "
    text = lead + first.bare(voice)
    for effect, its_voice in rest:
        if effect.word in ("if", "during"):
            text += f". {capital(effect.say(its_voice))}"
        elif lead and all(each.who == first.who for each in effects):
            text += f" and then {effect.bare(its_voice)}"
        elif effect.clause(its_voice).optional:
            text += f", then {effect.say(its_voice)}"
        elif effect.who == who:
            text += f", then {effect.bare(its_voice)}"
        else:
            text += f", then have {voice.person(effect.who).name} {effect.bare(its_voice)}"
    return text
