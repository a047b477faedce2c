"""Inputs that end or pause a match from outside its rules, and the passing of time."""

from collections.abc import Sequence
from datetime import datetime
from http import HTTPStatus

from matches import limits, schedule
from matches.inputs import presence
from matches.inputs.base import Input, move_on
from matches.inputs.playing import play_planned_move
from matches.inputs.seating import declined, give_up_seat
from matches.models import Status
from matches.table import Table
from rules.core.events import Part, Who, listed
from rules.core.game import Result
from web.errors import Refusal


def resigning_aborts(table: Table) -> bool:
    """Between people, nobody loses until each has moved. In real time, only a rated pair."""
    match = table.match
    if match.status != Status.PLAYING or len(table.people) < 2:
        return False
    if table.real_time and not (match.rated and len(table.seats) == 2):
        return False
    return not table.everyone_has_moved


class Resign(Input, frozen=True, tag="resign"):
    user: int

    def apply(self, table: Table) -> int:
        seat = table.require_seat(self.user)
        table.require_playing()
        if table.match.sandbox:
            seat = next(iter(table.match.waiting_on), seat)
        table.require_not_resigned(seat)
        rest = _all_but(table, [seat])
        if resigning_aborts(table):
            end_match(
                table, (), "aborted", Who(seat), " called the match off before both had moved."
            )
        elif table.tracks_presence and len(rest) > 1 and len(table.people) > 1:
            # The others still have a game to finish.
            table.change(table.seats[seat], resigned=True, leaves_at=None, reconnecting=False)
            table.step.tell("resign", Who(seat), " resigned.", seat=seat)
            presence.tell_presence(table, table.seats[seat], present=False)
            move_on(table)
        else:
            end_match(table, rest, "resigned", Who(seat), " resigned.")
        return seat


class Cancel(Input, frozen=True, tag="cancel"):
    """Close a table that has not started, a sandbox, or a match that the rules have failed.

    A guest at a larger table that has not started gives up only their own seat. A rated match
    takes both players, or whoever was losing could escape by provoking a fault.
    """

    user: int

    def apply(self, table: Table) -> int | None:
        match = table.match
        concerned = (match.creator_id, *(seat.reserved_for_id for seat in table.seats))
        if self.user not in concerned:
            table.require_seat(self.user)
        table.require_unfinished()
        if match.status == Status.PLAYING and not (match.faulted or match.sandbox):
            detail = "The match has started. You can resign it."
            raise Refusal("already_started", detail, HTTPStatus.CONFLICT)
        if (
            match.status == Status.WAITING
            and len(table.seats) > 2
            and self.user != match.creator_id
        ):
            return give_up_seat(table, self.user)
        if match.status == Status.PLAYING and match.rated and not self._agreed(table):
            return match.call_off_by
        kept = [seat for seat in table.seats if seat.reserved_for_id == self.user]
        end_match(table, (), "aborted", declined(kept[0]) if kept else "The match was called off.")
        return table.seat_of(self.user)

    def _agreed(self, table: Table) -> bool:
        match, seat = table.match, table.require_seat(self.user)
        if match.call_off_by == seat:
            detail = "You have asked already. A rated match is called off when both players ask."
            raise Refusal("already_asked", detail, HTTPStatus.CONFLICT)
        if match.call_off_by is not None or len(table.people) < 2 or not table.everyone_has_moved:
            return True
        match.call_off_by = seat
        table.step.tell("call_off", Who(seat), " asked to call the match off.", seat=seat)
        return False


def may_claim(table: Table, seat: int | None) -> bool:
    late = schedule.has_passed(table.match.deadline, table)
    return late and seat is not None and seat not in table.match.waiting_on


class Claim(Input, frozen=True, tag="claim"):
    user: int

    def apply(self, table: Table) -> int:
        seat = table.require_seat(self.user)
        table.require_playing()
        if not may_claim(table, seat):
            detail = "Your opponent has not run out of time."
            raise Refusal("cannot_claim", detail, HTTPStatus.CONFLICT)
        _time_out(table)
        return seat


class Tick(Input, frozen=True, tag="tick"):
    """Carry out the first thing that has fallen due. Safe to send at any time, and many times."""

    discreet = True

    def apply(self, table: Table) -> int | None:
        match, due = table.match, schedule.next_timer(table)
        if due is None or due > table.now:
            raise Refusal("nothing_due", "Nothing is due.", HTTPStatus.CONFLICT)
        if schedule.has_passed(schedule.enforced_deadline(table), table):
            _time_out(table)
        elif schedule.has_passed(schedule.abandoned_at(table), table):
            why = "nobody joined" if match.status == Status.WAITING else "nobody played on"
            end_match(table, (), "abandoned", f"The match was abandoned: {why}.")
        elif due == schedule.next_departure(table):
            presence.see_off(table)
        elif table.tracks_presence and _interrupted(table, due):
            presence.resume(table)
        elif due == schedule.next_bot_move(table):
            return play_planned_move(table)
        else:
            table.game.advance(table.state, table.step)
            table.forget_checkpoint()
            move_on(table)
        return None


def _interrupted(table: Table, due: datetime) -> bool:
    stalled = table.now - due > limits.LONGEST_STALL
    return stalled or any(seat.reconnecting for seat in table.seats)


class Pause(Input, frozen=True, tag="fault"):
    """Stop the clock after a fault in the rules. The next move that works starts it again."""

    def apply(self, table: Table) -> None:
        match = table.match
        table.require_playing()
        if match.faulted:
            raise Refusal("already_paused", "The clock is already stopped.", HTTPStatus.CONFLICT)
        match.faulted = True
        match.deadline = match.checkpoint_deadline = match.call_off_by = None
        table.step.tell("fault", "The site failed to carry out a move, and has stopped the clock.")


def _time_out(table: Table) -> None:
    late = table.awaited(bots=False)
    concerned = table.people if table.match.rated else late
    if idle := [Who(seat.number) for seat in concerned if not seat.has_moved]:
        end_match(table, (), "aborted", *listed(idle), " never moved, so the match was called off.")
    else:
        losers = [seat.number for seat in late]
        names = listed([Who(number) for number in losers])
        end_match(table, _all_but(table, losers), "timeout", *names, " ran out of time.")


def _all_but(table: Table, losers: Sequence[int]) -> tuple[int, ...]:
    still_in = (seat.number for seat in table.seats if not seat.resigned)
    return tuple(number for number in still_in if number not in losers)


def end_match(table: Table, winners: tuple[int, ...], reason: str, *sentence: Part) -> None:
    table.step.tell("end", *sentence, data={"winners": list(winners), "reason": reason})
    table.finish(Result(winners, reason))
