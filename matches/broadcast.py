"""Sends each new version to the match's sockets."""

from typing import TypedDict

import msgspec

from matches.history import told
from matches.presenting import stored_views
from matches.table import Table
from rules.core.cards import Json
from rules.core.viewers import Viewer
from web.live import post


class Push(TypedDict):
    """One message for all of a match's sockets. Each picks out its own user's text."""

    type: str
    version: int
    tracks_presence: bool
    # Who sits in each seat now, so a spectator who joins needs no new socket.
    users: list[int | None]
    # For each seat and then for spectators; in a sandbox, for its creator alone. Empty for
    # a viewer who is not to be sent this version.
    texts: list[str]


def group_of(match_id: str) -> str:
    return f"match.{match_id}"


def view_message(view: Json, events: list[Json]) -> str:
    return msgspec.json.encode({"type": "view", "view": view, "events": events}).decode()


def text_for(push: Push, user_id: int | None) -> str:
    seated = user_id is not None and user_id in push["users"]
    return push["texts"][push["users"].index(user_id) if seated else -1]


def _text(table: Table, viewer: Viewer, view: Json) -> str:
    if viewer in table.untold:
        return ""
    return view_message(view, told(table, viewer, table.match.version, table.step.events))


def broadcast(table: Table) -> None:
    push = Push(
        type="match.changed",
        version=table.match.version,
        tracks_presence=table.tracks_presence,
        users=[seat.user_id for seat in table.seats],
        texts=[
            _text(table, *each) for each in zip(table.viewers, stored_views(table), strict=True)
        ],
    )
    post(group_of(table.match.id), push)
