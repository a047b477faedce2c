"""Chat is for the seated only, so that a spectator can neither coach nor listen in."""

import re
from http import HTTPStatus

from django.db import transaction

from accounts.blocks import blocked_ids
from matches import clock
from matches.models import Seat, Status
from matches.table import Table
from rules.core.cards import Json
from talk import limits
from talk.models import Line, Place
from web.errors import Refusal
from web.live import tell_user

# Control characters, and the marks that would reverse the text around a line.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def shown(table: Table, user_id: int) -> Json:
    place = Place.of(table.match, user_id)
    blocked = blocked_ids(user_id)
    said = Line.objects.filter(match=table.match).select_related("author")
    lines = list(said.filter(author=user_id) if place.muted else said.exclude(author__in=blocked))
    return {
        "lines": [
            {
                "id": line.id,
                "seat": table.seat_of(line.author_id),
                "name": line.author.username,
                "text": line.text,
                "sent_at": clock.to_json(line.sent_at),
            }
            for line in lines
        ],
        "unread": sum(line.id > place.last_read and line.author_id != user_id for line in lines),
        "muted": place.muted,
        "open": bool(_listeners(table, user_id) - blocked),
    }


def _listeners(table: Table, user_id: int) -> set[int]:
    """Nobody until the match starts: a seat may yet change hands."""
    if table.match.status == Status.WAITING:
        return set()
    return {seat.user_id for seat in table.seats if seat.user_id} - {user_id}


@transaction.atomic
def say(table: Table, user_id: int, text: str) -> None:
    match = table.match
    text = " ".join(UNPRINTABLE.sub(" ", text).split())
    if not text:
        raise Refusal("invalid", "There is nothing to send.")
    listeners = _listeners(table, user_id) - blocked_ids(user_id)
    if not listeners:
        detail = "There is nobody at this table to chat with."
        raise Refusal("chat_closed", detail, HTTPStatus.FORBIDDEN)
    # The lock keeps two tabs from both taking the last line.
    Place.locked(match, user_id)
    if Line.objects.filter(match=match, author=user_id).count() >= limits.LINES_PER_PLAYER:
        detail = f"You can send at most {limits.LINES_PER_PLAYER} lines in one match."
        raise Refusal("chat_full", detail, HTTPStatus.CONFLICT)
    Line.objects.create(match=match, author_id=user_id, text=text, sent_at=table.now)
    muting = Place.objects.filter(match=match, muted=True).values_list("user", flat=True)
    for reader in listeners - set(muting) | {user_id}:
        tell_user(reader, "chat", match=match.id)


@transaction.atomic
def adjust(table: Table, user_id: int, muted: bool | None = None, last_read: int = 0) -> None:
    place = Place.locked(table.match, user_id)
    place.muted = place.muted if muted is None else muted
    # An id from the future would hide the mark on lines that are yet to be said.
    line = Line.objects.filter(match=table.match, id__lte=last_read).last()
    place.last_read = max(place.last_read, line.id if line else 0)
    place.save(update_fields=("muted", "last_read"))
    tell_user(user_id, "chat", match=table.match.id)


@transaction.atomic
def withdraw(lines: list[Line]) -> None:
    """Deletes lines, from the pages that show them too."""
    seats = Seat.objects.filter(match__in={line.match_id for line in lines}, user__isnull=False)
    for user_id, match_id in seats.values_list("user", "match"):
        tell_user(user_id, "chat", match=match_id)
    Line.objects.filter(id__in=[line.id for line in lines]).delete()
