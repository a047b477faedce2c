"""Queues a match's tasks. They are named, not imported, because they in turn make moves."""

import time
from datetime import datetime, timedelta
from typing import NamedTuple

from celery import signature

from matches import clock, schedule
from matches.table import Table
from web.background import Outbox

# A timer that fired a moment early would find nothing due.
TIMER_MARGIN = timedelta(milliseconds=2)


def follow_up(table: Table) -> None:
    match = table.match
    if match.faulted:
        return  # What has just failed would fail again; the sweep retries it at leisure.
    if match.bot_due and schedule.awaits_search(table):
        _queue("search_move", (match.id, match.version))
    elif match.bot_due:
        queue_bots(match.id, match.version)
    due = schedule.near_timer(table)
    already_queued = due == table.timer_was_due and not schedule.has_passed(due, table)
    if due and not already_queued:
        queue_timer(match.id, due)


def queue_bots(match_id: str, version: int) -> None:
    _queue("play_bots", (match_id, version))


def queue_hint(match_id: str, question: int) -> None:
    _queue("find_hint", (match_id, question, clock.to_milliseconds(clock.now())))


def queue_timer(match_id: str, due: datetime) -> None:
    _queue("fire_timer", (match_id,), due - clock.now() + TIMER_MARGIN)


def queue_timer_check(match_id: str) -> None:
    _queue("check_timer", (match_id,))


class _Call(NamedTuple):
    task: str
    args: tuple[object, ...]
    # By the monotonic clock.
    due: float


def _queue(task: str, args: tuple[object, ...], wait: timedelta = timedelta()) -> None:
    _outbox.put(_Call(task, args, time.monotonic() + wait.total_seconds()))


def _send(calls: list[_Call]) -> None:
    for task, args, due in calls:
        countdown = max(due - time.monotonic(), 0)
        signature(f"matches.tasks.{task}", args).apply_async(countdown=countdown, retry=False)


# A slow or absent broker must not hold up the answer to a move. The sweep finds what is dropped.
_outbox = Outbox("tasks", _send)
