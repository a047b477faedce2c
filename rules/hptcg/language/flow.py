"""Effects that hold other effects or abilities."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from rules.core.decisions import Option
from rules.hptcg.duel import Duel
from rules.hptcg.language.abilities import When
from rules.hptcg.language.base import (
    Abilities,
    Ability,
    AnyCondition,
    Check,
    Effect,
    Effects,
    SomeEffects,
    can_do,
    chained,
    enter,
    here,
    offered,
)
from rules.hptcg.language.english import Clause, Voice, addressing, capital
from rules.hptcg.language.standing import ExtraActions
from rules.hptcg.play import questions
from rules.hptcg.play.questions import Intent, Topic
from rules.hptcg.state import Lasting, Run

_THIS_TURN = "for the rest of this turn"


def _any_secret(effects: Sequence[Effect], duel: Duel, run: Run) -> bool:
    return any(effect.is_secret(duel, run) for effect in effects)


class May(Effect):
    """Effects that a player may do, if they can do them all. The first one's player decides."""

    word = "may"
    example = "{may: [{discard: {count: 3, from: hand}, who: opponent}], else: [{damage: 8}]}"

    may: SomeEffects
    then: Effects = Field((), description="What follows if they do.")
    otherwise: Effects = Field((), alias="else", description="What follows if they don't.")

    @model_validator(mode="before")
    @classmethod
    def _decider(cls, data: Any) -> Any:
        match data:
            case {"may": [{"who": str(who)}, *_]} if "who" not in data:
                return {**data, "who": who}
        return data

    def can(self, duel: Duel, run: Run, check: Check) -> bool:
        # The other player's way out doesn't excuse you from being able to do the rest.
        return self.who == "you" or can_do(self.otherwise, duel, run, check)

    def is_certain(self) -> bool:
        return self.who == "you"

    @cached_property
    def prompt(self) -> str:
        voice = addressing(self.who)._replace(explicit=True)
        prompt = f"{capital(offered(self.may, voice, self.who))}?"
        if self.then:
            prompt += f" If you do, {chained(self.then, voice)}."
        if self.otherwise:
            prompt += f" If you don't, {chained(self.otherwise, voice)}."
        return prompt

    def _topic(self, run: Run) -> Topic:
        first = self.may[0]
        intent: Intent = "harm" if first.word == "discard" else "help"
        size = getattr(first, first.word, None)
        amount = size if isinstance(size, int) else None
        shown = run.those if self.actor(run) in run.seen_by else ()
        return Topic(self.prompt, run.source, first.word, intent, amount, here(run), shown)

    def do(self, duel: Duel, run: Run) -> None:
        seat = self.actor(run)
        possible = can_do(self.may, duel, run, Check(seat))
        asked = possible or _any_secret(self.may, duel, run)
        if asked and questions.confirm(duel, seat, lambda: self._topic(run), possible=possible):
            enter(run, "may", "then")
        else:
            enter(run, "otherwise")

    def clause(self, voice: Voice) -> Clause:
        text = offered(self.may, voice, self.who)
        first, *rest = self.may
        if rest and first.word == "discard" and first.who == rest[0].who == self.who:
            # Both must be possible, so the discard is a price.
            text = f"{first.bare(voice)} to {offered(rest, voice, self.who)}"
        stated = voice.again(self.who)._replace(explicit=self.who != "you")
        they = stated.person(self.who).name
        if self.then:
            text += f". If {they} do, {chained(self.then, stated)}"
        if self.otherwise:
            text += f". If {they} don't, {chained(self.otherwise, stated)}"
        return Clause(text, optional=True)

    def bare(self, voice: Voice) -> str:
        return f"choose whether to {super().bare(voice)}"


class Either(Effect):
    """The player picks one list of effects from those that can be done."""

    word = "either"
    example = "{either: [[{damage: 3}], [{draw: 3}]]}"

    either: Annotated[tuple[SomeEffects, ...], Field(min_length=2, max_length=4)]

    def can(self, duel: Duel, run: Run, check: Check) -> bool:
        checks = (Check(check.seat, set(check.claimed)) for _ in self.either)
        return any(
            can_do(way, duel, run, each) for way, each in zip(self.either, checks, strict=True)
        )

    def is_secret(self, duel: Duel, run: Run) -> bool:
        return any(_any_secret(way, duel, run) for way in self.either)

    @cached_property
    def _options(self) -> list[Option]:
        labels = (capital(offered(way, addressing(self.who), self.who)) for way in self.either)
        return [Option(str(n), "pick", label) for n, label in enumerate(labels)]

    def do(self, duel: Duel, run: Run) -> None:
        seat = self.actor(run)
        ways = [n for n, way in enumerate(self.either) if can_do(way, duel, run, Check(seat))]
        if len(ways) > 1 or self.is_secret(duel, run):
            options = [(self._options[n], n) for n in ways or [0]]
            about = self.about(duel, run, "mode", "neutral")
            ways = [
                questions.one_of(
                    duel, seat, lambda: about()._replace(prompt="Choose one."), "mode", options
                )
            ]
        if ways:
            enter(run, f"either.{ways[0]}")

    def say(self, voice: Voice) -> str:
        person = voice.person(self.who)
        return super().say(voice) if person.is_reader else f"{person.name} must {self.bare(voice)}"

    def bare(self, voice: Voice) -> str:
        return "either " + ", or ".join(offered(way, voice, self.who) for way in self.either)

    def clause(self, voice: Voice) -> Clause:
        ways = "; or ".join(offered(way, voice, self.who) for way in self.either)
        if ways.count(choice := " (your choice)") > 1:
            ways = f"{ways.replace(choice, '')}. You choose the cards"
        return Clause("choose", f"one: {ways}")


