"""Inputs that go to the rules: answers, take-backs, seat settings and standing orders."""

from http import HTTPStatus

from matches import orders, schedule
from matches.inputs.base import Input, check_flood, check_version, move_on
from matches.sandbox import referee_answer
from matches.table import Table
from rules.core.cards import Json
from rules.core.decisions import Move
from rules.core.errors import IllegalMove
from rules.core.events import Step, Who
from rules.core.viewers import SPECTATOR
from web.errors import Refusal


class Play(Input, frozen=True, tag="play"):
    discreet = True

    user: int
    version: int
    choose: tuple[str, ...]
    reaction_ms: int | None = None
    # As its socket measured it. Without that, the seat's last measure serves.
    round_trip_ms: int = 0
    arrived_at: int | None = None

    def admit(self, table: Table) -> None:
        check_flood(table, self.user)

    def arrival(self, table: Table) -> int:
        return min(self.arrived_at or table.step.now, table.step.now)

    def apply(self, table: Table) -> int:
        seat, choose = table.require_seat(self.user), self.choose
        _check_fresh(table, self.version)
        if table.match.sandbox:
            seat, choose = referee_answer(table.game, table.state, choose)
        table.require_not_resigned(seat)
        # Whoever moves is here, with a socket or without.
        table.change(table.seats[seat], leaves_at=None, reconnecting=False)
        round_trip_ms = self.round_trip_ms or table.seats[seat].round_trip_ms
        waited_ms = table.step.now - self.arrival(table)
        move = Move(seat, choose, self.version, self.reaction_ms, round_trip_ms, waited_ms)
        return _play(table, move)


class BotPlay(Input, frozen=True, tag="bot"):
    seat: int
    version: int
    choose: tuple[str, ...]

    def apply(self, table: Table) -> int:
        _check_fresh(table, self.version)
        return _play(table, Move(self.seat, self.choose, self.version, by_bot=True))


def play_planned_move(table: Table) -> int:
    """A real-time bot's move. It counts from when it was due, however late the timer ran."""
    plans = table.plans
    plan = plans.moves.pop(0)
    reaction_ms, waited_ms = plan.at - plans.cued_at, table.step.now - plan.at
    move = Move(plan.seat, plan.choose, plans.cue, reaction_ms, waited_ms=waited_ms, by_bot=True)
    try:
        _play(table, move)
    except IllegalMove:
        # Its moment has passed, as a person's can.
        table.state = table.game.load(bytes(table.match.state))
        table.step.events.clear()
        move_on(table)
    return plan.seat


def _check_fresh(table: Table, version: int) -> None:
    table.require_playing()
    check_version(table, version, allow_late=table.real_time)


def _play(table: Table, move: Move) -> int:
    match = table.match
    if move.seat not in match.waiting_on and not table.real_time:
        raise Refusal("not_your_turn", "It is not your decision.", HTTPStatus.FORBIDDEN)
    table.game.apply(table.state, move, table.step)
    if table.game.revocable_by(table.state) != move.seat:
        table.forget_checkpoint()
    elif match.checkpoint_seat != move.seat:
        match.checkpoint, match.checkpoint_deadline = match.state, match.deadline
        match.checkpoint_seat = move.seat
    orders.obey(table, present=move.seat)
    move_on(table)
    table.change(table.seats[move.seat], has_moved=True)
    return move.seat


class Obey(Input, frozen=True, tag="order"):
    """Orders that have just been given answer the open question. It is not the player's move."""

    user: int
    given: tuple[str, ...]

    def apply(self, table: Table) -> int:
        seat = table.require_seat(self.user)
        table.require_playing()
        found = orders.book_of(table).applying(table.game, table.state, present=None)
        wanted = found and found[1].seat == seat and found[0].key in self.given
        if not (wanted and orders.obey(table, present=None)):
            raise Refusal("nothing_to_answer", "No order applies now.", HTTPStatus.CONFLICT)
        move_on(table)
        return seat


def may_take_back(table: Table, seat: int | None) -> bool:
    match = table.match
    if match.checkpoint_seat is None or schedule.has_passed(match.checkpoint_deadline, table):
        return False
    return match.sandbox or match.checkpoint_seat == seat


class TakeBack(Input, frozen=True, tag="take_back"):
    user: int
    version: int

    def apply(self, table: Table) -> int | None:
        match = table.match
        asker = table.require_seat(self.user)
        table.require_playing()
        check_version(table, self.version)
        seat, deadline = match.checkpoint_seat, match.checkpoint_deadline
        if seat is None or not may_take_back(table, asker):
            detail = "You have nothing that can still be taken back."
            raise Refusal("cannot_take_back", detail, HTTPStatus.CONFLICT)
        shown = table.game.view(table.state, SPECTATOR)
        table.state = table.game.load(bytes(match.checkpoint))
        table.forget_checkpoint()
        # Others hear of it only if they saw it begin: it would tell them what a hand can do.
        only = (seat,) if shown == table.game.view(table.state, SPECTATOR) else None
        table.step.tell("take_back", Who(seat), " took that back.", seat=seat, only=only)
        move_on(table)
        match.deadline = deadline or match.deadline
        return seat


class Configure(Input, frozen=True, tag="settings"):
    user: int
    settings: Json

    def apply(self, table: Table) -> int:
        match, seat = table.match, table.require_seat(self.user)
        table.require_playing()
        game, awaited = table.game, match.waiting_on
        asked = [game.decision(table.state, number) for number in awaited]
        # A sandbox's creator answers for every seat.
        own = range(len(table.seats)) if match.sandbox else (seat,)
        for number in own:
            game.configure(table.state, number, self.settings, table.step)
        if list(game.waiting_on(table.state)) != awaited:
            table.forget_checkpoint()
            orders.obey(table, present=seat)
            move_on(table)
            return seat
        # The same seats must still decide, so their clock runs on.
        if [game.decision(table.state, number) for number in awaited] != asked:
            match.asked_at = table.step.version
        if match.checkpoint:
            earlier = game.load(bytes(match.checkpoint))
            for number in own:
                game.configure(earlier, number, self.settings, Step(table.step.now, quiet=True))
            match.checkpoint = game.dump(earlier)
        table.store_state()
        return seat
