"""Compiles a card's effects into one quick function of the current prices."""

from collections.abc import Callable, Sequence
from functools import singledispatch

from rules.hptcg.bot.hard.counting import (
    amount_of,
    count_of,
    limits,
    owners,
    picked,
    with_hands_named,
)
from rules.hptcg.bot.hard.market import DECISIVE, Market
from rules.hptcg.bot.rates import prize, usual_rate
from rules.hptcg.language.base import Effect
from rules.hptcg.language.conditions import ThereAre
from rules.hptcg.language.decks import Draw, Search, Shuffle, Trade
from rules.hptcg.language.flow import During, Either, If, May
from rules.hptcg.language.harming import Attack, Damage, DamageUntil
from rules.hptcg.language.moving import Transfer
from rules.hptcg.language.selectors import Cards
from rules.hptcg.language.shields import Prevent
from rules.hptcg.language.showing import Guess, Look, Reveal
from rules.hptcg.language.winning import GainActions, Win

# Given the prices of the player whom the card calls "you", what it gains them.
Estimate = Callable[[Market], float]

# The cards that open-ended damage takes for each one that it looks for.
CARDS_TO_A_FIND = 2.6


def estimate(effects: Sequence[Effect]) -> Estimate:
    parts = [_estimate(effect) for effect in with_hands_named(effects)]
    if len(parts) == 1:
        return parts[0]
    return lambda you: sum([part(you) for part in parts])


def _for_actor(effect: Effect, gain: Estimate) -> Estimate:
    """`gain` speaks for the player who does the effect."""
    return gain if effect.who == "you" else lambda you: -gain(you.other)


@singledispatch
def _estimate(effect: Effect) -> Estimate:
    return lambda you: you.weights.unknown


@_estimate.register
def _nothing(effect: Look | Shuffle) -> Estimate:
    return lambda you: 0.0


@_estimate.register
def _reveal(effect: Reveal) -> Estimate:
    from_deck = effect.reveal.zones == ("deck",)
    return lambda you: you.weights.unknown * from_deck


@_estimate.register
def _damage(effect: Damage) -> Estimate:
    to = effect.to

    def gain(you: Market) -> float:
        amount, other = amount_of(effect.damage, effect, you), you.other
        if isinstance(to, Cards):
            gains = [
                owner.wound(card, amount) * (1 if owner is other else -1)
                for owner in owners(to, effect, you)
                for card in owner.side.play
                if you.notes[card].health and to.matches(you.notes[card].card)
            ]
            return picked(gains, to, effect, you)
        if to == "you":
            return -you.harm(amount)
        best = other.harm(amount)
        if to == "opponent_or_creature" and other.threat:
            for card in other.side.play:
                if you.notes[card].health:
                    best = max(best, other.wound(card, amount))
        return best

    return gain


@_estimate.register
def _damage_until(effect: DamageUntil) -> Estimate:
    return _for_actor(effect, lambda actor: -actor.life * CARDS_TO_A_FIND * effect.times)


@_estimate.register
def _attack(effect: Attack) -> Estimate:
    def gain(you: Market) -> float:
        strikes = [float(you.notes[card].strike) for card in you.on_table(effect.attack)]
        return you.other.harm(picked(strikes, effect.attack, effect, you))

    return gain


def _from_play(owner: Market, card: int, to: str, replay: float) -> float:
    worth = owner.in_play(card)
    return -min(worth, replay) if to == "hand" else -worth


def _from_elsewhere(owner: Market, zone: str, to: str) -> float:
    """What a player gains for each card of theirs that moves, other than from play."""
    weights = owner.weights
    leaving = {"hand": owner.card() * weights.discarded, "deck": owner.life}.get(zone, 0)
    if to == "hand":
        return owner.card() * weights.fetched - leaving
    if to == "play":
        return owner.more_power(1) if zone == "hand" else owner.more_power(1) + 1 - leaving
    return -leaving if to == "discard" else owner.life * weights.healing - leaving


