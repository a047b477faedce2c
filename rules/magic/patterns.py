"""The poker hands that make spells, and how to find them in a hand."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle
from typing import Annotated, NamedTuple

import msgspec
from pydantic import Field, StrictBool, field_validator

from rules.core.language import BaseWord

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
ACE_LOW, ACE_HIGH = 1, 14
MIN_SIZE, MAX_SIZE = 2, 7
# As a set of ranks, in which bit n stands for rank n.
ANY_RANK = -1
Size = Annotated[int, Field(strict=True, ge=MIN_SIZE, le=MAX_SIZE)]


class Pip(NamedTuple):
    """A card as a poker player sees it: 2 to 14, and H, C, D or S. A joker is None instead."""

    rank: int
    suit: str


def pip(rank: str, suit: str) -> Pip:
    return Pip(RANKS.index(rank) + 2, suit)


class Tally(msgspec.Struct, gc=False):
    """Enough about a hand to rule out most patterns without a search."""

    jokers: int
    # Cards whose rank an earlier card has.
    repeats: int
    longest_suit: int
    # Bit n is set if the hand holds rank n.
    ranks: int
    # Likewise, if it holds more than one.
    repeated: int


def tally(hand: Sequence[Pip | None]) -> Tally:
    suits, ranks, repeated = "", 0, 0
    for card in hand:
        if card:
            suits += card.suit
            repeated |= ranks & 1 << card.rank
            ranks |= 1 << card.rank
    jokers, repeats = len(hand) - len(suits), len(suits) - ranks.bit_count()
    return Tally(jokers, repeats, max(map(suits.count, "HCDS")), ranks, repeated)


class Pattern(BaseWord):
    @property
    def size(self) -> int:
        raise NotImplementedError

    def useful_ranks(self, hand: Tally) -> int:
        """The ranks that may have a part in it, as bits. 0 only if the hand cannot make it."""
        raise NotImplementedError

    def admits(self, pips: Sequence[Pip]) -> bool:
        """Whether jokers could complete these cards, of which there are 1 to `size`."""
        raise NotImplementedError

    def say(self) -> str:
        raise NotImplementedError

    def sample(self) -> list[str]:
        """The names of some cards that make it."""
        raise NotImplementedError

    def sets_in(self, hand: Sequence[Pip | None], ranks: int) -> Iterator[tuple[int, ...]]:
        """Every set of jokers and cards of these ranks that makes it, as positions in the hand."""
        useful = [
            (place, card) for place, card in enumerate(hand) if not card or ranks >> card.rank & 1
        ]
        return self._completed(useful, (), (), self.size)

    def _completed(
        self,
        left: Sequence[tuple[int, Pip | None]],
        taken: tuple[int, ...],
        pips: tuple[Pip, ...],
        short: int,
    ) -> Iterator[tuple[int, ...]]:
        for number in range(len(left) - short + 1):
            place, card = left[number]
            more = (*pips, card) if card else pips
            if card and pips and not self.admits(more):
                continue
            if short == 1:
                yield (*taken, place)
            else:
                yield from self._completed(left[number + 1 :], (*taken, place), more, short - 1)


def _one_suit(pips: Sequence[Pip]) -> bool:
    return len({card.suit for card in pips}) == 1


class Groups(Pattern):
    """Groups of cards of one rank, each group of a different rank."""

    word = "groups"
    example = "{groups: [3, 2]}"

    groups: Annotated[
        tuple[Annotated[int, Field(strict=True, ge=MIN_SIZE, le=4)], ...], Field(min_length=1)
    ]

    @field_validator("groups")
    @classmethod
    def _largest_first(cls, groups: tuple[int, ...]) -> tuple[int, ...]:
        if sum(groups) > MAX_SIZE:
            raise ValueError(f"A spell may take at most {MAX_SIZE} cards")
        return tuple(sorted(groups, reverse=True))

    @property
    def size(self) -> int:
        return sum(self.groups)

    def useful_ranks(self, hand: Tally) -> int:
        groups = self.groups
        if hand.repeats + hand.jokers < sum(groups) - len(groups):
            return 0
        if hand.jokers:
            return ANY_RANK
        return hand.repeated if hand.repeated.bit_count() >= len(groups) else 0

    def admits(self, pips: Sequence[Pip]) -> bool:
        ranks = [card.rank for card in pips]
        distinct = set(ranks)
        if len(distinct) > len(self.groups):
            return False
        if len(pips) <= self.groups[-1]:
            return True
        counts = sorted(map(ranks.count, distinct), reverse=True)
        return all(map(int.__le__, counts, self.groups))

    def say(self) -> str:
        first, *rest = self.groups
        others = (f" and {count} of {which}" for count, which in zip(rest, _OTHERS, strict=False))
        return f"{first} cards of one rank{''.join(others)}"

    def sample(self) -> list[str]:
        groups = zip("7Q3", self.groups, strict=False)
        return [rank + suit for rank, count in groups for suit in "HSDC"[:count]]


_OTHERS = ("another", "a third")


@lru_cache(1 << 14)
def _in_runs(ranks: int, length: int, jokers: int) -> int:
    """The ranks of every run that the jokers could complete."""
    ranks |= (ranks >> ACE_HIGH) << ACE_LOW
    useful = 0
    for low in range(ACE_LOW, ACE_HIGH + 2 - length):
        run = ((1 << length) - 1) << low
        if (ranks & run).bit_count() + jokers >= length:
            useful |= run
    return useful | (useful >> ACE_LOW & 1) << ACE_HIGH


class Straight(Pattern):
    """Cards whose ranks run on. An Ace is high or low, with no wrap-around."""

    word = "straight"
    example = "{straight: 5, same_suit: true}"

    straight: Size
    same_suit: StrictBool = False

    @property
    def size(self) -> int:
        return self.straight

    def useful_ranks(self, hand: Tally) -> int:
        if self.same_suit and hand.longest_suit + hand.jokers < self.straight:
            return 0
        return _in_runs(hand.ranks, self.straight, hand.jokers)

    def admits(self, pips: Sequence[Pip]) -> bool:
        ranks = {card.rank for card in pips}
        if len(ranks) < len(pips) or (self.same_suit and not _one_suit(pips)):
            return False
        if max(ranks) - min(ranks) < self.straight:
            return True
        return ACE_HIGH in ranks and max(ranks - {ACE_HIGH}) - ACE_LOW < self.straight

    def say(self) -> str:
        return f"{self.size} cards {'of one suit ' if self.same_suit else ''}in a row"

    def sample(self) -> list[str]:
        suits = cycle("S" if self.same_suit else "CHSD")
        return [rank + next(suits) for rank in RANKS[3 : 3 + self.size]]


class Flush(Pattern):
    """Cards of one suit."""

    word = "flush"
    example = "{flush: 5}"

    flush: Size

    @property
    def size(self) -> int:
        return self.flush

    def useful_ranks(self, hand: Tally) -> int:
        return ANY_RANK if hand.longest_suit + hand.jokers >= self.flush else 0

    def admits(self, pips: Sequence[Pip]) -> bool:
        return _one_suit(pips)

    def say(self) -> str:
        return f"{self.size} cards of one suit"

    def sample(self) -> list[str]:
        return [f"{rank}D" for rank in "2479JKA"[: self.size]]
