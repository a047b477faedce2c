"""A match as one viewer is sent it."""

import logging
from collections.abc import Iterable

from matches import clock, hints, orders
from matches.inputs.draws import may_offer_draw
from matches.inputs.ending import may_claim, resigning_aborts
from matches.inputs.playing import may_take_back
from matches.inputs.seating import may_fill
from matches.inputs.timing import gift_seconds
from matches.models import Match, Seat, Status
from matches.table import Table, seat_of
from rules.core.cards import Json
from rules.core.viewers import Viewer

logger = logging.getLogger(__name__)


def summary(match: Match, user_id: int) -> Json:
    """A line in a list of matches."""
    seats = match.seats.all()
    return _facts(match, seats, seat_of(seats, user_id))


def _facts(match: Match, seats: Iterable[Seat], you: int | None) -> Json:
    """What can be said of a match without looking at its game."""
    paused = match.paused_until and match.paused_until > clock.now()
    return {
        "id": match.id,
        "game": match.game,
        "status": match.status,
        "version": match.version,
        "you": you,
        "sandbox": match.sandbox,
        "waiting_on": match.waiting_on,
        "clock": match.seconds_per_move and {"seconds_per_move": match.seconds_per_move},
        "rated": match.rated,
        "listed": match.listed,
        "format": match.format or None,
        "correspondence": match.correspondence,
        "deadline": clock.to_json(match.deadline),
        "paused_until": clock.to_json(match.paused_until if paused else None),
        "draw_offer": None if match.draw_offer_by is None else {"by": match.draw_offer_by},
        "result": match.result,
        "updated_at": clock.to_json(match.updated_at),
        "seats": [_player(seat) for seat in seats],
    }


def _player(seat: Seat) -> Json:
    return {
        "name": seat.name,
        "username": seat.user.username if seat.user and not seat.match.sandbox else None,
        "bot": seat.bot or None,
        "open": seat.open,
        "reserved": seat.reserved_for_id is not None,
        "ready": seat.ready and not seat.open,
        "resigned": seat.resigned,
    }


def stored_views(table: Table) -> list[Json]:
    """Each viewer's view as it was saved with the table's version."""
    shared, snapshot = _shared(table), table.snapshot
    sights = zip(table.viewers, snapshot.tables, snapshot.decisions, strict=True)
    return [_view(table, shared, *sight) for sight in sights]


def stored_view(table: Table, viewer: Viewer) -> Json:
    index, snapshot = table.viewers.index(viewer), table.snapshot
    return _view(table, _shared(table), viewer, snapshot.tables[index], snapshot.decisions[index])


def current_view(table: Table, viewer: Viewer) -> Json:
    """The view by today's rules, which may have been mended since the last move."""
    if table.match.status == Status.PLAYING:
        try:
            return _view(table, _shared(table), viewer, *table.sight_of(viewer))
        except Exception:
            logger.exception("The rules could not show %s to %s", table.match, viewer)
    return stored_view(table, viewer)


def _shared(table: Table) -> Json:
    """The part of a view that is the same for everyone."""
    match = table.match
    facts = _facts(match, table.seats, None)
    for player, seat in zip(facts["seats"], table.seats, strict=True):
        player["vacation_until"] = clock.to_json(table.vacation_until(seat))
    return facts | {
        "now": clock.to_json(table.now),
        "on_timeout": match.on_timeout,
        "real_time": table.real_time,
        "faulted": match.faulted,
        "resign_aborts": resigning_aborts(table),
        "call_off_by": match.call_off_by if match.faulted else None,
        "rematch": match.rematch_id and {"id": match.rematch_id, "by": match.rematch_by},
    }


def _view(table: Table, shared: Json, viewer: Viewer, sight: Json, decision: Json | None) -> Json:
    you = 0 if viewer.sees_all else viewer.seat
    seats = zip(sight["seats"], shared["seats"], strict=True)
    return {
        # A game may show its own, as when a sandbox's position sets them.
        "options": table.match.options,
        **sight,
        **shared,
        "you": you,
        "seats": [in_game | player for in_game, player in seats],
        "decision": decision,
        "can_take_back": may_take_back(table, you),
        "can_claim": may_claim(table, you),
        "can_offer_draw": may_offer_draw(table, you),
        "can_hint": hints.may_ask(table, you),
        "give_time_seconds": gift_seconds(table, you),
        "orders": orders.shown(table, viewer),
        "can_fill": you is not None and may_fill(table, table.seats[you].user_id),
    }
