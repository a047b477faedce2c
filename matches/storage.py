"""The three statements of a move: read the match, update it, and insert the `Move`."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Model

from accounts.models import User
from matches import downtime
from matches.models import Match, Move, Seat, Vacation
from web.statements import Insert, Select, Update

CHANGING_COLUMNS = (
    *("status", "version", "asked_at", "waiting_on", "result", "faulted"),
    *("updated_at", "finished_at"),
    *("state", "snapshot", "plans", "checkpoint", "checkpoint_seat", "checkpoint_deadline"),
    *("deadline", "rules_due", "timer_due", "bot_due", "rematch_id", "rematch_by"),
    *("paused_until", "downtime", "draw_offer_by", "call_off_by", "orders"),
)

_UPDATE = Update(Match, CHANGING_COLUMNS, where=("id", "version", "orders"))
_INSERT = Insert(Move)


class Stored(NamedTuple):
    match: Match
    seats: list[Seat]
    # The values of `downtime.HEARTBEAT_COLUMNS`.
    heartbeat: Sequence[Any]


class _Part:
    """One model's share of a row. A field that is left out is read if it is ever used."""

    def __init__(self, model: type[Model], path: str, after: "_Part | None", *only: str) -> None:
        every = [field.attname for field in model._meta.concrete_fields]
        self._model, self._names = model, [name for name in every if name in (only or every)]
        self.columns = [path + name for name in self._names]
        start: int = after.places.stop if after else 0
        self.places: range = range(start, start + len(self._names))

    def of(self, select: Select, row: Sequence[Any]) -> Any:
        if row[self.places.start] is None:
            return None
        values = select.converted(row, self.places)
        return self._model.from_db(DEFAULT_DB_ALIAS, self._names, values)


_MATCH = _Part(Match, "match__", None)
_SEAT = _Part(Seat, "", _MATCH)
_USER = _Part(User, "user__", _SEAT, "id", "username", "is_guest", "standing_orders")
_VACATION = _Part(Vacation, "user__vacation__", _USER)


@cache
def _select(matches: int) -> Select:
    seats = Seat.objects.annotate(**downtime.HEARTBEAT_COLUMNS)
    wanted = seats.filter(match__in=list(map(str, range(matches)))).order_by("match_id", "number")
    columns = [column for part in (_MATCH, _SEAT, _USER, _VACATION) for column in part.columns]
    return Select(wanted.values_list(*columns, *downtime.HEARTBEAT_COLUMNS))


def read(match_ids: Collection[str]) -> Iterator[Stored]:
    """One statement, so that a match and its seats are of the same version."""
    select = _select(len(match_ids))
    for _, group in groupby(select.rows(*match_ids), key=itemgetter(0)):
        rows = list(group)
        match = _MATCH.of(select, rows[0])
        heartbeat = select.converted(rows[0], range(_VACATION.places.stop, len(rows[0])))
        yield Stored(match, [_seat(match, select, row) for row in rows], heartbeat)


def _seat(match: Match, select: Select, row: Sequence[Any]) -> Seat:
    """Related as `select_related` would leave it."""
    seat: Seat = _SEAT.of(select, row)
    user = _USER.of(select, row)
    seat._state.fields_cache.update(match=match, user=user)
    if user:
        user._state.fields_cache["vacation"] = _VACATION.of(select, row)
    return seat


def write(move: Move, orders_as_read: bytes) -> bool:
    """Save the move and its match, unless the match has changed since it was read."""
    if not _UPDATE.run(move.match, move.match_id, move.version - 1, orders_as_read):
        return False
    _INSERT.run(move)
    return True
