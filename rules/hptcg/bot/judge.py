"""How good a sketch is for a seat. The unit is one point of damage."""

from collections.abc import Callable
from copy import copy
from math import log
from typing import NamedTuple

from rules.hptcg.bot.rates import outright, prize, rate, reserves, standing_damage
from rules.hptcg.bot.sketch import Piece, Race, Side, Sketch
from rules.hptcg.language.goals import DealDamage

WON = 1000.0
# For a win or loss that only a card not yet seen could stop.
ALL_BUT_WON = 60.0
LONGEST_OUTLOOK = 7.0
# What a deck loses each turn to draws and Spells.
USUAL_WEAR = 3.0
# An unseen card is taken to be like those seen so far, and like this many of the usual worth.
USUAL_CARD = 3.5
USUAL_CARDS_ASSUMED = 4
# A card in hand counts for this share of what it would do, and each further card for less.
FIRST_IN_HAND = 0.6
NEXT_IN_HAND = 0.86
POWER_A_TURN = 0.6
# The other player's hand is a guess, and they may never find the Actions to play it.
THEIR_HAND = 0.35
# The most of a Prize that counts before its Match is won.
UNFINISHED_CLAIM = 0.8

Promise = Callable[[Piece], float]


class _Table(NamedTuple):
    """What one side has in play."""

    # Held so that no other tuple can take its id.
    pieces: tuple[Piece, ...]
    power: int
    types: frozenset[str]
    worth: float
    threat: float


