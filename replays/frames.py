"""A viewer's frames, a page at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from matches import clock, deltas, history
from matches.history import Frame
from matches.table import Table
from rules.core.cards import Json
from rules.core.viewers import SPECTATOR, Viewer

WHOLE_FRAMES_A_PAGE = 100
COMPACT_FRAMES_A_PAGE = 1000


def viewer_of(table: Table, user_id: int | None, *, spectator: bool) -> Viewer:
    """A caller may look from their own seat or from none. A sandbox has only its creator."""
    return SPECTATOR if spectator and not table.match.sandbox else table.viewer_for(user_id)


class Page(NamedTuple):
    # The table before the first frame.
    start: Json | None
    frames: list[Frame]
    # On this page and all the later ones.
    remaining: int

    @property
    def is_last(self) -> bool:
        return self.remaining == len(self.frames)

    def to_json(self, *, compact: bool) -> Iterator[Json]:
        before = self.start
        for version, made_at, table, events in self.frames:
            sight = {"change": deltas.diff(before, table)} if compact else {"table": table}
            yield {"version": version, "made_at": clock.to_json(made_at), "events": events, **sight}
            before = table


def page_after(table: Table, viewer: Viewer, after: int, *, compact: bool) -> Page:
    size = COMPACT_FRAMES_A_PAGE if compact else WHOLE_FRAMES_A_PAGE
    start, remaining = None, 0
    frames: list[Frame] = []
    for frame in history.replay(table, viewer):
        if frame.version <= after:
            start = frame.table
            continue
        remaining += 1
        if remaining <= size:
            frames.append(frame)
    return Page(start, frames, remaining)
