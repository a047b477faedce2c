"""The one function through which every change to a match passes."""

import logging
import threading
from collections.abc import Mapping
from contextlib import nullcontext, suppress
from datetime import timedelta
from http import HTTPStatus

import msgspec
from django.db import Error as DatabaseError
from django.db import transaction

from matches import clock, deltas, queueing, right_of_way, schedule, storage
from matches.broadcast import broadcast
from matches.inputs import draws
from matches.inputs.base import Input
from matches.inputs.ending import Pause, Tick
from matches.inputs.playing import BotPlay, Play
from matches.inputs.presence import Restart
from matches.models import Match, Move, Status
from matches.records import Record, Snapshot
from matches.signals import match_changed
from matches.table import Table, no_such_match
from matches.warm import SHELF
from rules.core.errors import IllegalMove, RulesError
from rules.core.viewers import Viewer
from web import outages
from web.errors import Refusal

logger = logging.getLogger(__name__)

# An attempt fails only because another change succeeded, so this many means a flood.
MAX_ATTEMPTS = 25

_Change = tuple[Table, Input, Move]


class RulesFault(Refusal):
    def __init__(self) -> None:
        detail = "The site failed to carry that out. Nothing was lost, and the fault is logged."
        super().__init__("rules_fault", detail, HTTPStatus.INTERNAL_SERVER_ERROR)


def perform(match_id: str, given: Input) -> Table:
    """Make the match's next version, or raise `Refusal` and leave the game as it was.

    No lock is held while the rules run. The save succeeds only if the version is still the one
    that was loaded; if not, the input is judged afresh against whatever got there first.
    """
    with right_of_way.taken() if isinstance(given, Play) else nullcontext():
        _give_way(given)
        return _see_through(_admit(Table.load(match_id), given), given)


def perform_together(plays: Mapping[str, Play]) -> dict[str, Table | Exception]:
    """`perform` for a move in each of several matches, with one read and one commit for them all.

    A move that fails has its error in place of its table, and the others stand.
    """
    outcomes: dict[str, Table | Exception] = {match_id: no_such_match() for match_id in plays}
    changes: list[_Change] = []
    with right_of_way.taken():
        for stored in storage.read(plays):
            play = plays[stored.match.id]
            try:
                table = _admit(Table(*stored), play)
                changes.append((table, play, _apply(table, play)))
            except Exception as error:
                outcomes[stored.match.id] = error
        saved = _save_together(changes)
        for table in saved:
            outcomes[table.match.id] = table
            _after_commit(table)
        for table, given, _ in (change for change in changes if change[0] not in saved):
            try:
                outcomes[table.match.id] = _see_through(Table.load(table.match.id), given)
            except Exception as error:
                outcomes[table.match.id] = error
    return outcomes


def _admit(table: Table, given: Input) -> Table:
    given.admit(table)
    return _after_earlier_timers(table, given)


def _see_through(table: Table, given: Input) -> Table:
    for _ in range(MAX_ATTEMPTS):
        _give_way(given)
        move = _apply(table, given)
        _give_way(given)
        if _save(table, given, move):
            _give_way(given)
            _after_commit(table)
            return table
        table = Table.load(table.match.id)
    raise Refusal("busy", "The match is changing too fast. Try again.", HTTPStatus.CONFLICT)


def _give_way(given: Input) -> None:
    if isinstance(given, BotPlay):
        right_of_way.give()


def _after_earlier_timers(table: Table, given: Input) -> Table:
    """A late move loses to its deadline however slow the worker is."""
    if isinstance(given, Tick | Pause | Restart):
        return table
    match_id, arrival = table.match.id, given.arrival(table)
    while (due := schedule.next_timer(table)) and clock.to_milliseconds(due) <= arrival:
        version = table.match.version
        with suppress(Refusal):
            perform(match_id, Tick())
        table = Table.load(match_id)
        if table.match.version == version or table.match.faulted:
            break
    return table


def _apply(table: Table, given: Input) -> Move:
    """Change the table in memory, and describe the change."""
    SHELF.lend(table)
    match = table.match
    shown = table.snapshot
    try:
        seat = given.apply(table)
        if isinstance(given, Play):
            draws.lapse_if_passed_over(table, seat)
        record = Record(table.step.events, deltas.diff(shown.tables, table.snapshot.tables)).pack()
        match.snapshot = table.snapshot.pack()
    except RulesError as error:
        code = "illegal_move" if isinstance(error, IllegalMove) else "invalid_setup"
        raise Refusal(code, str(error), HTTPStatus.BAD_REQUEST) from error
    except (Refusal, DatabaseError):
        raise
    except Exception as error:
        _report_fault(table, given)
        raise RulesFault from error
    match.version, match.updated_at = table.step.version, table.now
    table.given_back = timedelta()
    schedule.follow_vacations(table)
    schedule.set_due_times(table)
    if given.discreet and table.tracks_presence and match.status != Status.FINISHED:
        table.untold = _unaffected(table, shown, seat if isinstance(given, Play) else None)
    return Move(
        match=match,
        version=match.version,
        seat=seat,
        input=msgspec.to_builtins(given),
        record=record,
        made_at=table.now,
    )


def _unaffected(table: Table, before: Snapshot, mover: int | None) -> list[Viewer]:
    """Even a view with nothing new would tell them that somebody has acted."""
    after = table.snapshot
    return [
        viewer
        for index, viewer in enumerate(table.viewers)
        if (mover is None or viewer.seat != mover)
        and before.tables[index] == after.tables[index]
        and before.decisions[index] == after.decisions[index]
        and not any(event.visible_to(viewer) for event in table.step.events)
    ]


def _save(table: Table, given: Input, move: Move) -> bool:
    with transaction.atomic(savepoint=False):
        if not storage.write(move, table.before.orders):
            return False
        for seat in table.changed_seats:
            seat.save(force_update=True)
        match_changed.send(Match, table=table, given=given)
    logger.debug("Saved %s: %s", table.match, move.input)
    return True


def _save_together(changes: list[_Change]) -> list[Table]:
    """Those that were saved. Each of the rest is to be judged afresh, and saved alone.

    They come in the database's order of ids, as do a user's matches when all of them change at
    once, which keeps two transactions from deadlock.
    """
    if not changes:
        return []
    committed = threading.Event()
    try:
        with transaction.atomic():
            transaction.on_commit(committed.set)
            saved = [table for table, given, move in changes if _save(table, given, move)]
    except Exception as error:
        if committed.is_set():
            logger.exception("Something that was to follow a commit failed")
        elif outages.kind_of(error):
            raise  # A commit whose answer was lost may have worked, so it must not be repeated.
        else:
            return []
    return saved


def _after_commit(table: Table) -> None:
    # Robust: the move stands even if these fail. Resyncs and the sweep make up for them.
    transaction.on_commit(lambda: broadcast(table), robust=True)
    transaction.on_commit(lambda: queueing.follow_up(table), robust=True)
    transaction.on_commit(lambda: SHELF.keep(table))


def _report_fault(table: Table, given: Input) -> None:
    match = table.match
    facts = {"input": given, "now": table.step.now}
    if match.version == 0:
        # The match is about to be rolled back, so the log must hold its whole set-up.
        decks = [seat.deck_id for seat in table.seats]
        facts |= {"pool": match.pool_id, "seed": match.seed, "decks": decks}
        facts |= {"options": match.options, "position": match.position}
    logger.exception("The rules failed in %s: %s", match, msgspec.json.encode(facts).decode())
    if not isinstance(given, Pause):
        with suppress(Refusal):
            perform(match.id, Pause())
