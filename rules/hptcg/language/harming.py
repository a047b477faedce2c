"""Effects that do damage or take it away."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.language import OneOf, Positive
from rules.hptcg.duel import Duel
from rules.hptcg.language.amounts import measure
from rules.hptcg.language.base import Check, Effect, here
from rules.hptcg.language.english import Clause, Person, Voice, a
from rules.hptcg.language.filters import Filter
from rules.hptcg.language.selectors import (
    Allowed,
    Cards,
    Quantity,
    Selection,
    phrase,
    select,
    value_of,
)
from rules.hptcg.play import questions
from rules.hptcg.play.damage import hit_from
from rules.hptcg.play.questions import player
from rules.hptcg.state import Run

NamedTarget = Literal["opponent", "you", "opponent_or_creature", "it"]


def _creatures(duel: Duel) -> Allowed:
    return lambda card: duel.face(card).type == "Creature" and duel.zone_of(card) == "play"


def _enough(effect: Effect, cards: object, duel: Duel, run: Run, check: Check) -> bool:
    if not isinstance(cards, Cards):
        return True
    return cards.enough(duel, run, effect.actor(run), check) is not None


def _each(cards: Cards, voice: Voice, who: str) -> str:
    text = cards.say(voice, who)
    if not cards.takes_all:
        return text
    if cards.whose == "any":
        return f"each {cards.kind(many=False)}{'' if cards.hurt_you else ' in play'}"
    return text.replace("all", "each of", 1)


class Damage(Effect):
    """Does damage to a player or to Creatures."""

    word = "damage"
    example = "{damage: 3, to: opponent_or_creature}"

    damage: Quantity
    to: Annotated[Cards | NamedTarget, OneOf(Cards, NamedTarget)] = Field(
        "opponent", description="A player, a choice of the two, `it`, or Creatures in play."
    )

    def can(self, duel: Duel, run: Run, check: Check) -> bool:
        return _enough(self, self.to, duel, run, check)

    def is_certain(self) -> bool:
        return not (isinstance(self.to, Cards) and self.to.needed)

    def _targets(self, duel: Duel, run: Run, amount: int) -> list[int]:
        if self.to == "opponent":
            return [player(1 - run.you)]
        if self.to == "you":
            return [player(run.you)]
        actor, about = self.actor(run), self.about(duel, run, "damage", "harm", amount)
        if self.to != "opponent_or_creature":
            return select(self.to, duel, run, actor, about, _creatures(duel))
        in_play = duel.sides[1 - actor].play + duel.sides[actor].play
        creatures = [card for card in in_play if duel.face(card).type == "Creature"]
        return questions.pick(duel, actor, about, [player(1 - run.you), *creatures], 1, 1)

    def do(self, duel: Duel, run: Run) -> None:
        amount = value_of(self.damage, duel, run)
        targets = self._targets(duel, run, amount)
        duel.queue += [hit_from(duel, run, run.source, amount, target) for target in targets]

    def stirs(self) -> set[str]:
        return {"deck", "discard"} if self.to in ("you", "opponent") else {"play", "discard"}

    def clause(self, voice: Voice) -> Clause:
        to = self.to
        if to == self.who:
            return Clause("take", measure(self.damage, "damage", voice, self.who))
        if isinstance(to, Cards):
            target = _each(to, voice, self.who)
        else:
            foe = "them" if voice.opponent.name == "they" else voice.opponent.name
            choice = f"{foe} or any one Creature"
            names = {"you": voice.you.name, "opponent": foe, "it": "that card"}
            target = names.get(to, choice)
        optional = isinstance(to, Cards) and to.optional
        return Clause(
            "deal", measure(self.damage, "damage", voice, self.who, f"to {target}"), optional
        )

    def say(self, voice: Voice) -> str:
        if voice.explicit and self.to == "opponent" and self.who == "you":
            return (
                f"{voice.opponent.does('take')} {measure(self.damage, 'damage', voice, 'opponent')}"
            )
        if (
            voice.explicit
            and voice.person(self.who).is_reader
            and isinstance(self.to, Cards)
            and self.to.takes_all
        ):
            return self.clause(voice).said_of(Person("this card", "this card's"))
        return super().say(voice)


class DamageUntil(Effect):
    """The player takes damage until it has discarded some cards of a kind."""

    word = "damage_until"
    example = "{damage_until: {type: Lesson}, times: 2, who: opponent}"

    damage_until: Filter
    times: Positive = Field(1, description="How many such cards.")

    def do(self, duel: Duel, run: Run) -> None:
        seat = self.actor(run)
        hit = hit_from(duel, run, run.source, max(len(duel.sides[seat].deck), 1), player(seat))
        hit.until = here(run)
        duel.queue.append(hit)

    def stirs(self) -> set[str]:
        return {"deck", "discard"}

    def clause(self, voice: Voice) -> Clause:
        noun, own = self.damage_until.noun(many=self.times > 1), voice.person(self.who).own
        cards = f"{self.times} {noun}" if self.times > 1 else a(noun)
        have = "have" if self.times > 1 else "has"
        return Clause("take", f"damage until {cards} {have} been discarded from {own} deck")


class Attack(Effect):
    """Creatures do their printed damage to the other player."""

    word = "attack"
    example = "{attack: {type: Creature}}"

    attack: Cards

    def can(self, duel: Duel, run: Run, check: Check) -> bool:
        return _enough(self, self.attack, duel, run, check)

    def do(self, duel: Duel, run: Run) -> None:
        actor, about = self.actor(run), self.about(duel, run, "attack", "neutral")
        for card in self.attack.choose(duel, run, actor, about, _creatures(duel)):
            amount = duel.face(card).damage or 0
            duel.queue.append(hit_from(duel, run, duel.source(card), amount, player(1 - actor)))

    def stirs(self) -> set[str]:
        return {"deck", "discard"}

    def clause(self, voice: Voice) -> Clause:
        foe = voice.person("opponent" if self.who == "you" else "you").name
        return Clause(
            "have", f"{_each(self.attack, voice, self.who)} deal its printed damage to {foe}"
        )


class Heal(Effect):
    """Removes all the damage counters from Creatures."""

    word = "heal"
    example = "{heal: {type: Creature}}"

    heal: Selection

    def can(self, duel: Duel, run: Run, check: Check) -> bool:
        return _enough(self, self.heal, duel, run, check)

    def do(self, duel: Duel, run: Run) -> None:
        about = self.about(duel, run, "heal", "help")
        for card in select(self.heal, duel, run, self.actor(run), about):
            if amount := duel.state.counters.pop(card, 0):
                duel.state.revocable = False
                ref, source = duel.ref(card), duel.source_ref(run.source)
                data = {"amount": amount, "target": ref.id}
                parts = (ref, f" recovers from {amount} damage.")
                duel.step.tell("heal", *parts, seat=duel.owner(card), source=source, data=data)

    def clause(self, voice: Voice) -> Clause:
        return Clause("remove", f"all damage from {phrase(self.heal, voice, self.who)}")
