"""How the playout policy answers a card's questions. It reads what is asked from the stack."""

from collections.abc import Sequence

from rules.hptcg.bot.hard.estimates import best_draw, drawing
from rules.hptcg.bot.hard.market import Market
from rules.hptcg.language.base import Effect, here
from rules.hptcg.language.decks import Draw, Search, Trade
from rules.hptcg.language.flow import Either, May
from rules.hptcg.language.harming import Attack, Damage, Heal
from rules.hptcg.language.moving import Transfer
from rules.hptcg.language.selectors import Cards
from rules.hptcg.language.showing import Choose, Guess
from rules.hptcg.state import DrawAction, Run


def _asking(me: Market) -> Effect | None:
    stack = me.duel.state.stack
    if not stack or not isinstance(run := stack[-1], Run):
        return None
    cursor = run.cursors[-1]
    effect: Effect = me.duel.cards[run.source.key].at(cursor.path)[cursor.index]
    return effect


def _gain_of(me: Market, *branches: str) -> float:
    """For taking these branches of the effect that asks."""
    run = me.duel.state.stack[-1]
    assert isinstance(run, Run)
    note, path = me.notes[run.source.card], here(run)
    gain = note.estimate(*[f"{path}.{branch}" for branch in branches])
    return gain(me) if run.you == me.seat else -gain(me.other)


def _worth(me: Market, card: int) -> float:
    """To its owner, where it lies; counted against the other player's cards."""
    owner = me if me.duel.owner(card) == me.seat else me.other
    worth = owner.in_play(card) + 0.1 if card in owner.side.play else owner.in_hand(card)
    return worth if owner is me else -worth


def _damage_gain(me: Market, effect: Damage, target: int) -> float:
    amount = effect.damage if isinstance(effect.damage, int) else 3
    seat = -1 - target if target < 0 else me.duel.owner(target)
    owner = me if seat == me.seat else me.other
    loss = owner.harm(amount) if target < 0 else owner.wound(target, amount)
    return -loss if owner is me else loss


def pick_gains(me: Market, among: Sequence[int]) -> list[float]:
    """For picking each of these cards or players."""
    effect = _asking(me)
    if isinstance(effect, Damage):
        return [_damage_gain(me, effect, target) for target in among]
    if isinstance(effect, Attack):
        return [me.notes[card].strike for card in among]
    if min(among) < 0:
        return [0.0] * len(among)
    sign = 1
    if isinstance(effect, Transfer):
        if effect.origins == ("discard",) and effect.destination not in ("hand", "play"):
            return [1 + me.notes[card].punch for card in among]
        keeping = isinstance(effect.cards, Cards) and effect.cards.all_but
        leaves = "play" in effect.origins or "hand" in effect.origins
        if not keeping and effect.destination != "play":
            sign = -1 if leaves or effect.destination == "discard" else 1
    elif isinstance(effect, Trade):
        sign = -1 if among[0] in me.side.hand else 1
    elif isinstance(effect, Choose):
        return [abs(_worth(me, card)) for card in among]
    elif not isinstance(effect, Search | Heal):
        return [0.1] * len(among)
    # Copies are worth the same, unless they are wounded.
    keys, split, known = me.duel.state.keys, me.duel.state.split, dict[tuple[str, bool], float]()
    gains = []
    for card in among:
        likeness = keys[card], card < split
        if likeness not in known:
            known[likeness] = sign * _worth(me, card)
        gains.append(known[likeness])
    return gains


def pick(me: Market, among: Sequence[int], least: int, most: int) -> list[int]:
    if not most:
        return []
    if isinstance(_asking(me), Search):
        most = max(min(most, me.deck // 6), least)
    gains = pick_gains(me, among)
    places = sorted(range(len(among)), key=gains.__getitem__, reverse=True)[:most]
    return [among[place] for rank, place in enumerate(places) if rank < least or gains[place] > 0]


def confirm(me: Market) -> bool:
    if isinstance(_asking(me), May):
        return _gain_of(me, "may", "then") >= _gain_of(me, "otherwise")
    stack = me.duel.state.stack
    return not (stack and isinstance(stack[-1], DrawAction)) or drawing(me, 1) > 0


def number(me: Market, most: int) -> int:
    return best_draw(me, most) if isinstance(_asking(me), Draw) else most


def one_of(me: Market, values: Sequence[int]) -> int:
    effect = _asking(me)
    if isinstance(effect, Either):
        return max(values, key=lambda way: _gain_of(me, f"either.{way}"))
    if isinstance(effect, Guess):
        # As good as a die, and it rolls the same for every candidate.
        run = me.duel.state.stack[-1]
        assert isinstance(run, Run)
        return values[run.source.card % len(values)]
    return values[-1]
