"""A match in memory, for the length of one read or one change."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cached_property
from http import HTTPStatus
from typing import Any, NamedTuple, Self

from cards.pools import rules_for
from matches import clock, downtime, storage
from matches.models import Match, Seat, Status
from matches.plans import Plans
from matches.records import Snapshot
from matches.sandbox import referee_decision
from rules.core.cards import Json, through_json
from rules.core.events import Step, Who
from rules.core.game import Game, Result
from rules.core.viewers import REFEREE, SPECTATOR, Viewer
from rules.registry import GAMES
from web.errors import Refusal


def no_such_match() -> Refusal:
    return Refusal("not_found", "There is no such match.", HTTPStatus.NOT_FOUND)


def seat_of(seats: Iterable[Seat], user_id: int | None) -> int | None:
    if user_id is None:
        return None
    return next((seat.number for seat in seats if seat.user_id == user_id), None)


class Before(NamedTuple):
    """How a match stood when it was loaded."""

    status: str
    waiting_on: tuple[int, ...]
    deadline: datetime | None
    orders: bytes


class Table:
    """The rules are loaded only when asked for, so a match can be read, or resigned, without."""

    def __init__(self, match: Match, seats: Sequence[Seat], heartbeat: Sequence[Any]) -> None:
        self.match, self.seats = match, seats
        self.now = clock.now()
        site_downtime = downtime.total(self.now, *heartbeat, deadline=match.deadline)
        self.given_back = downtime.give_back(self.match, site_downtime)
        self.before = Before(
            match.status, tuple(match.waiting_on), match.deadline, bytes(match.orders)
        )
        self.step = Step(clock.to_milliseconds(self.now), self.match.version + 1)
        self.changed_seats: list[Seat] = []
        self.timer_was_due = self.match.timer_due
        # Those for whom the version being made changes nothing, and who are not sent it.
        self.untold: list[Viewer] = []

    @classmethod
    def load(cls, match_id: str) -> Self:
        for stored in storage.read([match_id]):
            return cls(*stored)
        raise no_such_match()

    @classmethod
    def load_for(cls, match_id: str, user_id: int | None) -> Self:
        table = cls.load(match_id)
        table.check_visible(user_id)
        return table

    # Who is who

    def check_visible(self, user_id: int | None) -> None:
        if self.match.sandbox and self.seat_of(user_id) is None:
            raise no_such_match()

    def seat_of(self, user_id: int | None) -> int | None:
        return seat_of(self.seats, user_id)

    def require_seat(self, user_id: int) -> int:
        self.check_visible(user_id)
        seat = self.seat_of(user_id)
        if seat is None:
            raise Refusal("not_seated", "You have no seat in this match.", HTTPStatus.FORBIDDEN)
        return seat

    def require_not_resigned(self, seat: int) -> None:
        if self.seats[seat].resigned:
            raise Refusal("not_seated", "You have given up your seat.", HTTPStatus.FORBIDDEN)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.user_id and not seat.resigned]

    @property
    def everyone_has_moved(self) -> bool:
        return all(seat.has_moved for seat in self.people)

    @cached_property
    def viewers(self) -> list[Viewer]:
        if self.match.sandbox:
            return [REFEREE]
        return [*(Viewer(seat.number) for seat in self.seats), SPECTATOR]

    def viewer_for(self, user_id: int | None) -> Viewer:
        return REFEREE if self.match.sandbox else Viewer(self.seat_of(user_id))

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def awaited(self, *, bots: bool) -> list[Seat]:
        """The bots, or else the people, who have a decision."""
        seats = (self.seats[number] for number in self.match.waiting_on)
        return [seat for seat in seats if bool(seat.bot) == bots]

    def vacation_end(self, seat: Seat) -> datetime | None:
        """The end, past or future, of the person's latest vacation, if it bears on this match."""
        vacation = getattr(seat.user, "vacation", None) if self.heeds_vacations else None
        return vacation.until if vacation else None

    def vacation_until(self, seat: Seat) -> datetime | None:
        end = self.vacation_end(seat)
        return end if end and end > self.now else None

    @property
    def heeds_vacations(self) -> bool:
        match = self.match
        if match.sandbox or self.real_time or match.status == Status.FINISHED:
            return False
        return match.correspondence or not match.seconds_per_move

    # The game

    @property
    def real_time(self) -> bool:
        return GAMES[self.match.game].real_time

    @property
    def tracks_presence(self) -> bool:
        return self.real_time and not self.match.sandbox

    @property
    def stand_ins(self) -> Sequence[int]:
        return self.game.stand_ins(self.state) if self.match.status == Status.PLAYING else ()

    @cached_property
    def plans(self) -> Plans:
        return Plans.unpack(self.match.plans)

    @cached_property
    def game(self) -> Game[Any]:
        return rules_for(self.match.pool_id)

    @cached_property
    def state(self) -> Any:
        return self.game.load(bytes(self.match.state))

    @cached_property
    def snapshot(self) -> Snapshot:
        return Snapshot.unpack(self.match.snapshot) if self.match.snapshot else Snapshot()

    def decision_for(self, viewer: Viewer) -> Json | None:
        if viewer.sees_all:
            decision = referee_decision(self.game, self.state)
        elif viewer.seat is not None and viewer.seat in self.match.waiting_on:
            resigned = self.seats[viewer.seat].resigned
            decision = None if resigned else self.game.decision(self.state, viewer.seat)
        else:
            decision = None
        return decision.to_json() if decision else None

    def sight_of(self, viewer: Viewer) -> tuple[Json, Json | None]:
        """The table and the decision that the rules show `viewer` now."""
        return self.game.view(self.state, viewer), self.decision_for(viewer)

    def require_playing(self) -> None:
        if self.match.status == Status.WAITING:
            raise Refusal("not_started", "The match has not started.", HTTPStatus.CONFLICT)
        self.require_unfinished()

    def require_unfinished(self) -> None:
        if self.match.status == Status.FINISHED:
            raise Refusal("match_finished", "The match is over.", HTTPStatus.CONFLICT)

    # Changing it; `matches.gate` saves the outcome

    def change(self, seat: Seat, **fields: object) -> None:
        for name, value in fields.items():
            if getattr(seat, name) != value:
                setattr(seat, name, value)
                if seat not in self.changed_seats:
                    self.changed_seats.append(seat)

    def store_state(self) -> None:
        """Take in what the rules have just done to `state`."""
        match, game, state = self.match, self.game, self.state
        match.state = game.dump(state)
        match.waiting_on = list(game.waiting_on(state))
        due = game.due(state)
        match.rules_due = None if due is None else clock.from_milliseconds(due)
        decisions = through_json(list(map(self.decision_for, self.viewers)))
        self.snapshot = Snapshot(game.views(state, self.viewers), decisions)
        if result := game.result(state):
            self.finish(self._without_resigned(result))

    def _without_resigned(self, result: Result) -> Result:
        """The rules cannot tell a seat that was given up from one whose person is only away."""
        if len(result.winners) != 1 or not self.seats[result.winners[0]].resigned:
            return result
        step = self.step
        step.events = [event for event in step.events if event.kind != "end"]
        step.tell(
            "end", Who(result.winners[0]), " had resigned, and their stand-in ended the game."
        )
        return Result((), result.reason)

    def forget_checkpoint(self) -> None:
        self.match.checkpoint = b""
        self.match.checkpoint_seat = self.match.checkpoint_deadline = None

    def finish(self, result: Result) -> None:
        match = self.match
        match.status, match.finished_at = Status.FINISHED, self.now
        match.result = {"winners": list(result.winners), "reason": result.reason}
        match.waiting_on = []
        match.deadline = match.paused_until = match.rules_due = None
        match.draw_offer_by = None
        match.faulted = False
        match.plans = match.orders = b""
        self.forget_checkpoint()
        self.snapshot = Snapshot(self.snapshot.tables, [None] * len(self.viewers))
