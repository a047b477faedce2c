"""Keeps a match's state and snapshot unpacked from one move to the next.

Every move still reads its match. A copy is used only if it was packed into the very bytes that
were read, so no other process, and no rollback, can make one stale. The move takes it away, and
only a move that is saved leaves another, so a refusal or a fault cannot leave one half changed.
"""

import threading
from collections import OrderedDict
from typing import Any, NamedTuple

from matches.models import Status
from matches.records import Snapshot
from matches.table import Table

# Counted as stored, which makes it about 500 duels.
MAX_STORED_BYTES = 2_500_000


class _Copy(NamedTuple):
    stored: tuple[bytes, bytes]
    state: Any
    snapshot: Snapshot

    @property
    def size(self) -> int:
        return sum(map(len, self.stored))


class Shelf:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._copies: OrderedDict[str, _Copy] = OrderedDict()
        self._size = 0

    def lend(self, table: Table) -> None:
        """To a table that has only just been loaded."""
        with self._lock:
            copy = self._remove(table.match.id)
        if copy and copy.stored == _stored(table):
            table.state, table.snapshot = copy.state, copy.snapshot

    def keep(self, table: Table) -> None:
        """The next move changes the state in place, so the table must unpack its own from now."""
        if table.match.status != Status.PLAYING or "state" not in vars(table):
            return
        copy = _Copy(_stored(table), vars(table).pop("state"), table.snapshot)
        with self._lock:
            self._remove(table.match.id)
            self._copies[table.match.id] = copy
            self._size += copy.size
            while self._size > MAX_STORED_BYTES:
                self._remove(next(iter(self._copies)))

    def _remove(self, match_id: str) -> _Copy | None:
        if copy := self._copies.pop(match_id, None):
            self._size -= copy.size
        return copy


def _stored(table: Table) -> tuple[bytes, bytes]:
    return bytes(table.match.state), bytes(table.match.snapshot)


SHELF = Shelf()
