"""Which cards, and how many, an effect would touch in an imagined duel."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar, cast

from rules.hptcg.bot.hard.market import Market
from rules.hptcg.bot.rates import SOME
from rules.hptcg.language.amounts import ForEach
from rules.hptcg.language.base import Effect, Word
from rules.hptcg.language.moving import Transfer
from rules.hptcg.language.pools import Pool
from rules.hptcg.language.selectors import Cards
from rules.hptcg.language.showing import SetApart

W = TypeVar("W", bound=Word)


def with_hands_named(effects: Sequence[Effect]) -> Iterator[Effect]:
    """After a whole hand is shown, "those" cards are that hand."""
    hand = None
    for effect in effects:
        if isinstance(effect, SetApart):
            shown = effect.cards
            is_hand = shown.zones == ("hand",) and shown.takes_all
            hand = {"zones": shown.zones, "whose": shown.whose or effect.who} if is_hand else None
        cards = effect.cards if isinstance(effect, Transfer) else None
        if hand and isinstance(cards, Cards) and cards.zones == ("those",):
            yield _rebuilt(effect, {effect.word: _rebuilt(cards, hand)})
        else:
            yield effect


def _rebuilt(word: W, changes: Mapping[str, object]) -> W:
    """Unlike `model_copy`, it leaves behind what the word has cached."""
    given = {name: getattr(word, name) for name in word.model_fields_set}
    return cast("W", word.model_construct(**{**given, **changes}))


def owners(pool: Pool, effect: Effect, you: Market) -> tuple[Market, ...]:
    whose = pool.whose or effect.who
    return (you, you.other) if whose == "any" else (you if whose == "you" else you.other,)


def count_of(pool: Pool, effect: Effect, you: Market) -> int:
    count = 0
    for owner in owners(pool, effect, you):
        for zone in pool.zones:
            count += len(pool.among(you.duel, getattr(owner.side, zone, [])))
    return count


def amount_of(amount: object, effect: Effect, you: Market) -> int:
    if isinstance(amount, int):
        return amount
    if isinstance(amount, ForEach):
        return amount.times * count_of(amount.for_each, effect, you)
    return SOME


def limits(cards: Cards, effect: Effect, you: Market, available: int) -> tuple[int, int]:
    if cards.count is not None:
        least = most = amount_of(cards.count, effect, you)
    elif cards.up_to is not None:
        least, most = 0, available if cards.up_to == "any" else amount_of(cards.up_to, effect, you)
    else:
        least = most = max(available - (cards.all_but or 0), 0)
    return min(least, available), min(most, available)


def picked(gains: list[float], cards: Cards, effect: Effect, you: Market) -> float:
    """The sum of those that the effect's actor would pick."""
    least, most = limits(cards, effect, you, len(gains))
    sign = 1 if effect.who == "you" else -1
    gains.sort(reverse=sign > 0)
    return sum(gains[:least]) + sum([gain for gain in gains[least:most] if gain * sign > 0])
