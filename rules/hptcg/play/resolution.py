"""Runs the game, one step at a time, until somebody must decide something."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, cast

from rules.core.decisions import Choice, Question
from rules.core.events import Step
from rules.core.game import STEP_LIMIT_REASON
from rules.hptcg.duel import Duel, Paused
from rules.hptcg.play import actions, damage, playing, triggers, zones
from rules.hptcg.play.turns import PHASES
from rules.hptcg.state import DrawAction, Hit, Play, Run, Solved, Triggers

# Steps between two decisions. The longest honest run, a 200-card deck put into play, is far less.
STEP_LIMIT = 5000


def _next_effect(duel: Duel, run: Run) -> bool:
    card, cursors = duel.cards[run.source.key], run.cursors
    while cursors:
        cursor = cursors[-1]
        effects = card.at(cursor.path)
        if cursor.index < len(effects):
            effects[cursor.index].do(duel, run)
            cursor.index += 1
            run.with_action = False
            return False
        cursors.pop()
    zones.stop_showing(duel, run)
    return True


# Each takes one step of its frame, and says whether the frame is finished.
_STEPS: dict[type, Callable[[Duel, Any], bool]] = {
    Run: _next_effect,
    Hit: damage.land,
    Play: playing.carry_on,
    Triggers: triggers.resolve_next,
    Solved: playing.note_solved,
    DrawAction: actions.draw_for_action,
}


def _flush(duel: Duel) -> None:
    duel.state.stack += reversed(duel.queue)
    duel.queue.clear()


def _run(duel: Duel, steps: int) -> bool:
    """Whether the duel paused within so many steps."""
    state, queue = duel.state, duel.queue
    try:
        for _ in range(steps):
            stack = state.stack
            duel.answers_read = 0
            if state.reached and not any(isinstance(frame, Run | Play) for frame in stack):
                playing.award(duel, state.reached.pop(0))
            elif not stack:
                PHASES[state.phase](duel)
                if duel.question:
                    return True
            elif _STEPS[type(stack[-1])](duel, stack[-1]):
                stack.pop()
            if state.answers:
                state.answers = []
            if queue:
                _flush(duel)
            if state.counters:
                damage.bury_the_dead(duel)
    except Paused:
        return True
    return False


def play_on(duel: Duel) -> None:
    duel.question = None
    if duel.queue:
        _flush(duel)
    if not _run(duel, STEP_LIMIT):
        reason = "The cards have set off an endless loop. The game is a draw."
        with suppress(Paused):
            duel.finish((), STEP_LIMIT_REASON, reason)
    if duel.question and duel.question.menu.seat != duel.state.turn:
        duel.state.revocable = False


def question(duel: Duel) -> Question | None:
    """What is being asked. After loading, the paused step is started again to find out."""
    if duel.question is None and duel.state.result is None and not _run(duel, 1):
        raise RuntimeError("The stored duel is not waiting for a decision.")
    return duel.question


def answer(duel: Duel, chosen: Sequence[Choice], step: Step) -> None:
    """It needs no `question`, so a fresh copy can be answered without asking again."""
    state, duel.step = duel.state, step
    if state.phase == "actions" and not state.stack and not state.reached:
        actions.begin(duel, chosen[0])
    else:
        state.answers.append([cast("int", choice.detail) for choice in chosen])
    play_on(duel)
