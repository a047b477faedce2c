"""Asks a bot for its move, from what a person in its seat would see."""

import logging
import random
from functools import cache
from hashlib import sha256

from matches import history
from matches.models import Match
from matches.records import witnessed_in
from matches.table import Table
from rules.core.bots import BotMove, Level, Observation
from rules.core.viewers import Viewer

logger = logging.getLogger(__name__)

STAND_IN_LEVEL: Level = "normal"


def observe(table: Table, seat: int) -> Observation:
    decision = table.game.decision(table.state, seat)
    if decision is None:
        raise ValueError(f"Seat {seat} is awaited but has no decision.")
    deck = table.seats[seat].deck
    return Observation(
        seat,
        table.game.view(table.state, Viewer(seat)),
        decision,
        table.step.now,
        deck.as_list() if deck else None,
        cache(lambda: witnessed_in(history.stored_records(table), seat)),
    )


def generator(match: Match, thinker: int | str) -> random.Random:
    """The same for a repeated task; hashed, so that a bot learns nothing of the match's seed."""
    return random.Random(sha256(f"bot:{match.seed}:{match.asked_at}:{thinker}".encode()).digest())


def legal_answer(seen: Observation, move: BotMove | None) -> tuple[str, ...]:
    if move is None:
        raise ValueError("The bot gave no answer.")
    seen.decision.resolve(move.choose)
    return tuple(move.choose)


def think(table: Table, level: Level, seen: Observation) -> BotMove | None:
    """On this thread. None if the bot failed or, in a real-time game, lets the moment pass."""
    try:
        move = table.game.bot(level)(seen, generator(table.match, seen.seat))
        if move or not table.real_time:
            legal_answer(seen, move)
    except Exception:
        logger.exception("The bot in seat %s failed in %s", seen.seat, table.match)
        return None
    return move


def quick_answer(table: Table, level: Level, seen: Observation) -> tuple[str, ...] | None:
    move = think(table, level, seen)
    return tuple(move.choose) if move else None