@_estimate.register
def _transfer(effect: Transfer) -> Estimate:
    cards, to = effect.cards, effect.destination
    if not isinstance(cards, Cards) or "those" in cards.zones:
        # Only the engine can tell which cards these will be.
        return lambda you: 0.0 if cards == "this" else you.weights.unknown / 2
    zone, filtered = cards.zones[0], cards.narrows

    def from_play(you: Market) -> float:
        weights = you.weights
        gains = [
            _from_play(owner, card, to, weights.replay)
            if owner is you
            else -weights.their_loss * _from_play(owner, card, to, weights.their_replay)
            for owner in owners(cards, effect, you)
            for card in owner.on_table(cards)
        ]
        return picked(gains, cards, effect, you)

    def from_elsewhere(you: Market) -> float:
        owner = owners(cards, effect, you)[0]
        available = count_of(cards, effect, you) if filtered else len(getattr(owner.side, zone))
        gain = limits(cards, effect, you, available)[1] * _from_elsewhere(owner, zone, to)
        if owner is you:
            return gain
        return -gain * (you.weights.their_card / you.weights.discarded if zone == "hand" else 1)

    return from_play if zone == "play" else from_elsewhere


def drawing(you: Market, count: int) -> float:
    return you.card() * count * you.weights.bulk_draw ** (count > 1) - you.harm(count)


def best_draw(you: Market, most: int) -> int:
    return min(most, you.deck // 5, max(6 - len(you.side.hand), 1)) if drawing(you, 1) > 0 else 0


@_estimate.register
def _draw(effect: Draw) -> Estimate:
    def gain(actor: Market) -> float:
        you = actor if effect.who == "you" else actor.other
        count = actor.deck if effect.draw == "any" else amount_of(effect.draw, effect, you)
        if effect.in_all:
            count = max(count - len(actor.side.hand), 0)
        if effect.up_to or effect.draw == "any":
            count = best_draw(actor, count)
        # Nobody can use a flood of cards.
        useful = min(count, 4)
        return drawing(actor, useful) + actor.harm(useful) - actor.harm(count)

    return _for_actor(effect, gain)


@_estimate.register
def _search(effect: Search) -> Estimate:
    def gain(actor: Market) -> float:
        count = min(amount_of(effect.up_to, effect, actor), actor.deck // 6)
        return count * _from_elsewhere(actor, "deck", effect.to)

    return _for_actor(effect, gain)


@_estimate.register
def _trade(effect: Trade) -> Estimate:
    def gain(actor: Market) -> float:
        dregs = sorted(
            [actor.more_power(1) if actor.notes[c].power else 3 for c in actor.side.hand]
        )
        return effect.take * 2 * actor.card() - sum(dregs[: effect.trade])

    return _for_actor(effect, gain)


def _best_of(effect: Effect, ways: Sequence[Sequence[Effect]]) -> Estimate:
    gains, best = [estimate(way) for way in ways], max if effect.who == "you" else min
    return lambda you: best([gain(you) for gain in gains])


@_estimate.register
def _may(effect: May) -> Estimate:
    return _best_of(effect, [(*effect.may, *effect.then), effect.otherwise])


@_estimate.register
def _either(effect: Either) -> Estimate:
    return _best_of(effect, effect.either)


@_estimate.register
def _if(effect: If) -> Estimate:
    then, otherwise, test = estimate(effect.then), estimate(effect.otherwise), effect.condition
    if not isinstance(test, ThereAre) or test.ahead:
        return lambda you: (then(you) + otherwise(you)) / 2
    least = test.at_least or (1 if test.at_most is None else 0)

    def gain(you: Market) -> float:
        count = count_of(test.there_are, effect, you)
        holds = count >= least and (test.at_most is None or count <= test.at_most)
        return then(you) if holds else otherwise(you)

    return gain


@_estimate.register
def _guess(effect: Guess) -> Estimate:
    wrong = estimate(effect.wrong)
    return lambda you: wrong(you) * (1 - 1 / len(effect.guess))


@_estimate.register
def _during(effect: During) -> Estimate:
    shields = [each for each in effect.apply if isinstance(each, Prevent) and each.who == "you"]
    stops = sum(DECISIVE if each.prevent == "all" else each.prevent for each in shields)
    rate = sum(usual_rate(each) for each in effect.apply if each not in shields)

    def gain(you: Market) -> float:
        turns = you.turns if effect.during == "game" else 1
        return you.weights.lasting * rate * turns + you.harm(min(stops, you.other.threat))

    return gain


@_estimate.register
def _gain_actions(effect: GainActions) -> Estimate:
    return _for_actor(effect, lambda actor: actor.weights.action * effect.gain_actions)


@_estimate.register
def _win(effect: Win) -> Estimate:
    def gain(actor: Market) -> float:
        if effect.win == "game":
            return 2 * DECISIVE
        goals = (actor.notes[card] for card in actor.duel.state.progress)
        return sum(prize(note.card) for note in goals if note.type == "Match")

    return _for_actor(effect, gain)
