"""What things are worth to each player of an imagined duel at this moment, in points of damage."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from rules.hptcg.bot.hard.weights import Weights
from rules.hptcg.bot.rates import prize
from rules.hptcg.duel import Duel
from rules.hptcg.language.filters import Filter
from rules.hptcg.language.goals import DealDamage
from rules.hptcg.play import measures

if TYPE_CHECKING:
    from rules.hptcg.bot.hard.notes import Note

# For a blow that ends the game.
DECISIVE = 50.0
# For a card that counts towards an Adventure's solution or a Match's Prize.
TOWARDS_A_GOAL = 1.6


class Makeup(NamedTuple):
    """What a player knows of their own deck."""

    power_wanted: int
    # The damage that its average card does.
    punch: float

    @classmethod
    def of(cls, notes: Sequence[Note]) -> Makeup:
        costs = sorted(note.cost for note in notes if note.cost) or [0]
        return cls(costs[len(costs) * 9 // 10], sum(note.punch for note in notes) / len(notes))


class Market:
    """One player's prices. `other` holds their opponent's."""

    other: Market
    # The rest are set by `refresh`.
    deck: int
    threat: int
    power: int
    types: dict[str, int]
    # The turns that the duel has left in it, and the worth of one card of the deck.
    turns: float
    life: float

    def __init__(
        self, duel: Duel, seat: int, notes: list[Note], makeup: Makeup, weights: Weights
    ) -> None:
        self.duel = duel
        self.seat = seat
        self.side = duel.sides[seat]
        # By card number.
        self.notes = notes
        self.makeup = makeup
        self.weights = weights
        self._card: float | None = None

    def refresh(self) -> None:
        """Bring both players' prices up to date."""
        other, weights, notes = self.other, self.weights, self.notes
        for each in (self, other):
            each.deck = len(each.side.deck)
            each.threat = sum([notes[card].strike for card in each.side.play])
            each.types = measures.power(each.duel, each.seat)
            each.power = sum(each.types.values())
            each._card = None
        mine = self.deck / (weights.wear + other.threat)
        theirs = other.deck / (weights.wear + self.threat)
        self.turns = other.turns = min(mine, theirs, weights.horizon)
        lag = weights.behind * (theirs - mine) / (theirs + mine + 1)
        self.life = 1 + weights.scarcity / (self.deck + 2) + lag
        other.life = 1 + weights.scarcity / (other.deck + 2) - lag
        for card in self.duel.state.progress:
            if type(goal := notes[card].card.goal) is DealDamage:
                stake = prize(notes[card].card) / goal.target
                self.life += stake
                other.life += stake

    def harm(self, amount: float) -> float:
        """What it costs to lose cards from the deck. The last one goes at the next draw."""
        if amount >= self.deck - 1 and amount > 0:
            return DECISIVE * (2 if amount >= self.deck else 1)
        return amount * self.life

    def card(self) -> float:
        """One more unknown card in the hand."""
        if self._card is None:
            weights, hand, notes = self.weights, self.side.hand, self.notes
            power = self.power
            ready = sum([0 < notes[card].cost <= power for card in hand])
            self._card = (
                weights.card
                + weights.card_early * self.turns
                + weights.card_quality * self.makeup.punch
                + weights.card_idle / (1 + ready)
                - weights.card_held * min(len(hand), 8)
            )
        return self._card

    def more_power(self, amount: int, lesson: str | None = None) -> float:
        weights, power, types, notes = self.weights, self.power, self.types, self.notes
        short = self.makeup.power_wanted - power
        worth = weights.power + weights.power_early * self.turns
        if short > 0:
            worth += weights.power_short * self.turns * min(amount, short) * (2 + short) / 4
        is_new = lesson is not None and lesson not in types
        unlocked = weights.new_type if is_new else 0.0
        reach = weights.unlocks_next + weights.unlocks_now * (self.duel.state.actions > 1)
        for card in self.side.hand:
            note = notes[card]
            if note.cost > power + amount:
                unlocked += weights.unlocks_later * amount / (note.cost - power)
            elif note.cost > power:
                unlocked += reach if note.lesson in types or note.lesson == lesson else 0
            elif is_new and note.cost and note.lesson == lesson:
                unlocked += reach
        return worth + unlocked * min(self.turns / 3, 1)

    def less_power(self) -> float:
        weights = self.weights
        spare = self.power - self.makeup.power_wanted
        share = 1 if spare <= 0 else 0.5**spare
        return weights.loss + weights.loss_short * self.turns * share

    def standing(self, note: Note) -> float:
        """What a card in play will do for the rest of the game, apart from its Power."""
        weights, turns = self.weights, self.turns
        worth = note.standing * weights.standing * turns
        if note.strike:
            worth += note.strike * (weights.striker * turns + weights.striker_once)
            worth += weights.health * min(note.health, 5)
        return worth * weights.unsolved if note.type == "Adventure" else worth

    def in_play(self, card: int) -> float:
        note = self.notes[card]
        worth = self.standing(note) if note.strike or note.standing else 0.0
        if note.power:
            is_last = self.types.get(note.gives or "", 0) <= note.power
            worth += note.power * self.less_power() + self.weights.new_type * is_last
        return worth

    def in_hand(self, card: int) -> float:
        note = self.notes[card]
        if note.type == "Lesson":
            return self.more_power(1, note.gives) * 0.7
        worth = max(self.gain(note), 1) * 0.8 ** max(note.cost - self.power, 0)
        return worth / 2 if note.cost and note.lesson not in self.types else worth

    def gain(self, note: Note) -> float:
        """For playing a card now."""
        worth = note.effect(self) if note.effect else 0.0
        if note.type == "Spell":
            return worth * (1 - self.weights.patience * self.turns)
        power = note.power
        if note.replaces:
            notes = self.notes
            for card in self.side.play:
                if note.replaces in notes[card].card.keywords:
                    power -= notes[card].power
                    worth -= self.standing(notes[card]) + 1
        if power > 0:
            worth += self.more_power(power, note.gives)
        elif power:
            worth += power * self.less_power()
        if note.type == "Lesson":
            return worth
        bias: float = getattr(self.weights, note.bias) if note.bias else 0.0
        return worth + self.standing(note) + bias

    def on_table(self, kind: Filter) -> list[int]:
        """The cards in play of a kind, without the starting Character, which is first."""
        return kind.among(self.duel, self.side.play[1:])

    def health_left(self, card: int) -> int:
        return self.notes[card].health - self.duel.state.counters.get(card, 0)

    def wound(self, card: int, amount: float) -> float:
        """What it costs to have a Creature damaged."""
        left = self.health_left(card)
        if amount < left:
            return 0.2 * self.in_play(card) * amount / left
        return self.in_play(card) * self.weights.removal - self.weights.overkill * (amount - left)
