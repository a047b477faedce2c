"""Asks a bot for its move, from what a person in its seat would see."""

import logging
import random
from hashlib import sha256
from typing import cast

from matches.models import Match, Seat
from matches.table import Table
from rules.core.bots import BotMove, Level, Observation
from rules.core.viewers import Viewer

logger = logging.getLogger(__name__)

STAND_IN_LEVEL: Level = "normal"


def observe(table: Table, seat: int) -> Observation:
    decision = table.game.decision(table.state, seat)
    if decision is None:
        raise ValueError(f"Seat {seat} is awaited but has no decision.")
    return Observation(seat, table.game.view(table.state, Viewer(seat)), decision, table.step.now)


def generator(match: Match, thinker: int | str) -> random.Random:
    """The same for a repeated task; hashed, so that a bot learns nothing of the match's seed."""
    return random.Random(sha256(f"bot:{match.seed}:{match.asked_at}:{thinker}".encode()).digest())


def think(table: Table, seat: Seat, seen: Observation, rng: random.Random) -> BotMove | None:
    """None if the bot failed or, in a real-time game, lets the moment pass."""
    try:
        move = table.game.bot(cast(Level, seat.bot or STAND_IN_LEVEL))(seen, rng)
        if move is not None:
            seen.decision.resolve(move.choose)
        elif not table.real_time:
            raise ValueError("The bot gave no answer.")
    except Exception:
        logger.exception("The bot in seat %s failed in %s", seat.number, table.match)
        return None
    return move
