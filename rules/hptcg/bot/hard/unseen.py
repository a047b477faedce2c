"""Guesses the cards that a seat cannot see, from its own list and from what has been shown."""

import random
from collections import ChainMap, Counter
from collections.abc import Sequence
from typing import get_args

from rules.core.cards import DeckList, Definition
from rules.hptcg.language.base import Lesson
from rules.hptcg.language.card import Card, Library

LESSONS: tuple[str, ...] = get_args(Lesson)
# How many shown cards it takes to trust them as much as the plain deck that is assumed at first.
PLAIN_CARDS_ASSUMED = 8
# The plain deck: Lessons, and Spells and Creatures of the usual strength for their cost.
_PLAIN: dict[str, tuple[int, Definition]] = {
    "Lesson": (8, {"type": "Lesson"}),
    "Jinx": (3, {"type": "Spell", "cost": 3, "effect": [{"damage": 3}]}),
    "Hex": (
        3,
        {"type": "Spell", "cost": 5, "effect": [{"damage": 4, "to": "opponent_or_creature"}]},
    ),
    "Curse": (2, {"type": "Spell", "cost": 7, "effect": [{"damage": 6}]}),
    "Beast": (2, {"type": "Creature", "cost": 5, "damage": 2, "health": 2}),
}
_PLAIN_DECK = [name for name, (copies, _) in _PLAIN.items() for _ in range(copies)]


def _stand_in(name: str, lesson: str) -> str:
    # No real key has a space in it.
    return f"plain {lesson} {name}"


_STAND_INS: dict[str, Definition] = {
    _stand_in(name, lesson): {
        "name": _stand_in(name, lesson),
        "lesson": lesson,
        **definition,
        **({"provides": {lesson: 1}} if name == "Lesson" else {}),
    }
    for name, (_, definition) in _PLAIN.items()
    for lesson in LESSONS
}


class WithStandIns(Library):
    """A match's cards, and plain ones to stand for those not yet shown.

    The match's own card pool is never sampled: it could give away the other player's list.
    """

    def __init__(self, cards: Library) -> None:
        super().__init__(ChainMap(_STAND_INS, cards.definitions))  # type: ignore[arg-type]
        self._real = cards

    def __missing__(self, key: str) -> Card:
        if key in _STAND_INS:
            return super().__missing__(key)
        return self.setdefault(key, self._real[key])


class Unseen:
    """Deals one player's `count` hidden cards, given the keys of those that have been `shown`."""

    def __init__(
        self, cards: Library, count: int, shown: Sequence[str], deck: DeckList | None
    ) -> None:
        self.count = count
        self.shown = sorted(shown)
        rest = sorted((Counter(deck.cards) - Counter(shown)).elements()) if deck else []
        self.rest = rest if len(rest) == count else None
        self.lessons: list[str] = [
            lesson for key in self.shown if (lesson := cards[key].lesson) is not None
        ]

    def deal(self, rng: random.Random) -> list[str]:
        if self.rest is not None:
            return rng.sample(self.rest, self.count)
        lessons = self.lessons or rng.sample(LESSONS, 2)
        like_shown = len(self.shown) / (len(self.shown) + PLAIN_CARDS_ASSUMED)
        return [
            rng.choice(self.shown)
            if rng.random() < like_shown
            else _stand_in(rng.choice(_PLAIN_DECK), rng.choice(lessons))
            for _ in range(self.count)
        ]
