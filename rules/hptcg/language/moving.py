"""Effects that move cards."""

from functools import cached_property
from typing import Literal, Self

from pydantic import Field, model_validator

from rules.hptcg.duel import Duel
from rules.hptcg.language.base import Check, Effect
from rules.hptcg.language.english import Clause, Voice
from rules.hptcg.language.filters import Reference
from rules.hptcg.language.selectors import (
    Allowed,
    Cards,
    Selection,
    phrase,
    referents,
)
from rules.hptcg.play import zones
from rules.hptcg.play.legality import why_not_put
from rules.hptcg.play.progress import count_discards
from rules.hptcg.play.questions import About, Intent, Topic
from rules.hptcg.play.zones import Destination
from rules.hptcg.state import Run


def _from_the_top(about: About) -> About:
    def topic() -> Topic:
        plain = about()
        return plain._replace(prompt=f"{plain.prompt} The first that you pick is drawn first.")

    return topic


class Transfer(Effect):
    """Moves cards. They become `it`. A starting Character never moves."""

    @cached_property
    def cards(self) -> Cards | Reference:
        raise NotImplementedError

    @property
    def destination(self) -> Destination:
        raise NotImplementedError

    @cached_property
    def origins(self) -> tuple[str, ...]:
        return self.cards.zones if isinstance(self.cards, Cards) else ("play",)

    def allowed(self, duel: Duel, run: Run) -> Allowed | None:
        if "play" not in self.origins and "those" not in self.origins:
            return None
        starting = (duel.sides[0].starting, duel.sides[1].starting)
        return lambda card: card not in starting

    def can(self, duel: Duel, run: Run, check: Check) -> bool:
        cards, allowed = self.cards, self.allowed(duel, run)
        if isinstance(cards, str):
            return cards == "it" or any(
                not allowed or allowed(card) for card in referents(cards, duel, run)
            )
        found = cards.enough(duel, run, self.actor(run), check, allowed)
        check.claimed.update(found or ())
        return found is not None

    def is_certain(self) -> bool:
        cards = self.cards
        if isinstance(cards, str):
            return cards == "it"
        return not cards.needed and self.destination != "play"

    def is_secret(self, duel: Duel, run: Run) -> bool:
        cards = self.cards
        if not isinstance(cards, Cards) or not (cards.narrows or self.destination == "play"):
            return False
        return cards.hidden(duel, run, self.actor(run))

    @cached_property
    def _purpose(self) -> tuple[str, Intent]:
        if self.destination == "play":
            return "play", "help"
        if "discard" in self.origins:
            return ("return" if self.destination == "hand" else "heal"), "help"
        if self.origins == ("those",) and self.destination != "discard":
            return ("return" if self.destination == "hand" else "arrange"), "help"
        return ("discard" if self.destination == "discard" else "return"), "harm"

    def do(self, duel: Duel, run: Run) -> None:
        actor, to, allowed = self.actor(run), self.destination, self.allowed(duel, run)
        if isinstance(self.cards, Cards):
            about = self.about(duel, run, *self._purpose)
            ordered = to in ("top", "bottom") and not self.cards.single
            about = _from_the_top(about) if ordered else about
            cards = self.cards.choose(
                duel, run, actor, about, allowed, ordered=ordered, by_face=to == "play"
            )
        else:
            cards = referents(self.cards, duel, run)
            cards = list(filter(allowed, cards)) if allowed else cards
        cards = [card for card in cards if card not in duel.state.resolving]
        if to == "discard":
            cards = zones.discard_order(duel, cards)
            count_discards(duel, actor, run.source, cards)
        zones.move(duel, run, actor, cards, to)
        run.it = cards

    def stirs(self) -> set[str]:
        # A card that removes only itself takes nothing from the others.
        return set() if self.cards == "this" else {*self.origins, self.destination}

    def _clause(self, voice: Voice, verb: str, rest: str) -> Clause:
        cards = self.cards
        if isinstance(cards, Cards):
            theirs = cards.whose not in (None, "any", self.who)
            chooser = voice.person(self.who) if theirs else None
            return Clause(verb, rest + cards.proviso(chooser), cards.optional)
        return Clause(verb, rest)


