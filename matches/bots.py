"""Bots' turns in a turn-based game. A bot thinks on its own queue, outside any transaction."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from matches import right_of_way, searching, thinking
from matches.gate import RulesFault, perform
from matches.inputs.ending import Pause
from matches.inputs.playing import BotPlay
from matches.models import Seat
from matches.table import Table
from rules.core.bots import SEARCHING_LEVEL, Level, Observation, random_answer
from web.errors import Refusal

logger = logging.getLogger(__name__)

# How many answers at random are tried when no bot has one that the rules can carry out.
FALLBACK_ANSWERS = 6


def play_bots(match_id: str, version: int, *, may_search: bool = False) -> None:
    """Act for every bot with a decision, unless the match has moved on from `version`.

    Unless it `may_search`, this is quick, and a hard bot plays as a normal one.
    """
    right_of_way.give()
    table = Table.load(match_id)
    if table.match.version != version:
        return
    right_of_way.give()
    try:
        seen = [(seat, thinking.observe(table, seat.number)) for seat in table.awaited(bots=True)]
    except Exception:
        logger.exception("The rules could not show %s to its bots", table.match)
        with suppress(Refusal):
            perform(match_id, Pause())
        return
    for seat, observation in seen:
        _take_turn(table, seat, observation, may_search)


def _take_turn(table: Table, seat: Seat, seen: Observation, may_search: bool) -> None:
    match, tried = table.match, set()
    for choose in _answers(table, seat, seen, may_search):
        if choose is None or choose in tried:
            continue
        if not _fails(match.id, BotPlay(seat.number, match.version, choose)):
            break
        tried.add(choose)


def _answers(
    table: Table, seat: Seat, seen: Observation, may_search: bool
) -> Iterator[tuple[str, ...] | None]:
    """The bot's own answer, then the normal bot's, then any. Each is sought only if needed."""
    if seat.bot != SEARCHING_LEVEL:
        yield thinking.quick_answer(table, cast(Level, seat.bot), seen)
    elif may_search:
        yield searching.search(table, seen, waited=table.now - table.match.updated_at)
    if seat.bot != thinking.STAND_IN_LEVEL:
        yield thinking.quick_answer(table, thinking.STAND_IN_LEVEL, seen)
    rng = thinking.generator(table.match, seat.number)
    for _ in range(FALLBACK_ANSWERS):
        yield random_answer(seen.decision, rng)


def _fails(match_id: str, play: BotPlay) -> bool:
    """Make the move. Being overtaken is no failure: the newer version has its own task."""
    try:
        perform(match_id, play)
    except RulesFault:
        return True
    except Refusal as refusal:
        if refusal.code == "illegal_move":
            logger.error("The rules refused an answer they offered in %s: %s", match_id, play)
            return True
    return False
