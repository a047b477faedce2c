"""The hard bot's searches: where they run, and how they share the time when many are wanted."""

import logging
from datetime import timedelta

from django.conf import settings

from matches import history, limits, thinking
from matches.processes.pool import PoolClosed, Priority, ProcessPool
from matches.processes.search import decide
from matches.table import Table
from rules.core.bots import Observation

logger = logging.getLogger(__name__)

# For each second that a search has queued, it thinks as if so many more shared its process.
HASTE = 3

POOL = ProcessPool(settings.SEARCH_PROCESSES, Priority(settings.SEARCH_NICENESS))


def thinking_time(waited: timedelta) -> timedelta | None:
    """The longer the queue, the shorter each search, and past a point there is none."""
    if waited > limits.LONGEST_SEARCH_QUEUE:
        return None
    return limits.SEARCH_TIME / (1 + HASTE * max(waited.total_seconds(), 0))


def search(table: Table, seen: Observation, waited: timedelta) -> tuple[str, ...] | None:
    """The hard bot's answer. None if it failed, overran, or has queued too long to start."""
    allowed = thinking_time(waited)
    if allowed is None:
        logger.info("No time to search in %s, after a wait of %s", table.match, waited)
        return None
    try:
        move = POOL.call(
            decide,
            table.game,
            seen._replace(history=tuple),
            history.stored_records(table),
            thinking.generator(table.match, seen.seat),
            settings.SEARCH_STEPS,
            allowed.total_seconds(),
            seconds=limits.SEARCH_OVERRUN.total_seconds(),
        )
        return thinking.legal_answer(seen, move)
    except PoolClosed:
        return None
    except Exception:
        logger.exception("The search for seat %s failed in %s", seen.seat, table.match)
        return None
