"""The current values of things that abilities can change."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.hptcg.duel import Duel
from rules.hptcg.language.standing import ActionCost, Bonus, OpenHand, PowerCost

if TYPE_CHECKING:
    from rules.hptcg.language.card import Card
    from rules.hptcg.state import Run

# As a seat: somebody who sees only what is public.
SPECTATOR = -1


def _bonus(duel: Duel, card: int, to: str) -> int:
    total = 0
    for rule in duel.all_active(Bonus):
        bonus = rule.ability
        if (
            bonus.to == to
            and rule.seat == duel.owner(card)
            and bonus.cards.matches(duel.face(card))
        ):
            total += bonus.bonus if duel.holds(rule) else 0
    return total


def provided(duel: Duel, card: int) -> dict[str, int]:
    given: dict[str, int] = dict(duel.face(card).provides.items())
    if extra := _bonus(duel, card, "Power"):
        return {lesson: amount + extra for lesson, amount in given.items()}
    return given


def power(duel: Duel, seat: int) -> dict[str, int]:
    """The seat's Power, by Lesson type."""
    totals = duel.power[seat]
    if totals is None:
        # Seen by an ability whose condition asks about Power, which must not ask again.
        totals = duel.power[seat] = {}
        bonuses = duel.all_active(Bonus)
        changed = any(rule.ability.to == "Power" for rule in bonuses)
        duel.power_is_printed = not changed
        keys, cards = duel.state.keys, duel.cards
        for card in duel.sides[seat].play:
            if printed := cards[keys[card]].provides:
                for lesson, amount in (provided(duel, card) if changed else printed).items():
                    totals[lesson] = totals.get(lesson, 0) + amount
        if changed and Bonus in duel.in_force().conditional:
            duel.power[seat] = None
    return totals


class Prices:
    """What a seat's cards cost at this moment."""

    __slots__ = ("_action_rules", "_power_rules", "as_printed")

    def __init__(self, duel: Duel, seat: int) -> None:
        self._power_rules = duel.active(PowerCost, seat)
        self._action_rules = duel.active(ActionCost, seat)
        self.as_printed = not (self._power_rules or self._action_rules)

    def power(self, face: Card) -> int | None:
        cost = face.cost
        if cost is None or not self._power_rules:
            return cost
        for rule in self._power_rules:
            if rule.ability.cards.matches(face):
                cost += rule.ability.power_cost
        return max(cost, 1)

    def actions(self, face: Card) -> int:
        if not self._action_rules:
            return face.actions
        costs = [
            rule.ability.action_cost
            for rule in self._action_rules
            if rule.ability.cards.matches(face)
        ]
        return min(costs, default=face.actions)


def health(duel: Duel, card: int) -> int:
    return (duel.face(card).health or 0) + _bonus(duel, card, "Health")


def hand_is_open(duel: Duel, seat: int) -> bool:
    return bool(duel.active(OpenHand, seat))


def shown_by(run: Run, seat: int) -> list[int]:
    """The cards that an effect is showing to the seat. What it shows to both is public."""
    return run.those if seat in run.seen_by or len(run.seen_by) == 2 else []


def can_see(duel: Duel, seat: int, card: int) -> bool:
    """Whether the card's zone shows it to the seat."""
    zone, owner = duel.zone_of(card), duel.owner(card)
    if zone == "hand":
        return owner == seat or hand_is_open(duel, owner)
    return zone != "deck"
