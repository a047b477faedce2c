"""When a match next needs attention."""

from datetime import datetime, timedelta

from matches import clock, limits
from matches.models import Match, OnTimeout, Status
from matches.table import Table
from rules.core.bots import SEARCHING_LEVEL

# A bot's task is queued at once. The sweep takes it for lost after this long.
BOT_GRACE = timedelta(seconds=3)
SEARCH_GRACE = limits.LONGEST_SEARCH_QUEUE + limits.SEARCH_OVERRUN
# Only a timer this near is queued at once. Most later ones are overtaken by a move, and a broker
# may lose or repeat a long countdown, so the sweep queues them shortly before their time.
NEAR = timedelta(seconds=4)
NOTICE = timedelta(seconds=2)


def restart_clock(table: Table) -> None:
    """Give a fresh allowance to whoever must now decide. Bots are not timed."""
    match = table.match
    timed = match.seconds_per_move and table.awaited(bots=False)
    match.deadline = runs_from(table) + match.allowance if timed else None


def runs_from(table: Table) -> datetime:
    """Now, or the end of the vacation that holds the clock."""
    return max(table.now, table.match.paused_until or table.now)


def extend(table: Table, by: timedelta) -> None:
    """Move the deadlines that have not passed."""
    match = table.match
    if match.deadline and match.deadline > table.now:
        match.deadline += by
    if match.checkpoint_deadline and match.checkpoint_deadline > table.now:
        match.checkpoint_deadline += by


def follow_vacations(table: Table) -> None:
    """Hold the clock for whoever must decide and is away, and for nobody else.

    The deadline allows for the whole vacation in advance, so nothing need happen at its end.
    """
    match = table.match
    running = match.deadline is not None and match.deadline > table.now
    away = map(table.vacation_until, table.awaited(bots=False) if running else ())
    until = max(filter(None, away), default=None)
    extend(table, (until or table.now) - runs_from(table))
    match.paused_until = until


def reminder_at(table: Table) -> datetime | None:
    """When a correspondence player should be reminded. An outage moves it with no new version."""
    match = table.match
    if match.deadline is None or not match.correspondence:
        return None
    reminder = match.deadline - match.allowance * limits.REMINDER_SHARE
    return max(reminder, match.paused_until or reminder)


def expiry(match: Match) -> datetime:
    """When an unfinished match is abandoned, if nothing happens and nothing excuses that."""
    if match.status == Status.WAITING and match.closes_at:
        return match.closes_at
    if match.status == Status.WAITING:
        life = limits.WAITING_LIFE
    elif match.faulted and not match.rated:
        life = limits.FAULTED_LIFE + match.allowance
    else:
        life = limits.SANDBOX_LIFE if match.sandbox else limits.IDLE_LIFE
    return match.updated_at + life


def abandoned_at(table: Table) -> datetime:
    """Downtime, a vacation and time on the clock do not count as neglect."""
    match = table.match
    excuses = [match.updated_at + table.given_back, match.deadline]
    if match.status == Status.PLAYING:
        excuses += map(table.vacation_end, table.people)
    return expiry(match) + (max(filter(None, excuses)) - match.updated_at)


def enforced_deadline(table: Table) -> datetime | None:
    """The deadline, unless passing it only lets the opponent claim the win."""
    match = table.match
    under_way = all(seat.has_moved for seat in table.awaited(bots=False))
    # A bot never claims.
    claimable = match.on_timeout == OnTimeout.CLAIM and len(table.people) > 1
    return None if claimable and under_way else match.deadline


def next_bot_move(table: Table) -> datetime | None:
    moves = table.plans.moves
    return clock.from_milliseconds(moves[0].at) if moves else None


def next_departure(table: Table) -> datetime | None:
    return min((seat.leaves_at for seat in table.seats if seat.leaves_at), default=None)


def next_timer(table: Table) -> datetime | None:
    match = table.match
    if match.status == Status.FINISHED:
        return None
    timers = (match.rules_due, next_bot_move(table), next_departure(table))
    return min(filter(None, (enforced_deadline(table), *timers, abandoned_at(table))))


def has_passed(moment: datetime | None, table: Table) -> bool:
    return moment is not None and moment <= table.now


def near_timer(table: Table) -> datetime | None:
    due = next_timer(table)
    return due if due and due - table.now <= NEAR else None


def next_look(table: Table) -> datetime | None:
    due = next_timer(table)
    return near_timer(table) or (due and due - NOTICE)


def awaits_search(table: Table) -> bool:
    """Whether a bot that searches must decide, and has more than one answer to choose from."""
    seats = (seat for seat in table.awaited(bots=True) if seat.bot == SEARCHING_LEVEL)
    decisions = filter(None, (table.snapshot.decisions[seat.number] for seat in seats))
    return any(each["max"] and (len(each["options"]) > 1 or not each["min"]) for each in decisions)


def set_due_times(table: Table) -> None:
    table.match.timer_due = next_look(table)
    table.match.bot_due = None
    if table.awaited(bots=True) and not table.real_time:
        table.match.bot_due = table.now + (SEARCH_GRACE if awaits_search(table) else BOT_GRACE)