class If(Effect):
    """Effects that depend on a condition. It never stops a card from being played."""

    word = "if"
    example = "{if: {there_are: {type: Match, whose: any}}, then: [{damage: 3}]}"

    condition: AnyCondition = Field(alias="if")
    then: SomeEffects
    otherwise: Effects = Field((), alias="else")

    def do(self, duel: Duel, run: Run) -> None:
        enter(run, "then" if self.condition.holds(duel, run) else "otherwise")

    def say(self, voice: Voice) -> str:
        text = f"if {self.condition.say(voice)}, {chained(self.then, voice)}"
        return f"{text}. If not, {chained(self.otherwise, voice)}" if self.otherwise else text

    def clause(self, voice: Voice) -> Clause:
        return Clause("check", f"whether {self.say(voice).removeprefix('if ')}")

    def bare(self, voice: Voice) -> str:
        return self.say(voice)


class During(Effect):
    """Puts abilities in force for a time. `next_turn` is the next turn of `who`."""

    word = "during"
    example = "{during: next_turn, who: opponent, apply: [{prevent: all}]}"

    during: Literal["this_turn", "next_turn", "through_next_turn", "game"]
    apply: Annotated[Abilities, Field(min_length=1)] = Field(description="They remember `it`.")
    stacks: bool = Field(True, description="If false, doing it again adds nothing.")

    def do(self, duel: Duel, run: Run) -> None:
        state, path = duel.state, here(run)
        now = state.turn_number
        following = now + (2 if state.turn == self.actor(run) else 1)
        first, last = {
            "this_turn": (now, now),
            "next_turn": (following, following),
            "through_next_turn": (now, following),
            "game": (now, None),
        }[self.during]
        same = (run.source.key, path, run.you, last)
        if not self.stacks and any(
            (each.source.key, each.path, each.you, each.last_turn) == same for each in state.lasting
        ):
            return
        state.serial += 1
        state.revocable = False
        it = [card for card in run.it if duel.zone_of(card) in ("play", "resolving")]
        state.lasting.append(Lasting(state.serial, run.source, path, run.you, first, last, it))
        duel.forget_abilities()

    def _granted(self, ability: Ability, voice: Voice) -> str:
        if self.during in ("next_turn", "through_next_turn") and ability.who == self.who:
            voice = voice.again(self.who)
        if (
            isinstance(ability, ExtraActions)
            and self.during == "next_turn"
            and not ability.condition
        ):
            return ability.gain(voice)
        text = ability.say(voice)
        one_turn = self.during in ("this_turn", "next_turn")
        return text.removesuffix(" each turn") if one_turn and ability.word == "prevent" else text

    def say(self, voice: Voice) -> str:
        whose, only = voice.person(self.who).possessive, self.apply[0]
        once = "" if self.stacks else " (only once, however often this happens)"
        if self.during == "this_turn" and isinstance(only, When) and len(self.apply) == 1:
            if only.when == "end_of_turn":
                return f"at the end of this turn, {only.outcome(voice)}{once}"
            if only.when == "play" and only.once_per:
                moment = only.moment(voice).removeprefix("when ")
                outcome = only.outcome(voice.again("you"))
                lead, _, fate = outcome.partition(f"{_THIS_TURN}, when that card ")
                if fate and not (lead or only.with_action):
                    card, plays = only.cards.noun(many=False), voice.person(only.who).does("play")
                    return f"if the next {card} that {plays} this turn {fate}"
                return f"the next time this turn that {moment}, {outcome}"
        period = {
            "this_turn": _THIS_TURN,
            "next_turn": f"on {whose} next turn",
            "through_next_turn": f"until {whose} next turn ends",
            "game": "for the rest of the game",
        }[self.during]
        return f"{period}, {' and '.join(self._granted(each, voice) for each in self.apply)}{once}"

    def clause(self, voice: Voice) -> Clause:
        return Clause("arrange", f"that {self.say(voice)}")

    def bare(self, voice: Voice) -> str:
        return self.say(voice)