class Judge:
    """Judges sketches that follow from `now`, as `seat` sees it.

    `promise` says what playing a card would gain.
    """

    def __init__(self, now: Sketch, seat: int, promise: Promise) -> None:
        self.now = now
        self.seat = seat
        self.promise = promise
        self.counts_lethal = False
        # Gives a sketch as it will be once what is bound to happen has happened.
        self.foresee: Callable[[Sketch], Sketch] | None = None
        self._rates: dict[tuple[int, str], float] = {}
        # Sketches share the zones that they have not changed, so these go by a zone's identity.
        self._tables: dict[tuple[int, int], _Table] = {}
        self._hands: dict[tuple[object, ...], tuple[tuple[Piece, ...], float]] = {}
        lives = [
            side.deck / (USUAL_WEAR + threat(other)) for side, other in (now.sides, now.sides[::-1])
        ]
        # The turns for which a card in play can be expected to work.
        self.outlook = min(*lives, LONGEST_OUTLOOK)
        self._life_scale = 8 + (now.sides[0].deck + now.sides[1].deck) / 2
        self._power_wanted = [_power_wanted(side) for side in now.sides]
        self._unseen = [USUAL_CARD, USUAL_CARD]
        self._unseen[seat] = self._average_card(seat)

    def with_promise(self, promise: Promise, *, counts_lethal: bool) -> "Judge":
        other = copy(self)
        other.promise, other.counts_lethal, other._hands = promise, counts_lethal, {}
        return other

    def _average_card(self, seat: int) -> float:
        """A deck of weak cards is not worth drawing from, since each draw costs a life."""
        side = self.now.sides[seat]
        power = side.power()[0]
        lesson = self.power_worth(seat, power + 1) - self.power_worth(seat, power)
        seen = [piece for piece in (*side.hand, *side.play, *side.discard) if not piece.starting]
        total = USUAL_CARD * USUAL_CARDS_ASSUMED
        for piece in seen:
            if piece.card.provides:
                total += lesson
            else:
                total += (piece.card.damage or 0) * self.outlook + outright(piece.card)
        return total / (len(seen) + USUAL_CARDS_ASSUMED)

    def score(self, sketch: Sketch, seat: int) -> float:
        if self.foresee:
            sketch = self.foresee(sketch)
        mine, theirs = sketch.sides[seat], sketch.sides[1 - seat]
        score = self._standing(mine, seat) - self._standing(theirs, 1 - seat)
        if race := sketch.race:
            score += prize(race.card) * (_claim(race, seat, mine) - _claim(race, 1 - seat, theirs))
        if mine.deck <= 0 < self.now.sides[seat].deck:
            return score - WON
        if theirs.deck <= 0:
            return score + WON
        return score + self._next_turns(mine, theirs, seat) if self.counts_lethal else score

    def _next_turns(self, mine: Side, theirs: Side, seat: int) -> float:
        """They draw, their Creatures strike, I draw, mine strike: who runs out first?"""
        if theirs.deck <= 1:
            return 2 * ALL_BUT_WON
        if mine.deck <= 1 + max(self._table(theirs, 1 - seat).threat - mine.shield, 0):
            return -ALL_BUT_WON
        return ALL_BUT_WON / 4 if theirs.deck <= 1 + self._table(mine, seat).threat else 0

    def _table(self, side: Side, seat: int) -> _Table:
        key = seat, id(side.play)
        if key not in self._tables:
            power, types = side.power()
            worth = self.power_worth(seat, power) + 0.1 * self.outlook * len(types)
            working = [piece for piece in side.play if piece.health or piece.card.abilities]
            worth += sum(map(self.worth_in_play, working))
            damage = sum([standing_damage(piece.card) for piece in working])
            self._tables[key] = _Table(side.play, power, frozenset(types), worth, damage)
        return self._tables[key]

    def _standing(self, side: Side, seat: int) -> float:
        table = self._table(side, seat)
        key = seat, id(side.hand), side.unknown, table.power, table.types
        if key not in self._hands:
            worth = self._hand_worth(side, seat, table.power, table.types)
            self._hands[key] = side.hand, worth * (1 if seat == self.seat else THEIR_HAND)
        # The last cards of a deck matter more than the first.
        life = self._life_scale * log(8 + max(side.deck, 0))
        return life + side.credit + side.shield + table.worth + self._hands[key][1]

    def power_worth(self, seat: int, power: int) -> float:
        wanted = self._power_wanted[seat]
        spare = min(max(power - wanted, 0), 3)
        return POWER_A_TURN * self.outlook * (min(power, wanted) + 0.25 * spare)

    def worth_in_play(self, piece: Piece) -> float:
        """Apart from its Power."""
        card, key = piece.card, (piece.owner, piece.key)
        if key not in self._rates:
            rates = (rate(ability, piece.owner, self.now) for ability in card.abilities)
            self._rates[key] = sum(rates) + (card.damage or 0)
        each_turn = self._rates[key]
        if card.type == "Creature":
            each_turn *= 0.8 + 0.04 * min(piece.health, 5)
        saved = 0 if piece.used else reserves(card) * min(1, self.outlook / 3)
        return each_turn * self.outlook * piece.unsolved + saved

    def _hand_worth(self, side: Side, seat: int, power: int, types: frozenset[str]) -> float:
        cards = []
        for piece in side.hand:
            worth = self.promise(piece)
            if piece.cost:
                worth *= 0.75 ** max(piece.cost - power, 0)
                worth *= 1 if piece.card.lesson in types else 0.45
            cards.append((worth, 1.0))
        if side.unknown:
            cards.append((self._unseen[seat], side.unknown))
        total, weight = 0.0, FIRST_IN_HAND * min(1, self.outlook / 2 + 0.25)
        decay = min(NEXT_IN_HAND, 0.5 + self.outlook / 10)
        for worth, count in sorted(cards, reverse=True):
            total += worth * weight * (1 - decay**count) / (1 - decay)
            weight *= decay**count
        return total


def _power_wanted(side: Side) -> int:
    """Enough for the hand, and for most of what the deck has shown."""
    costs = sorted(piece.card.cost or 0 for piece in (*side.hand, *side.play, *side.discard))
    usual = costs[len(costs) * 9 // 10] if costs else 0
    return min(max(6, usual, *(piece.cost for piece in side.hand)), 10)


def threat(side: Side) -> float:
    """The damage that this side does each turn without spending an Action."""
    return sum([standing_damage(piece.card) for piece in side.play])


def _claim(race: Race, seat: int, side: Side) -> float:
    """How much of a Match's Prize this side can count on, from 0 to 1."""
    share, goal = race.shares[seat], race.card.goal
    if max(race.shares) >= 1:
        return share >= 1
    if isinstance(goal, DealDamage):
        share += threat(side) / goal.target
    return UNFINISHED_CLAIM * min(share, 1)
