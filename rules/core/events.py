"""What happened, as sentences for the log and facts for the table to animate."""

from collections.abc import Iterable, Sequence

import msgspec

from rules.core.cards import CardRef, Json
from rules.core.viewers import Viewer


class Who(msgspec.Struct, frozen=True):
    """A player in a sentence. The rules know seats; names are filled in on the way out."""

    seat: int
    possessive: bool = False


Part = str | Who | CardRef


class Event(msgspec.Struct, omit_defaults=True):
    kind: str
    parts: tuple[Part, ...]
    seat: int | None = None
    source: CardRef | None = None
    data: Json | None = None
    # A secret is told twice: in full `only` to some seats, and in outline `unless` one of them.
    only: tuple[int, ...] | None = None
    unless: tuple[int, ...] = ()

    def visible_to(self, viewer: Viewer) -> bool:
        if any(map(viewer.knows, self.unless)):
            return False
        return self.only is None or any(map(viewer.knows, self.only))

    def to_json(self, names: Sequence[str]) -> Json:
        """In `parts`, a string is plain text and an object is a card to inspect."""
        parts = [_name(part, names) if isinstance(part, Who) else part for part in self.parts]
        return {
            "kind": self.kind,
            "seat": self.seat,
            "text": "".join(part if isinstance(part, str) else part.name for part in parts),
            "parts": [part if isinstance(part, str) else part.to_json() for part in parts],
            "cards": [part.to_json() for part in parts if isinstance(part, CardRef)],
            "source": self.source.to_json() if self.source else None,
            "data": self.data or {},
        }


def _name(who: Who, names: Sequence[str]) -> str:
    return f"{names[who.seat]}'s" if who.possessive else names[who.seat]


def seen_by(viewer: Viewer, events: Iterable[Event], names: Sequence[str]) -> list[Json]:
    return [event.to_json(names) for event in events if event.visible_to(viewer)]


def witnessed(viewer: Viewer, events: Iterable[Event]) -> list[Event]:
    """The events that the viewer is told, with no trace of who else was."""
    return [
        Event(event.kind, event.parts, event.seat, event.source, event.data)
        for event in events
        if event.visible_to(viewer)
    ]


def listed(items: Sequence[Part]) -> list[Part]:
    """The parts of "a, b and c"."""
    parts: list[Part] = []
    for index, item in enumerate(items):
        if index:
            parts.append(" and " if index == len(items) - 1 else ", ")
        parts.append(item)
    return parts


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


class Step:
    """One change to a game: when it happens, the version it makes, and the events it tells.

    A search passes `quiet`, and hot paths test it to skip building their sentences.
    """

    __slots__ = ("events", "now", "quiet", "version")

    def __init__(self, now: int = 0, version: int = 0, *, quiet: bool = False) -> None:
        self.now = now  # milliseconds since the epoch
        self.version = version
        self.quiet = quiet
        self.events: list[Event] = []

    def tell(
        self,
        kind: str,
        *parts: Part,
        seat: int | None = None,
        source: CardRef | None = None,
        data: Json | None = None,
        only: tuple[int, ...] | None = None,
        unless: tuple[int, ...] = (),
    ) -> None:
        if not self.quiet:
            self.events.append(Event(kind, parts, seat, source, data, only, unless))


# For reading a state and for searching. It keeps nothing, so all may share it.
UNTOLD = Step(quiet=True)
