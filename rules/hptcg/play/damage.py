"""Damage: increases, then reductions, then prevention and redirection, and then it lands."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from rules.core.events import Part, Who
from rules.hptcg.duel import Duel
from rules.hptcg.in_force import Active
from rules.hptcg.language.base import Check, can_do
from rules.hptcg.language.filters import covers
from rules.hptcg.language.shields import ChangeDamage, Prevent
from rules.hptcg.play import questions
from rules.hptcg.play.measures import health
from rules.hptcg.play.progress import count_damage
from rules.hptcg.play.questions import Topic
from rules.hptcg.play.zones import discard_from_play, lose_if_out, names, take_top
from rules.hptcg.state import Cursor, Hit, Run, Source


def hit_from(duel: Duel, run: Run, source: Source, amount: int, target: int) -> Hit:
    """`target` is a Creature, or a player as `questions.player` gives one."""
    if target >= 0:
        return Hit(source, amount, duel.owner(target), target)
    seat = questions.player(target)
    return Hit(source, amount, seat, hostile=seat != run.you or seat != duel.owner(source.card))


def _changes(duel: Duel, hit: Hit) -> list[Active[ChangeDamage]]:
    dealer, face = duel.owner(hit.source.card), duel.cards[hit.source.key]
    return [
        rule
        for rule in duel.active(ChangeDamage, dealer)
        if covers(rule.ability.by, duel, rule.run, hit.source.card, face)
        and (rule.ability.to == "anything" or hit.creature is None)
        and (rule.ability.to != "opponent" or hit.seat != dealer)
        and not duel.is_spent(rule.token, rule.ability.once_per)
    ]


def shields_against(duel: Duel, hit: Hit) -> list[Active[Prevent]]:
    target = "player" if hit.creature is None else "creatures"
    dealer, face = duel.owner(hit.source.card), duel.cards[hit.source.key]
    return [
        rule
        for rule in duel.all_active(Prevent)
        if (rule.ability.to == "anything" or (rule.ability.to == target and rule.seat == hit.seat))
        and not (rule.ability.opposing and dealer == rule.seat)
        and covers(rule.ability.by, duel, rule.run, hit.source.card, face)
        and not (rule.ability.redirect and (hit.redirected or not duel.in_play(rule.run.source)))
        and duel.holds(rule)
    ]


def creature_hits(duel: Duel, seat: int) -> list[Hit]:
    """What the seat's Creatures do on its turn."""
    keys, cards = duel.state.keys, duel.cards
    return [
        Hit(duel.source(card), damage, 1 - seat)
        for card in duel.sides[seat].play
        if (damage := cards[keys[card]].damage)
    ]


def incoming(duel: Duel, seat: int) -> int | None:
    """The damage a turn that Creatures do to the seat, or None if some card may change it."""
    hits = creature_hits(duel, 1 - seat)
    if not hits:
        return 0
    state = duel.state
    to_come = (each for each in state.lasting if each.first_turn > state.turn_number)
    abilities = [
        ability for each in to_come for ability in duel.cards[each.source.key].at(each.path).apply
    ]
    # A condition that fails now, such as whose turn it is, may hold when they attack.
    rules: list[Active[Any]] = [*duel.all_active(ChangeDamage), *duel.all_active(Prevent)]
    if any(rule.ability.condition for rule in rules):
        return None
    if any(isinstance(ability, ChangeDamage | Prevent) for ability in abilities):
        return None
    if rules and any(_changes(duel, hit) or shields_against(duel, hit) for hit in hits):
        return None
    return sum(hit.amount for hit in hits)


