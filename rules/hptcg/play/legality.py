"""Whether a card may be played. Each check gives the reason why not, or None."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rules.core.events import counted
from rules.hptcg.duel import Duel
from rules.hptcg.in_force import Active
from rules.hptcg.language.base import Check, can_do
from rules.hptcg.language.english import OWNER
from rules.hptcg.language.standing import ActionsToDraw, CannotPlay, ExtraCost
from rules.hptcg.play.measures import Prices, power
from rules.hptcg.state import Run

if TYPE_CHECKING:
    from rules.hptcg.language.card import Card

_HINDRANCES: frozenset[type] = frozenset((ActionsToDraw, CannotPlay, ExtraCost))


def _forbidden_by(duel: Duel, rule: Active[CannotPlay]) -> str:
    return f"{duel.cards[rule.run.source.key].name} forbids it"


def why_not_spend(duel: Duel, seat: int, actions: int, *, to_draw: bool = False) -> str | None:
    state = duel.state
    if actions > state.actions:
        left = f"you have {state.actions}" if state.actions else "you have none left"
        return f"Needs {counted(actions, 'Action')}, {left}"
    for rule in duel.active(ActionsToDraw, seat) if actions else ():
        demand, name = rule.ability.actions_to_draw, duel.cards[rule.run.source.key].name
        if demand == "never":
            if to_draw:
                return f"{name} forbids it"
        elif not to_draw and (demand == "always" or not state.actions_used):
            return f"{name} makes you spend this Action to draw"
    return None


def _banned(duel: Duel, seat: int, face: Card, *, with_action: bool) -> str | None:
    side = duel.sides[seat]
    for rule in duel.active(CannotPlay, seat):
        ban = rule.ability
        if (with_action or not ban.with_actions) and ban.cannot_play.matches(face):
            played = side.played_with_actions if ban.with_actions else side.played
            if sum(ban.cannot_play.matches(duel.cards[key]) for key in played) >= ban.beyond:
                return _forbidden_by(duel, rule)
    return None


def why_no_room(duel: Duel, card: int, *, replacing: bool = False) -> str | None:
    face = duel.face(card)
    if not face.is_limited:
        return None
    identity, kind = face.identity, face.type
    for seat, other in duel.limited():
        if other.identity == identity and (face.unique or other.unique):
            return f"Unique: {other.name} is already in play"
        if kind in ("Match", "Adventure") and other.type == kind and not replacing:
            if kind == "Match":
                return "A Match is already in play"
            if seat == duel.owner(card):
                return "You already have an Adventure in play"
    return None


def extra_costs(duel: Duel, seat: int, face: Card) -> list[Active[ExtraCost]]:
    rules = duel.active(ExtraCost, seat)
    return [rule for rule in rules if rule.ability.cards.matches(face)] if rules else []


def _why_not_doable(
    duel: Duel, card: int, face: Card, extras: Sequence[Active[ExtraCost]] = ()
) -> str | None:
    must_do, requires = face.must_do, face.requires
    if not (must_do or requires or extras):
        return None
    seat = duel.owner(card)
    run, check = Run(duel.source(card), seat), Check(seat)
    if requires and not requires.holds(duel, run):
        return f"Only if {requires.say(OWNER)}"
    for effect in must_do:
        if not effect.can(duel, run, check):
            return face.why_impossible(effect)
    for rule in extras:
        if not can_do(rule.ability.extra_cost, duel, run, check):
            return f"You can't pay what {duel.cards[rule.run.source.key].name} asks"
    return None


def why_not_put(
    duel: Duel, seat: int, card: int, *, with_action: bool, replacing: bool = False
) -> str | None:
    """For a card that an effect puts into play, which needs no Power."""
    face = duel.face(card)
    if face.type == "Spell":
        return "A Spell doesn't stay in play"
    if face.puts_cards_into_play_to_pay:
        return "It must be played from the hand"
    return (
        _banned(duel, seat, face, with_action=with_action)
        or why_no_room(duel, card, replacing=replacing)
        or _why_not_doable(duel, card, face)
    )


class HandCheck:
    """Judges the cards in a hand. This is the engine's hottest path, so it looks things up once."""

    __slots__ = ("_duel", "_hindered", "_power", "_seat", "_total", "prices")

    def __init__(self, duel: Duel, seat: int) -> None:
        self._duel = duel
        self._seat = seat
        self.prices = Prices(duel, seat)
        self._power = power(duel, seat)
        self._total = sum(self._power.values())
        self._hindered = not _HINDRANCES.isdisjoint(duel.in_force().by_seat[seat])

    def playable(self) -> list[int]:
        """The cards that `why_not` has nothing against, found without wording any reasons."""
        duel, prices, total, lessons = self._duel, self.prices, self._total, self._power
        keys, faces, left = duel.state.keys, duel.cards, duel.state.actions
        found = []
        verdicts: dict[str, bool] = {}
        for card in duel.sides[self._seat].hand:
            key = keys[card]
            if key not in verdicts:
                face = faces[key]
                cost, lesson, actions, has_more = face.needs
                if cost and lesson not in lessons:
                    continue
                if not prices.as_printed:
                    cost, actions = prices.power(face) or 0, prices.actions(face)
                if cost > total or actions > left:
                    continue
                unsettled = has_more or self._hindered
                verdicts[key] = not (unsettled and self._obstacle(card, face, actions))
            if verdicts[key]:
                found.append(card)
        return found

    def why_not(self, card: int, face: Card) -> str | None:
        if (cost := self.prices.power(face)) is not None:
            if cost > self._total:
                return f"Needs {cost} Power, you have {self._total}"
            if face.lesson not in self._power:
                return f"Needs {face.lesson} Power, you have none"
        return self._obstacle(card, face, self.prices.actions(face))

    def _obstacle(self, card: int, face: Card, actions: int) -> str | None:
        """Anything but a lack of Power."""
        duel, seat, hindered = self._duel, self._seat, self._hindered
        if hindered and (reason := _banned(duel, seat, face, with_action=True)):
            return reason
        if (hindered or actions > duel.state.actions) and (
            reason := why_not_spend(duel, seat, actions)
        ):
            return reason
        if face.is_limited and (reason := why_no_room(duel, card)):
            return reason
        return _why_not_doable(duel, card, face, extra_costs(duel, seat, face) if hindered else ())
