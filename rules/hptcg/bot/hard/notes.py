"""What the playout policy needs to know of a card, worked out once from its definition."""

from collections.abc import Mapping

from rules.hptcg.bot.hard.estimates import Estimate, estimate
from rules.hptcg.bot.rates import outright, standing_damage, usual_rate
from rules.hptcg.language.card import Card

# The turns for which a Creature that is still in the deck is expected to strike.
USUAL_STRIKES = 3


class Note:
    __slots__ = (
        "_estimates",
        "bias",
        "card",
        "cost",
        "effect",
        "gives",
        "health",
        "lesson",
        "power",
        "punch",
        "replaces",
        "standing",
        "strike",
        "type",
    )

    def __init__(self, card: Card) -> None:
        self.card = card
        self.type = card.type
        self.lesson = card.lesson
        self.cost = card.cost or 0
        self.health = card.health or 0
        self.replaces = card.replaces
        self.power = sum(card.provides.values())
        self.gives: str | None = next(iter(card.provides), None)
        # Damage each turn, and what its other abilities are worth each turn.
        self.strike = standing_damage(card)
        self.standing = sum(map(usual_rate, card.abilities)) - (self.strike - (card.damage or 0))
        self.effect = estimate((*card.pay, *card.effect)) if card.pay or card.effect else None
        self.punch = outright(card) + USUAL_STRIKES * self.strike
        # The weight that makes up for what the rest misses in a card of this type.
        self.bias = None if card.type in ("Lesson", "Creature", "Spell") else card.type.lower()
        self._estimates: dict[tuple[str, ...], Estimate] = {}

    def estimate(self, *paths: str) -> Estimate:
        """Of the lists of effects at these paths, together."""
        if paths not in self._estimates:
            effects = [effect for path in paths for effect in self.card.at(path)]
            self._estimates[paths] = estimate(effects)
        return self._estimates[paths]


class Notes(dict[str, Note]):
    """By card key."""

    def __init__(self, cards: Mapping[str, Card]) -> None:
        super().__init__()
        self.cards = cards

    def __missing__(self, key: str) -> Note:
        return self.setdefault(key, Note(self.cards[key]))