class Discard(Transfer):
    """Discards cards, which become `it`. A starting Character is never among them."""

    word = "discard"
    example = "{discard: {count: 2, from: hand}, who: opponent}"

    discard: Selection

    @cached_property
    def cards(self) -> Cards | Reference:
        return self.discard

    @property
    def destination(self) -> Destination:
        return "discard"

    def clause(self, voice: Voice) -> Clause:
        return self._clause(voice, "discard", phrase(self.discard, voice, self.who, "from"))

    def say(self, voice: Voice) -> str:
        # It makes no difference who does it.
        return self.bare(voice) if self.discard == "this" else super().say(voice)


class Move(Transfer):
    """Moves cards to a zone of their owner's. They become `it`. `deck` shuffles them in."""

    word = "move"
    example = "{move: {up_to: 2, type: Lesson, from: discard}, to: hand}"

    move: Selection
    to: Literal["hand", "play", "deck", "top", "bottom"]
    replacing: bool = Field(False, description="An Adventure or Match may oust the one in play.")

    @model_validator(mode="after")
    def _goes_somewhere(self) -> Self:
        if self.move != "it" and self.to in self.origins:
            raise ValueError(f"The cards are already in {self.to}")
        return self

    @cached_property
    def cards(self) -> Cards | Reference:
        return self.move

    @property
    def destination(self) -> Destination:
        return self.to

    def allowed(self, duel: Duel, run: Run) -> Allowed | None:
        if self.to != "play":
            return super().allowed(duel, run)
        return self._playable(duel, run)

    def has_nothing_to_play(self, duel: Duel, run: Run) -> bool:
        """Whether it would play cards from the hand, but none of them may be played."""
        if self.to != "play" or not isinstance(self.move, Cards) or self.origins != ("hand",):
            return False
        return not any(map(self._playable(duel, run), self.move.find(duel, run, self.actor(run))))

    def _playable(self, duel: Duel, run: Run) -> Allowed:
        actor = self.actor(run)
        return lambda card: (
            duel.zone_of(card) != "play"
            and not why_not_put(
                duel, actor, card, with_action=run.with_action, replacing=self.replacing
            )
        )

    def can(self, duel: Duel, run: Run, check: Check) -> bool:
        cards = self.move
        if self.to == "play" and isinstance(cards, Cards) and cards.zones == ("discard",):
            allowed = self._playable(duel, run)
            if cards.takes_all and not all(map(allowed, cards.find(duel, run, self.actor(run)))):
                return False
        return super().can(duel, run, check)

    def clause(self, voice: Voice) -> Clause:
        cards = self.move
        what = phrase(cards, voice, self.who, "from")
        many = isinstance(cards, Cards) and not cards.single
        if not isinstance(cards, Cards):
            known = voice.its if cards == "it" else None
            owner = voice.whose(known, self.who) if known else "its owner's"
        elif cards.whose == "any":
            owner = "their owners'" if many else "its owner's"
        else:
            owner = voice.person(cards.whose or self.who).own
        many_places = "s" if owner == "their owners'" else ""
        order = ", in any order" if many else ""
        ousting = (
            ", even if it must replace another (which earns nothing)" if self.replacing else ""
        )
        if self.to == "hand" and self.origins == ("play",) and cards != "it":
            return self._clause(voice, "return", f"{what} to {owner} hand{many_places}")
        verb, where = {
            "hand": ("put", f"into {owner} hand{many_places}"),
            "play": ("put", f"into play{ousting}"),
            "deck": ("shuffle", f"back into {owner} deck{many_places}"),
            "top": ("put", f"on top of {owner} deck{many_places}{order}"),
            "bottom": ("put", f"at the bottom of {owner} deck{many_places}{order}"),
        }[self.to]
        return self._clause(voice, verb, f"{what} {where}")
