"""Chooses what to do next in the Action step."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from rules.core.decisions import Decision, Option
from rules.hptcg.bot.deeds import after
from rules.hptcg.bot.judge import WON, Judge
from rules.hptcg.bot.rates import ACTION
from rules.hptcg.bot.sketch import Sketch

# Less than this is not worth doing.
WORTHWHILE = 0.05
MOST_USEFUL_ACTIONS = 5
# The bot has no memory, so chance is what ends a run of moves that cost no Action.
CHANCE_TO_STOP_REPEATING = 0.1


class Plan(NamedTuple):
    option: Option
    sketch: Sketch
    gain: float


def first_steps(judge: Judge, decision: Decision, rng: random.Random) -> list[Plan]:
    """Each distinct thing on offer, apart from ending the turn."""
    seat = decision.seat
    distinct = {
        option.cards[0].key if option.verb == "play" else option.id: option
        for option in decision.options
        if option.verb != "end"
    }
    base = judge.score(judge.now, seat)
    sketches = ((option, after(judge, judge.now, seat, option)) for option in distinct.values())
    plans = [Plan(option, sketch, judge.score(sketch, seat) - base) for option, sketch in sketches]
    if rng.random() < CHANCE_TO_STOP_REPEATING:
        return [plan for plan in plans if plan.gain > WON / 2 or not _could_repeat(judge, plan)]
    return plans


def _could_repeat(judge: Judge, plan: Plan) -> bool:
    option = plan.option
    if plan.sketch.actions < judge.now.actions or option.verb == "solve":
        return False
    piece = judge.now.find(option.cards[0].id)
    once = piece and option.verb == "use" and piece.card.at((option.extra or {})["at"]).once_per
    return not once


def merit(judge: Judge, plan: Plan) -> float:
    """Gain for each Action spent. What is free and good comes first."""
    had, has = (min(each.actions, MOST_USEFUL_ACTIONS) for each in (judge.now, plan.sketch))
    if had > has:
        return plan.gain / (had - has)
    gain = plan.gain
    if has > had:
        gain += ACTION * max(min(has, _actions_wanted(judge, plan.sketch)) - had, 0)
    return gain + 3 * ACTION if gain > WORTHWHILE else gain


def _actions_wanted(judge: Judge, sketch: Sketch) -> int:
    """For the cards in hand that are worth playing, and that it has the Power for."""
    side = sketch.sides[judge.seat]
    power, types = side.power()
    return sum(
        piece.action_cost
        for piece in side.hand
        if (not piece.cost or (piece.cost <= power and piece.card.lesson in types))
        and judge.promise(piece) > ACTION
    )


def best_step(judge: Judge, plans: Sequence[Plan]) -> Option | None:
    best = max(plans, key=lambda plan: merit(judge, plan), default=None)
    return best.option if best and merit(judge, best) > WORTHWHILE else None
