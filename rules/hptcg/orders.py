"""The standing orders of a duel. They judge a question by the printed card that asks it."""

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rules.core.bots import Observation
from rules.core.decisions import Decision
from rules.core.orders import Order, SmallChoices
from rules.hptcg.language.abilities import When
from rules.hptcg.language.decks import Draw, Search
from rules.hptcg.language.flow import May
from rules.hptcg.language.moving import Transfer
from rules.hptcg.language.selectors import Cards
from rules.hptcg.language.shields import Prevent
from rules.hptcg.language.showing import RevealName, Say, SetApart

if TYPE_CHECKING:
    from rules.hptcg.game import HarryPotterTcg

# With no more cards than this in the deck, any choice may decide the duel.
LOW_DECK = 10


def _asker(game: "HarryPotterTcg", decision: Decision) -> object:
    path = (decision.extra or {}).get("at")
    return game.cards[decision.source.key].at(path) if decision.source and path else None


def _is_off_turn(seen: Observation) -> bool:
    return bool(seen.view["turn"] != seen.seat)


def _moves_several(word: object) -> bool:
    return isinstance(word, Transfer) and isinstance(word.cards, Cards) and not _is_small(word)


def _is_small(word: object) -> bool:
    """Whether it concerns one card at most. The options would tell what a hand holds."""
    match word:
        case May(may=[effect], then=then, otherwise=otherwise):
            return _is_small(effect) and not any(map(_moves_several, (*then, *otherwise)))
        case When(do=[effect]):
            return _is_small(effect)
        case Prevent(pay=price):
            return len(price) <= 1 and all(map(_is_small, price))
        case Transfer(cards=Cards() as cards) | SetApart(cards=cards):
            return 1 in (cards.count, cards.up_to)
        case Transfer(cards="this") | Search(up_to=1) | Draw(draw=1) | RevealName() | Say():
            return True
    return False


class FreePrevention(Order):
    key = "free_prevention"
    label = "Always use free prevention"
    help = (
        "Prevents all the damage that it can, at the first chance, when that costs nothing. It "
        "is not free if there is a price, if a Creature would take the damage, or if it works "
        "only once a game."
    )

    def applies(self, game: "HarryPotterTcg", seen: Observation) -> bool:
        shield = _asker(game, seen.decision)
        if not isinstance(shield, Prevent):
            return False
        return not (shield.pay or shield.redirect or shield.once_per == "game")

    def choose(
        self, game: "HarryPotterTcg", seen: Observation, rng: random.Random
    ) -> Sequence[str]:
        # Amounts are offered from the least to the most.
        return ["yes" if seen.decision.kind == "confirm" else seen.decision.options[-1].id]


class OneCardChoices(SmallChoices):
    help = (
        "Small means a guess, or a choice about one card at most, such as which to discard, or "
        "whether to show or give up one. You are still asked about two or more cards, and about "
        f"everything once your deck is down to {LOW_DECK}."
    )

    def applies(self, game: "HarryPotterTcg", seen: Observation) -> bool:
        deck = seen.view["seats"][seen.seat]["zones"]["deck"]["count"]
        if not _is_off_turn(seen) or deck <= LOW_DECK:
            return False
        is_guess = (seen.decision.extra or {}).get("purpose") == "guess"
        return is_guess or _is_small(_asker(game, seen.decision))


class OnlyAnswer(Order):
    key = "only_answer"
    label = "Answer for me when I have no choice"
    help = (
        "On your opponent's turn, a question about your hidden cards is put even when it has "
        "only one answer, so that nothing is given away. This gives that answer."
    )
    warning = (
        "Your opponent can tell: an answer that comes at once shows that you had no choice, and "
        "a wait shows that you have one."
    )

    def applies(self, game: "HarryPotterTcg", seen: Observation) -> bool:
        decision = seen.decision
        count = len(decision.options)
        takes_all = decision.min == count and (count <= 1 or not decision.ordered)
        return _is_off_turn(seen) and (takes_all or decision.max == 0)

    def choose(
        self, game: "HarryPotterTcg", seen: Observation, rng: random.Random
    ) -> Sequence[str]:
        return [option.id for option in seen.decision.options[: seen.decision.max]]


ORDERS = (FreePrevention(), OneCardChoices(), OnlyAnswer())
