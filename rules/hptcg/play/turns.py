"""The steps of a turn. Each runs when nothing else is waiting, and names the next."""

from collections.abc import Callable

from rules.core.decisions import Choice, Option
from rules.core.events import Who
from rules.hptcg.duel import Duel
from rules.hptcg.language.abilities import Use
from rules.hptcg.language.base import Word
from rules.hptcg.language.goals import Task
from rules.hptcg.language.moving import Transfer
from rules.hptcg.language.selectors import Cards
from rules.hptcg.language.shields import ChangeDamage, Prevent
from rules.hptcg.language.standing import ExtraActions
from rules.hptcg.play import actions, zones
from rules.hptcg.play.damage import creature_hits, shields_against
from rules.hptcg.play.progress import goals_for
from rules.hptcg.play.questions import Topic, one_of
from rules.hptcg.play.triggers import triggered
from rules.hptcg.state import Hit, Phase

ACTIONS_A_TURN = 2
_ATTACK = Option("no", "no", "Not now")


def announce_turn(duel: Duel) -> None:
    if duel.step.quiet:
        return
    seat, number = duel.state.turn, duel.state.turn_number
    parts = (f"Turn {number}: ", Who(seat), ".")
    duel.step.tell("turn", *parts, seat=seat, data={"number": number})


def _before(duel: Duel) -> None:
    state = duel.state
    announce_turn(duel)
    extras = duel.active(ExtraActions, state.turn)
    state.actions = ACTIONS_A_TURN
    for rule in extras:
        state.actions += rule.ability.extra_actions
    duel.queue += triggered(duel, "before_turn", state.turn)
    state.phase = "draw"


def _draw(duel: Duel) -> None:
    state = duel.state
    state.actions = max(state.actions, 1)
    state.phase = "creatures"
    zones.draw(duel, state.turn, 1, opening=True)


def _removes(word: Word, duel: Duel, card: int) -> bool:
    if not isinstance(word, Transfer) or not isinstance(cards := word.cards, Cards):
        return False
    theirs = cards.whose in ("opponent", "any") and "play" in cards.zones
    return theirs and cards.matches(duel.face(card))


def _helps_creatures(duel: Duel, ability: Use, obstacles: set[int]) -> bool:
    return any(
        isinstance(word, ChangeDamage) or any(_removes(word, duel, card) for card in obstacles)
        for word in ability.words
    )


def _ways_to_change(duel: Duel, hits: list[Hit]) -> list[Choice]:
    """What the player could do now, for no Actions, to change what their Creatures do."""
    seat = duel.state.turn
    obstacles: set[int] = set()
    if duel.all_active(Prevent):
        shields = (rule for hit in hits for rule in shields_against(duel, hit))
        obstacles = {rule.run.source.card for rule in shields if rule.in_play}
    for change in duel.active(ChangeDamage, seat):
        if change.in_play and change.ability.change_damage < 0:
            obstacles.add(change.run.source.card)
    ways = [
        Choice("solve", (card,))
        for card, goal in goals_for(duel, seat)
        if card in obstacles
        and isinstance(goal, Task)
        and actions.can_solve(duel, seat, card, goal)
    ]
    ways += [
        actions.use_choice(rule)
        for rule in duel.active(Use, seat)
        if not rule.ability.actions
        and _helps_creatures(duel, rule.ability, obstacles)
        and actions.can_use(duel, rule)
    ]
    return ways


def _creatures(duel: Duel) -> None:
    state = duel.state
    seat, hits = state.turn, creature_hits(duel, state.turn)
    if hits and (ways := _ways_to_change(duel, hits)):
        options = [(actions.option_for(duel, way), place) for place, way in enumerate(ways)]
        topic = Topic("Do you want to do this before your Creatures attack?", None, "before_attack")
        place = one_of(duel, seat, lambda: topic, "mode", [*options, (_ATTACK, len(ways))])
        if place < len(ways):
            actions.begin(duel, ways[place])
            return
    duel.queue += hits
    state.phase = "actions"


def _end(duel: Duel) -> None:
    duel.state.actions = 0
    duel.state.phase = "pass"
    duel.queue += triggered(duel, "end_of_turn", duel.state.turn)


def _pass(duel: Duel) -> None:
    state = duel.state
    ending = duel.sides[state.turn]
    ending.played_before = ending.played
    for side in duel.sides:
        side.played, side.played_with_actions, side.hurt_by, side.damage_taken = [], [], [], 0
    if state.lasting:
        kept = [each for each in state.lasting if each.last_turn != state.turn_number]
        if len(kept) < len(state.lasting):
            zones.close_hands(duel)
        state.lasting = kept
        duel.forget_abilities()
    state.used_this_turn = {}
    state.actions = state.actions_used = 0
    state.turn = 1 - state.turn
    state.turn_number += 1
    state.phase = "before"


PHASES: dict[Phase, Callable[[Duel], None]] = {
    "before": _before,
    "draw": _draw,
    "creatures": _creatures,
    "actions": actions.offer_actions,
    "end": _end,
    "pass": _pass,
}
