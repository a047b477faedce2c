"""What viewers were shown, in the form in which it is stored. Reading it needs no game's rules.

Lists here have an entry for each seat and then one for spectators. A sandbox has one entry.
"""

import zlib
from collections.abc import Iterable
from typing import Self

import msgspec
from isal import isal_zlib

from matches.deltas import Delta
from rules.core.cards import Json
from rules.core.events import Event, witnessed
from rules.core.viewers import Viewer


class Packed(msgspec.Struct):
    def pack(self) -> bytes:
        """In zlib's format, by a library that writes it five times as fast."""
        return isal_zlib.compress(msgspec.json.encode(self))

    @classmethod
    def unpack(cls, stored: bytes | memoryview) -> Self:
        return msgspec.json.decode(zlib.decompress(stored), type=cls)


class Snapshot(Packed):
    """The present: each viewer's sight of the table, and the question put to them."""

    tables: list[Json] = []
    decisions: list[Json | None] = []


class Record(Packed, array_like=True):
    """One version. Packed as a whole, since the viewers' changes are much alike."""

    events: list[Event]
    # From the previous snapshot's tables to this version's.
    change: Delta


def witnessed_in(records: Iterable[bytes], seat: int) -> list[Event]:
    """What these packed records told the seat."""
    events = (event for stored in records for event in Record.unpack(stored).events)
    return witnessed(Viewer(seat), events)
