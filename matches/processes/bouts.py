"""One game of the arena, as a job for a worker process."""

import random
import time
from typing import Any, NamedTuple

from rules.bots.arena import Bout, wins
from rules.bots.chance import random_bot
from rules.core.bots import LEVELS, Bot, BotMove, Observation
from rules.core.game import Game

PLAYERS = ("random", *LEVELS)


class Outcome(NamedTuple):
    # None for a draw or an unfinished game.
    won: bool | None
    cpu_seconds: float
    # The CPU time of each decision of the bot that is being measured.
    decisions: list[float]


def play_bout(game: Game[Any], pairing: tuple[str, str], bout: Bout, steps: int) -> Outcome:
    players: dict[str, Bot] = {"random": random_bot} | {name: game.bot(name) for name in LEVELS}
    bot, rival = (players[name] for name in pairing)
    decisions = []

    def timed(observation: Observation, rng: random.Random) -> BotMove | None:
        asked = time.process_time()
        move = bot(observation, rng)
        decisions.append(time.process_time() - asked)
        return move

    began = time.process_time()
    won = wins(game, timed, rival, bout, steps)
    return Outcome(won, time.process_time() - began, decisions)