class _Reckoning:
    """Works out one hit. It may pause to ask, so every change waits in `deeds`."""

    def __init__(self, duel: Duel, hit: Hit) -> None:
        self.duel = duel
        self.hit = hit
        self.amount = hit.amount
        self.deeds: list[Callable[[], None]] = []

    def settle(self) -> int:
        duel, hit = self.duel, self.hit
        changes = [] if hit.redirected or hit.until else _changes(duel, hit)
        changes.sort(key=lambda rule: (rule.ability.change_damage < 0, rule.ability.at_least))
        for change in changes:
            if not change.ability.optional:
                self._change(change)
        shields = shields_against(duel, hit)
        stopped = False
        # A player is asked to stop a whole hit before the other is asked to add to it.
        for shield in sorted(shields, key=lambda rule: rule.ability.optional):
            if self._is_whole(shield):
                stopped = self._prevent(shield) or stopped
            elif not shield.ability.optional:
                self._prevent(shield)
        for change in changes:
            if change.ability.optional and not stopped:
                self._change(change)
        for shield in shields:
            if shield.ability.optional and not self._is_whole(shield):
                self._prevent(shield)
        for deed in self.deeds:
            deed()
        return self.amount

    @staticmethod
    def _is_whole(rule: Active[Prevent]) -> bool:
        return rule.ability.prevent == "all" and not rule.ability.after_first

    def _change(self, rule: Active[ChangeDamage]) -> None:
        duel, change = self.duel, rule.ability
        if change.at_least and self.amount < change.at_least:
            return
        if change.optional:
            name = duel.cards[self.hit.source.key].name
            prompt = f"Have {name} deal {self.amount + change.change_damage} damage instead?"
            topic = Topic(prompt, rule.run.source, "boost", "help", change.change_damage, rule.path)
            if not questions.confirm(duel, rule.seat, lambda: topic):
                return
        self.amount += change.change_damage
        self.deeds.append(partial(duel.spend, rule.token, change.once_per))

    def _reach(self, rule: Active[Prevent]) -> int:
        shield, duel = rule.ability, self.duel
        reach = self.amount
        if shield.after_first:
            reach -= max(0, shield.after_first - duel.sides[self.hit.seat].damage_taken)
        if shield.prevent == "all":
            return reach
        if self.hit.until:
            # Damage that goes on until something happens outlasts any fixed prevention.
            return 0
        used = duel.state.used_this_turn.get(f"{rule.token}:amount", 0)
        return min(reach, shield.prevent - used)

    def _wanted(self, rule: Active[Prevent], reach: int) -> int:
        duel, shield = self.duel, rule.ability
        name, own = duel.cards[self.hit.source.key].name, duel.cards[rule.run.source.key].name
        size = "the" if self.hit.until else str(reach)
        deed = f"Have {own} take" if shield.redirect else f"Use {own} to prevent"
        purpose = "redirect" if shield.redirect else "prevent"
        prompt = f"{deed} {size} damage from {name}?"
        topic = Topic(prompt, rule.run.source, purpose, "help", reach, rule.path)
        if shield.per == "turn" and reach > 1:
            prompt = f"{deed} how much of the {self.amount} damage from {name}?"
            return questions.number(duel, rule.seat, lambda: topic._replace(prompt=prompt), reach)
        return reach if questions.confirm(duel, rule.seat, lambda: topic) else 0

    def _prevent(self, rule: Active[Prevent]) -> bool:
        duel, shield = self.duel, rule.ability
        tallies = duel.state.used_this_turn
        amount = self._reach(rule)
        if amount <= 0:
            return False
        # One answer covers everything that the same card damages.
        verdict = f"{rule.token}:{self.hit.source.id}" if shield.to == "anything" else None
        if verdict in tallies:
            amount *= tallies[verdict]
        else:
            payer = Run(rule.run.source, rule.seat, [Cursor(f"{rule.path}.pay")])
            if duel.is_spent(rule.token, shield.once_per):
                return False
            if not can_do(shield.pay, duel, payer, Check(1 - rule.seat)):
                return False
            if shield.optional:
                amount = self._wanted(rule, amount)
                if verdict:
                    self.deeds.append(partial(tallies.__setitem__, verdict, min(amount, 1)))
            if amount:
                self.deeds.append(partial(duel.spend, rule.token, shield.once_per))
                self.deeds.append(partial(duel.queue.append, payer))
        if amount:
            self.amount -= amount
            self.deeds.append(partial(self._record, rule, amount))
        return amount > 0

    def _record(self, rule: Active[Prevent], amount: int) -> None:
        duel, hit, guard = self.duel, self.hit, rule.run.source
        if rule.ability.per == "turn":
            tallies, token = duel.state.used_this_turn, f"{rule.token}:amount"
            tallies[token] = tallies.get(token, 0) + amount
        ref = duel.source_ref(guard)
        verb = "takes" if rule.ability.redirect else "prevents"
        size = "the" if hit.until else amount
        parts = (ref, f" {verb} {size} damage from ", duel.source_ref(hit.source), ".")
        duel.step.tell("prevent", *parts, seat=hit.seat, source=ref, data={"amount": amount})
        if rule.ability.redirect:
            seat = duel.owner(guard.card)
            duel.queue.append(Hit(hit.source, amount, seat, guard.card, redirected=True))


