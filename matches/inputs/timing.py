"""Inputs that move a deadline and leave the question as it was."""

from datetime import timedelta
from http import HTTPStatus

from matches import limits, schedule
from matches.inputs.base import Input, move_on
from matches.models import Match, Status
from matches.table import Table
from matches.wording import duration_phrase
from rules.core.events import Who, listed
from web.errors import Refusal


def gift_seconds(table: Table, seat: int | None) -> int | None:
    if seat is None or _objection(table, seat):
        return None
    return int(_gift(table.match).total_seconds())


def _gift(match: Match) -> timedelta:
    return min(match.allowance, limits.LARGEST_GIFT)


def _objection(table: Table, seat: int) -> str | None:
    match, most = table.match, limits.MAX_ALLOWANCES_LEFT
    if match.deadline is None or seat in match.waiting_on:
        return "You can give time only while your opponent's clock is running."
    if match.deadline + _gift(match) - schedule.runs_from(table) > most * match.allowance:
        return f"A clock can hold at most {most} times the time for a move."
    return None


class GiveTime(Input, frozen=True, tag="give_time"):
    user: int

    def apply(self, table: Table) -> int:
        match, seat = table.match, table.require_seat(self.user)
        table.require_playing()
        if objection := _objection(table, seat):
            raise Refusal("cannot_give_time", objection, HTTPStatus.CONFLICT)
        gift = _gift(match)
        schedule.extend(table, gift)
        if schedule.has_passed(match.deadline, table):
            # They could have claimed the win.
            match.deadline = table.now + gift
        receivers = listed([Who(each.number) for each in table.awaited(bots=False)])
        said = (Who(seat), " gave ", *receivers, f" {duration_phrase(gift)} more.")
        table.step.tell("give_time", *said, seat=seat, data={"seconds": int(gift.total_seconds())})
        return seat


class NoteVacation(Input, frozen=True, tag="vacation"):
    """A player's vacation has begun or been cut short. The gate moves the deadline to suit."""

    user: int

    def apply(self, table: Table) -> int:
        seat = table.require_seat(self.user)
        table.require_unfinished()
        # A waiting table needs only the version, so that a start in flight is judged afresh.
        if table.match.status == Status.PLAYING:
            away = table.vacation_until(table.seats[seat])
            said = " went on vacation." if away else " is back from vacation."
            table.step.tell("vacation", Who(seat), said, seat=seat)
        return seat


class RestartClock(Input, frozen=True, tag="restart_clock"):
    """An admin has mended a fault, so nobody can go on sheltering behind it."""

    def apply(self, table: Table) -> None:
        if not table.match.faulted:
            raise Refusal("not_faulted", "The clock is not stopped.", HTTPStatus.CONFLICT)
        table.step.tell("fault", "An admin has started the clock again.")
        move_on(table)
