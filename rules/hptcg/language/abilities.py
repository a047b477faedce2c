"""Abilities that do something: when a player uses them, or when something happens."""

from functools import cached_property
from typing import Literal

from pydantic import Field

from rules.core.language import Number
from rules.hptcg.language.base import (
    Ability,
    Effect,
    Effects,
    SomeEffects,
    Word,
    offered,
    told,
    uncertain,
)
from rules.hptcg.language.english import OWNER, THAT_PLAYER, Voice, a, joined
from rules.hptcg.language.filters import EVERY_CARD, Filter
from rules.hptcg.language.shields import OncePer, how_often

Moment = Literal["game_start", "before_turn", "end_of_turn", "play", "draw"]


def spending(actions: int) -> str:
    return "spend an Action" if actions == 1 else f"spend {actions} Actions"


class Use(Ability):
    """An ability that the player may use in their own turn. In it, "you" is that player."""

    word = "use"
    example = "{use: [{draw: 3}], actions: 1, pay: [{discard: this}]}"

    use: SomeEffects
    actions: Number = Field(0, description="The Actions that it takes.")
    pay: Effects = Field((), description="The rest of its price.")
    once_per: OncePer = None

    @cached_property
    def is_direct(self) -> bool:
        """Whether its Actions are spent on its first effect, and not on paying for it."""
        return self.actions > 0 and not self.pay

    @cached_property
    def must_do(self) -> tuple[Effect, ...]:
        return uncertain((*self.pay, *self.use))

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return tuple(self.walk())

    @cached_property
    def label(self) -> str:
        return self.offer(OWNER)

    def offer(self, voice: Voice) -> str:
        """The price and the effect, as they read after "may"."""
        price = [spending(self.actions)] if self.actions else []
        price += [offered([effect], voice, "you") for effect in self.pay]
        deed = offered(self.use, voice, "you")
        return f"{joined(price)} to {deed}" if price else deed

    def say(self, voice: Voice) -> str:
        user = voice.person(self.who).name
        if self.who == "each":
            user, voice = "either player", THAT_PLAYER
        elif self.who == "opponent":
            voice = Voice(voice.opponent, voice.you)
        condition = f"if {self.condition.say(voice)}, " if self.condition else ""
        return f"{how_often(self.once_per)}{condition}{user} may {self.offer(voice)}"


class When(Ability):
    """A triggered ability. With `who: each`, "you" is the player who set it off."""

    word = "when"
    example = "{when: before_turn, do: [{damage: 2}]}"

    when: Moment
    do: SomeEffects
    cards: Filter = Field(EVERY_CARD, description="For `play`: the cards. The one played is `it`.")
    with_action: bool = Field(False, description="For `play`: only if an Action was spent on it.")
    optional: bool = Field(False, description="The player may pass, and keep a `once_per` use.")
    once_per: OncePer = None

    @cached_property
    def footprint(self) -> tuple[set[str], set[str]]:
        """The zones that it heeds and stirs. All heed play, which their own card might leave."""
        words = list(self.walk())
        heeded = {"play"}.union(*(word.heeds() for word in words))
        return heeded, set().union(*(word.stirs() for word in words))

    def moment(self, voice: Voice) -> str:
        person = voice.person(self.who)
        turns = "each player's turn" if self.who == "each" else f"each of {person.possessive} turns"
        if self.who == "each":
            person = person._replace(name="a player")
        plays = f"{person.does('spend')} an Action to play" if self.with_action else ""
        return {
            "game_start": "when the game starts with this as your starting Character",
            "before_turn": f"as {turns} begins",
            "end_of_turn": f"as {turns} ends",
            "play": f"when {plays or person.does('play')} {a(self.cards.noun(many=False))}",
            "draw": f"each time {person.does('draw')} one or more cards",
        }[self.when]

    def outcome(self, voice: Voice) -> str:
        if self.who == "each":
            voice = THAT_PLAYER
        elif self.who == "opponent":
            voice = voice.again("opponent")._replace(explicit=True)
        after = voice.again("you") if self.who == "each" and self.condition else voice
        deed = told(self.do, after)
        if self.optional:
            deed = f"{after.you.name} may {offered(self.do, after, 'you')}"
        return f"if {self.condition.say(voice)}, {deed}" if self.condition else deed

    def say(self, voice: Voice) -> str:
        return f"{how_often(self.once_per)}{self.moment(voice)}, {self.outcome(voice)}"