def _depth(duel: Duel, hit: Hit, path: str) -> int:
    """How far into the deck open-ended damage goes."""
    until = duel.cards[hit.source.key].at(path)
    deck, found = duel.sides[hit.seat].deck, 0
    for depth, card in enumerate(reversed(deck), 1):
        found += until.damage_until.matches(duel.face(card))
        if found == until.times:
            return depth
    return hit.amount


def _hurt_player(duel: Duel, hit: Hit) -> None:
    side = duel.sides[hit.seat]
    amount = min(hit.amount, _depth(duel, hit, hit.until)) if hit.until else hit.amount
    if duel.pilot and not hit.until:
        # An imagined deck is in random order, so its bottom will do. Lines of play that differ
        # in damage then draw the same cards, and can be compared with far less noise.
        milled, side.deck = side.deck[:amount], side.deck[amount:]
    else:
        milled = take_top(duel, hit.seat, amount)
    side.discard += milled
    side.damage_taken += amount
    if duel.cards[hit.source.key].type == "Creature" and hit.source.card not in side.hurt_by:
        side.hurt_by.append(hit.source.card)
    if not duel.step.quiet:
        ref = duel.source_ref(hit.source)
        lost = [", who discards ", *names(duel, milled)] if milled else []
        parts: list[Part] = [ref, f" does {amount} damage to ", Who(hit.seat), *lost, "."]
        data = {"amount": amount, "target": None}
        duel.step.tell("damage", *parts, seat=hit.seat, source=ref, data=data)
    lose_if_out(duel, hit.seat)
    if hit.hostile and duel.state.progress:
        count_damage(duel, 1 - hit.seat, amount)


def _hurt_creature(duel: Duel, hit: Hit, creature: int) -> None:
    counters = duel.state.counters
    counters[creature] = counters.get(creature, 0) + hit.amount
    ref, target = duel.source_ref(hit.source), duel.ref(creature)
    parts = (ref, f" does {hit.amount} damage to ", Who(hit.seat, True), " ", target, ".")
    data = {"amount": hit.amount, "target": target.id}
    duel.step.tell("damage", *parts, seat=hit.seat, source=ref, data=data)


def land(duel: Duel, hit: Hit) -> bool:
    creature = hit.creature
    if hit.amount <= 0 or (creature is not None and creature not in duel.sides[hit.seat].play):
        return True
    changes, shields = duel.all_active(ChangeDamage), duel.all_active(Prevent)
    if changes or shields:
        hit = msgspec.structs.replace(hit, amount=_Reckoning(duel, hit).settle())
    duel.state.revocable = False
    if hit.amount <= 0:
        return True
    if creature is None:
        _hurt_player(duel, hit)
    elif duel.face(creature).type == "Creature":
        _hurt_creature(duel, hit, creature)
    return True


def bury_the_dead(duel: Duel) -> None:
    """Discard Creatures whose damage has reached their Health, which may itself have fallen."""
    counters = duel.state.counters
    while dead := [card for card in sorted(counters) if counters[card] >= health(duel, card)]:
        card, seat = dead[0], duel.owner(dead[0])
        parts = (Who(seat, True), " ", duel.ref(card), " is discarded.")
        duel.step.tell("discard", *parts, seat=seat, data={"from": "play", "to": "discard"})
        discard_from_play(duel, card)
