"""Computer players for the Harry Potter TCG. See docs/duel-bots.md."""

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rules.core.bots import SEARCHING_LEVEL, Bot, BotMove, Level, Observation, random_answer
from rules.core.decisions import Decision, Option
from rules.hptcg.bot import turn
from rules.hptcg.bot.answers import Question
from rules.hptcg.bot.deeds import judge_of
from rules.hptcg.bot.hard.thinking import Thinker
from rules.hptcg.bot.judge import Judge
from rules.hptcg.bot.sketch import Sketch
from rules.hptcg.language.card import Library

if TYPE_CHECKING:
    from rules.hptcg.game import HarryPotterTcg

# How often `easy` acts on a whim, and how often it picks a card or target carelessly.
EASY_WHIMS = 0.75
EASY_CARELESS_PICKS = 0.4
# The most, in points of damage, that a whim may throw away.
EASY_WORST_WHIM = 4


def make_bot(game: "HarryPotterTcg", level: Level) -> Bot:
    """The bot keeps no memory, and takes from `game` only what its cards say."""
    cards = game.cards
    thinker = Thinker(game) if level == SEARCHING_LEVEL else None

    def bot(observation: Observation, rng: random.Random) -> BotMove:
        decision = observation.decision
        if len(decision.options) == decision.min <= 1:
            return BotMove([option.id for option in decision.options])
        answer = _by_judgement(observation, cards, level, rng)
        return BotMove(thinker.answer(observation, tuple(answer), rng) if thinker else answer)

    return bot


def _by_judgement(
    observation: Observation, cards: Library, level: Level, rng: random.Random
) -> Sequence[str]:
    decision = observation.decision
    if level == "easy" and _off_the_table(decision) and rng.random() < EASY_CARELESS_PICKS:
        return random_answer(decision, rng)
    judge = judge_of(
        Sketch.of(observation.view, cards), observation.seat, counts_lethal=level != "easy"
    )
    if decision.kind == "action":
        end = next(option for option in decision.options if option.verb == "end")
        return [(_act(judge, decision, level, rng) or end).id]
    return Question(judge, decision, cards).answer(rng)


def _act(judge: Judge, decision: Decision, level: Level, rng: random.Random) -> Option | None:
    plans = turn.first_steps(judge, decision, rng)
    if level == "easy" and rng.random() < EASY_WHIMS:
        # A beginner draws or plays whatever is to hand, but does not lose on the spot.
        whims = [
            plan.option
            for plan in plans
            if plan.option.verb in ("play", "draw")
            and plan.gain > -EASY_WORST_WHIM
            and plan.sketch.actions < judge.now.actions
        ]
        draws = [option for option in whims if option.verb == "draw"]
        if whims:
            return rng.choice(whims + draws)
    return turn.best_step(judge, plans)


def _off_the_table(decision: Decision) -> bool:
    """A careless pick among these looks like a beginner's; hurting its own Creature would not."""
    zones = {(option.extra or {}).get("zone") for option in decision.options}
    return decision.kind == "cards" and zones <= {"hand", "discard", "deck"}
