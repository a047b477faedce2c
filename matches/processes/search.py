"""One decision of the bot that searches, as a job for a worker process."""

import random
import time
from functools import cache, partial
from typing import Any

from matches.records import witnessed_in
from rules.core.bots import SEARCHING_LEVEL, BotMove, Budget, Observation
from rules.core.game import Game


def decide(
    game: Game[Any],
    seen: Observation,
    records: list[bytes],
    rng: random.Random,
    steps: int,
    seconds: float,
) -> BotMove | None:
    """The history comes as it was stored, so that the site need not unpack it."""
    stop_at = time.monotonic() + seconds
    budget = Budget(steps, lambda: time.monotonic() >= stop_at)
    history = cache(partial(witnessed_in, records, seen.seat))
    return game.bot(SEARCHING_LEVEL)(seen._replace(history=history, budget=budget), rng)
