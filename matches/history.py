"""A match's past, read from what was stored. Nothing here runs a game's rules."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from matches import deltas
from matches.models import Move
from matches.records import Record
from matches.table import Table
from rules.core.cards import Json
from rules.core.events import Event, seen_by
from rules.core.viewers import Viewer


class Frame(NamedTuple):
    """One version as a viewer saw it: the game's own part of the view, and the events."""

    version: int
    made_at: datetime
    table: Json
    events: list[Json]


def told(table: Table, viewer: Viewer, version: int, events: Iterable[Event]) -> list[Json]:
    return [event | {"version": version} for event in seen_by(viewer, events, table.names)]


def events_after(table: Table, viewer: Viewer, after: int) -> list[Json]:
    return [
        event
        for version, _, record in _records(table, after)
        for event in told(table, viewer, version, record.events)
    ]


def replay(table: Table, viewer: Viewer) -> Iterator[Frame]:
    """Leaves out a version that showed the viewer nothing: it would tell that somebody acted."""
    index = table.viewers.index(viewer)
    tables: list[Json] = []
    shown = None
    for version, made_at, record in _records(table, 0):
        tables = deltas.patch(tables, record.change)
        events = told(table, viewer, version, record.events)
        if events or tables[index] != shown:
            shown = tables[index]
            yield Frame(version, made_at, shown, events)


def stored_records(table: Table) -> list[bytes]:
    """Every record so far, still packed."""
    moves = Move.objects.filter(match=table.match, version__lte=table.match.version)
    return list(map(bytes, moves.values_list("record", flat=True)))


def _records(table: Table, after: int) -> Iterator[tuple[int, datetime, Record]]:
    """Up to the table's own version, though later ones may have been saved since it was loaded."""
    match = table.match
    if after >= match.version:
        return
    moves = Move.objects.filter(match=match, version__gt=after, version__lte=match.version)
    for version, made_at, stored in moves.values_list("version", "made_at", "record"):
        yield version, made_at, Record.unpack(stored)
