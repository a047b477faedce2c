"""The few answers that are worth a search, with what `normal` thinks of each."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from rules.bots.search import Answer
from rules.core.decisions import Decision
from rules.magic.bot import judge
from rules.magic.bot.normal import option_ids, sound_answer
from rules.magic.bot.planner import Planner

MOST_IDEAS = 8
MOST_RELICS = 4
# In points behind the best. Beyond this, an attack, a block or an aim is plainly worse.
PLAINLY_WORSE = 8.0
# Stops that the bot's own main phase follows, so a spell that gains nothing now can wait for it.
CAN_WAIT = ("blocked", "turn_end")


class Idea(NamedTuple):
    points: float
    choose: Answer


def ideas(planner: Planner, decision: Decision) -> list[Idea]:
    """`normal`'s own answer comes first, then the best of the rest."""
    sound = sound_answer(planner, decision)
    if sound == ("pass",) and (decision.extra or {}).get("stop") in CAN_WAIT:
        return [Idea(0.0, sound)]
    playing = decision.kind in ("main", "stop")
    found = _plays(planner, decision) if playing else _picks(planner, decision)
    ranked = sorted(found, key=lambda idea: -idea.points)
    best = ranked[0].points if ranked else 0.0
    floor = -inf if playing else best - PLAINLY_WORSE
    others = [idea for idea in ranked if idea.choose != sound and idea.points > floor]
    return [Idea(best, sound), *others][:MOST_IDEAS]


def _plays(planner: Planner, decision: Decision) -> Iterator[Idea]:
    relics = 0
    for value, option in planner.plans(decision.options):
        relics += option.verb == "relic"
        if option.verb != "relic" or relics <= MOST_RELICS:
            yield Idea(value, (option.id,))
    now = planner.now
    if any(option.verb == "attack" for option in decision.options):
        yield Idea(planner.value(now), ("attack",))
        yield Idea(planner.value(now._replace(before_combat=False)), ("pass",))
    else:
        yield Idea(planner.value_of_passing(), ("pass",))


def _picks(planner: Planner, decision: Decision) -> Iterator[Idea]:
    now, extra = planner.now, decision.extra or {}
    match decision.kind:
        case "attackers":
            for gain, party in judge.attacks(
                now.me.untapped, now.me.life, now.foe.play, now.foe.life
            ):
                yield Idea(gain, option_ids(decision, (piece.id for piece in party)))
        case "blockers":
            assert decision.source
            for cost, line in judge.blocks(now, decision.source.id):
                yield Idea(-cost, option_ids(decision, (piece.id for piece in line)))
        case "target":
            for value, aim in planner.aimed(extra["spell"], extra["using"]):
                yield Idea(value, option_ids(decision, aim))
