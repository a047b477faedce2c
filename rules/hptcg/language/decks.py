"""Effects that fetch cards from a deck or a discard pile."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.language import Number, OneOf, Positive
from rules.hptcg.duel import Duel
from rules.hptcg.language.amounts import measure
from rules.hptcg.language.base import Amount, Check, Effect
from rules.hptcg.language.english import Clause, Voice, a, capital
from rules.hptcg.language.filters import Filter
from rules.hptcg.language.selectors import (
    Quantity,
    value_of,
)
from rules.hptcg.play import questions, zones
from rules.hptcg.play.legality import why_not_put
from rules.hptcg.state import Run


class Draw(Effect):
    """Draws cards. With `any` or `up_to`, the player names the number first."""

    word = "draw"
    example = "{draw: 3}"

    draw: Annotated[int | Amount | Literal["any"], OneOf(Amount, Number | Literal["any"])]
    up_to: bool = Field(False, description="The player may draw fewer.")
    in_all: bool = Field(False, description="Draw until the hand holds this many.")

    def do(self, duel: Duel, run: Run) -> None:
        seat = self.actor(run)
        side = duel.sides[seat]
        count = len(side.deck) if isinstance(self.draw, str) else value_of(self.draw, duel, run)
        count -= len(side.hand) if self.in_all else 0
        if self.up_to or self.draw == "any":
            count = questions.number(duel, seat, self.about(duel, run, "draw", "help"), count)
        zones.draw(duel, seat, count, run.source)

    def heeds(self) -> set[str]:
        return {"hand"} if self.in_all else set()

    def stirs(self) -> set[str]:
        return {"hand", "deck"}

    def clause(self, voice: Voice) -> Clause:
        if isinstance(self.draw, str):
            return Clause("draw", "any number of cards", optional=True)
        cards = measure(self.draw, "cards", voice, self.who)
        if self.in_all:
            return Clause("draw", f"until {voice.person(self.who).own} hand holds {cards}")
        return Clause("draw", f"up to {cards}" if self.up_to else cards)


class Search(Effect):
    """The player may take cards of a kind from their deck, and then shuffles it."""

    word = "search"
    example = "{search: {type: Lesson}, up_to: 2}"

    search: Filter
    up_to: Quantity = Field(1, description="The most that may be taken.")
    to: Literal["hand", "play"] = Field("hand", description="A card of a stated kind is shown.")
    must_find: bool = Field(False, description="The player may not take fewer.")

    def do(self, duel: Duel, run: Run) -> None:
        seat, most = self.actor(run), value_of(self.up_to, duel, run)
        deck = duel.by_name(duel.sides[seat].deck)
        found = self.search.among(duel, deck)
        if self.to == "play":
            found = [card for card in found if not why_not_put(duel, seat, card, with_action=False)]
        topic = self.about(duel, run, "search", "help")
        least = most if self.must_find else 0
        duel.state.revocable = False
        cards = questions.pick(
            duel, seat, lambda: topic()._replace(shown=deck), found, least, most, secret=bool(deck)
        )
        zones.stop_showing(duel, run)
        run.those, run.seen_by = cards, [0, 1] if self.search.narrows else [seat]
        run.with_action = False
        zones.move(duel, run, seat, cards, self.to)
        run.it = cards
        zones.shuffle(duel, seat, run.source)

    def stirs(self) -> set[str]:
        return {self.to, "deck"}

    def clause(self, voice: Voice) -> Clause:
        own, single = voice.person(self.who).own, self.up_to == 1
        noun, them = self.search.noun(many=not single), "it" if single else "them"
        number = self.up_to if isinstance(self.up_to, int) else "that many"
        most = f"{number}" if self.must_find else f"up to {number}"
        wanted = a(noun) if single else f"{most} {noun}"
        show = f"<show> {them}, " if self.search.narrows and self.to == "hand" else ""
        place = f"{own} hand" if self.to == "hand" else "play"
        return Clause(
            "search",
            f"{own} deck for {wanted}, {show}<put> {them} into {place} and <shuffle>",
            optional=single and not self.must_find,
        )

    def say(self, voice: Voice) -> str:
        text = super().say(voice)
        if not self.clause(voice).optional:
            return text
        finding = " and put ".join(text.removesuffix(" and shuffle").rsplit(", put ", 1))
        shuffles = Clause("shuffle", "either way").said_of(voice.person(self.who).pronoun)
        return f"{finding}. {capital(shuffles)}"


class Shuffle(Effect):
    """The player shuffles their deck."""

    word = "shuffle"
    example = "{shuffle: deck, who: opponent}"

    shuffle: Literal["deck"]

    def do(self, duel: Duel, run: Run) -> None:
        zones.stop_showing(duel, run)
        zones.shuffle(duel, self.actor(run), run.source)

    def clause(self, voice: Voice) -> Clause:
        return Clause("shuffle", f"{voice.person(self.who).own} deck")


class Trade(Effect):
    """Swaps cards in the hand for cards that were already in the discard pile."""

    word = "trade"
    example = "{trade: 2, take: 1, cards: {needs: Charms}}"

    trade: Positive
    take: Positive = Field(description="How many come back.")
    cards: Filter = Field(description="What they must be.")

    def _piles(self, duel: Duel, run: Run) -> tuple[list[int], list[int]]:
        side = duel.sides[self.actor(run)]
        hand = [card for card in side.hand if card != run.source.card]
        return hand, self.cards.among(duel, side.discard)

    def can(self, duel: Duel, run: Run, check: Check) -> bool:
        hand, wanted = self._piles(duel, run)
        return len(set(hand) - check.claimed) >= self.trade and len(wanted) >= self.take

    def do(self, duel: Duel, run: Run) -> None:
        seat, (hand, wanted) = self.actor(run), self._piles(duel, run)
        give = self.about(duel, run, "discard", "harm")
        take = self.about(duel, run, "return", "help")
        giving, taking = f"Choose {self.trade} to discard.", f"Choose {self.take} to take back."
        given = questions.pick(
            duel, seat, lambda: give()._replace(prompt=giving), hand, self.trade, self.trade
        )
        taken = questions.pick(
            duel, seat, lambda: take()._replace(prompt=taking), wanted, self.take, self.take
        )
        zones.move(duel, run, seat, given, "discard")
        zones.move(duel, run, seat, taken, "hand")

    def heeds(self) -> set[str]:
        return {"hand", "discard"}

    def stirs(self) -> set[str]:
        return self.heeds()

    def clause(self, voice: Voice) -> Clause:
        own, noun = voice.person(self.who).own, self.cards.noun(many=True)
        given = measure(self.trade, "cards", voice, self.who)
        return Clause("swap", f"{given} in {own} hand for {self.take} of {own} discarded {noun}")
