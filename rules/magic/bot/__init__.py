"""Computer players for Magic with playing cards. See docs/magic-bots.md."""

import random
from typing import TYPE_CHECKING

from rules.core.bots import Bot, BotMove, Level, Observation
from rules.magic.bot.hard import think
from rules.magic.bot.ideas import ideas
from rules.magic.bot.normal import careless_answer, sound_answer
from rules.magic.bot.planner import Planner

if TYPE_CHECKING:
    from rules.magic.game import Magic


def make_bot(game: "Magic", level: Level) -> Bot:
    """The bot keeps no memory, and takes from `game` only its cards and its rules."""

    def bot(observation: Observation, rng: random.Random) -> BotMove:
        decision = observation.decision
        if len(decision.options) == decision.min:
            return BotMove([option.id for option in decision.options])
        planner = Planner(observation, game.library)
        if level == "easy":
            return BotMove(careless_answer(planner, decision, rng))
        if level == "normal":
            return BotMove(sound_answer(planner, decision))
        return BotMove(think(game, observation, ideas(planner, decision), rng))

    return bot
