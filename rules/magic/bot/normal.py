"""The `normal` bot's answer to each kind of decision, and the slips that make it `easy`."""

import random
from collections.abc import Iterable

from rules.core.decisions import Decision, Option
from rules.magic.bot import judge
from rules.magic.bot.imagine import FOE, ME
from rules.magic.bot.planner import Planner

# How often `easy` makes each of a beginner's mistakes.
OVERLOOKS_SPELLS_AND_HEROES = 0.85
CARELESS_RELIC = 0.7
RECKLESS_ATTACK = 0.5
TIMID_ATTACK = 0.5
FORGETS_RELIC = 0.25
FORGETS_TO_BLOCK = 0.45
CARELESS_SUMMONS = 0.5


def sound_answer(planner: Planner, decision: Decision) -> tuple[str, ...]:
    picks: Iterable[str]
    match decision.kind:
        case "attackers":
            picks = [piece.id for piece in judge.best_attack(planner.now)[1]]
        case "blockers":
            assert decision.source
            picks = [piece.id for piece in judge.best_block(planner.now, decision.source.id)]
        case "target":
            extra = decision.extra or {}
            _, picks = planner.aimed(extra["spell"], extra["using"])[0]
        case "discard":
            picks = planner.least_wanted(decision.min)
        case _:
            choice = planner.best(planner.plans(decision.options))
            return ((choice or moving_on(planner, decision)).id,)
    return option_ids(decision, picks)


def careless_answer(planner: Planner, decision: Decision, rng: random.Random) -> tuple[str, ...]:
    if decision.kind == "attackers" and rng.random() < RECKLESS_ATTACK:
        return tuple(option.id for option in decision.options)
    if decision.kind == "attackers" and rng.random() < TIMID_ATTACK:
        return sound_answer(planner, decision)[1:]
    if decision.kind == "blockers" and rng.random() < FORGETS_TO_BLOCK:
        return ()
    if decision.kind not in ("main", "stop"):
        return sound_answer(planner, decision)
    options = decision.options
    if rng.random() < OVERLOOKS_SPELLS_AND_HEROES:
        options = [option for option in options if option.verb not in ("cast", "use")]
    if rng.random() < FORGETS_RELIC:
        options = [option for option in options if option.verb != "relic"]
    choice = planner.best(planner.plans(options)) or moving_on(planner, decision)
    if rng.random() < {"relic": CARELESS_RELIC, "summon": CARELESS_SUMMONS}.get(choice.verb, 0):
        choice = rng.choice([option for option in options if option.verb == choice.verb])
    return (choice.id,)


def moving_on(planner: Planner, decision: Decision) -> Option:
    by_verb = {option.verb: option for option in decision.options}
    attacks = "attack" in by_verb and judge.best_attack(planner.now)[1]
    return by_verb["attack" if attacks else "pass"]


def option_ids(decision: Decision, picks: Iterable[str]) -> tuple[str, ...]:
    """The options that pick these cards or players."""
    players = {decision.seat: ME, 1 - decision.seat: FOE}
    ids = {o.cards[0].id if o.seat is None else players[o.seat]: o.id for o in decision.options}
    return tuple(ids[pick] for pick in picks)
