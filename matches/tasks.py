"""Celery tasks. Each may run late, twice or not at all: the database says what is owed."""

from contextlib import suppress
from datetime import datetime, timedelta

from celery import shared_task
from django.db.models import Case, Q, Value, When

from matches import attendance, bots, clock, downtime, hints, queueing, schedule
from matches.gate import perform
from matches.inputs.ending import Tick
from matches.models import Match
from matches.table import Table
from web.errors import Refusal

SWEEP_BATCH = 500
# How long the sweep leaves a match to the task that it queued.
LEASE = timedelta(seconds=5)
FAULTED_LEASE = timedelta(minutes=5)
SETTLE_BATCHES_A_BEAT = 4
# For a prefork worker, which searches in its own process and so cannot end that from outside.
SEARCH_SECONDS = int(schedule.SEARCH_GRACE.total_seconds())


@shared_task
def play_bots(match_id: str, version: int) -> None:
    with suppress(Refusal):
        bots.play_bots(match_id, version)


@shared_task(soft_time_limit=SEARCH_SECONDS, time_limit=2 * SEARCH_SECONDS)
def search_move(match_id: str, version: int) -> None:
    with suppress(Refusal):
        bots.play_bots(match_id, version, may_search=True)


@shared_task(soft_time_limit=SEARCH_SECONDS, time_limit=2 * SEARCH_SECONDS)
def find_hint(match_id: str, question: int, queued_at: int) -> None:
    with suppress(Refusal):
        hints.find(match_id, question, clock.from_milliseconds(queued_at))


@shared_task
def fire_timer(match_id: str) -> None:
    with suppress(Refusal):
        perform(match_id, Tick())


@shared_task
def check_timer(match_id: str) -> None:
    """Fire a timer that is overdue, or count down to one that is near."""
    with suppress(Refusal):
        table = Table.load(match_id)
        due = schedule.near_timer(table)
        if schedule.has_passed(due, table):
            perform(match_id, Tick())
        elif due:
            queueing.queue_timer(match_id, due)
        elif table.match.deadline is None:
            # An outage or a vacation has put off its abandonment.
            unchanged = Match.objects.filter(id=match_id, version=table.match.version)
            unchanged.update(timer_due=schedule.next_look(table))


@shared_task
def beat() -> None:
    """Record that the site is up, and write down some of the time that an outage left owing."""
    downtime.beat()
    for _ in range(SETTLE_BATCHES_A_BEAT):
        if downtime.settle() < downtime.SETTLE_BATCH:
            break


@shared_task
def release_lost_sockets() -> None:
    attendance.release_lost_sockets()


@shared_task
def sweep() -> None:
    """Queue whatever is due. It reads two partial indexes, so idle matches cost nothing."""
    now = clock.now()
    # A clock that is still owed time only seems due.
    settled = Q(deadline=None) | Q(downtime__gte=downtime.total_at(now))
    for match_id, _ in _lease("timer_due", now, settled):
        queueing.queue_timer_check(match_id)
    # Never a search: one that is overdue is lost or stuck, and another would only join it.
    for match_id, version in _lease("bot_due", now):
        queueing.queue_bots(match_id, version)


def _lease(column: str, now: datetime, *conditions: Q) -> list[tuple[str, int]]:
    due = Match.objects.filter(*conditions, **{f"{column}__lte": now})
    found = list(due.order_by(column).values_list("id", "version")[:SWEEP_BATCH])
    if not found:
        return []
    until = Case(When(faulted=True, then=Value(now + FAULTED_LEASE)), default=Value(now + LEASE))
    leased = due.filter(id__in=[match_id for match_id, _ in found]).update_free(**{column: until})
    return [(match_id, version) for match_id, version in found if match_id in leased]
