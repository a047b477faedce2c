"""A notice in words. It draws only on what a spectator may see, and on who challenged whom."""

from datetime import datetime
from typing import NamedTuple

from django.urls import reverse

from matches.models import Match
from matches.table import seat_of
from matches.wording import terms
from notifications.models import Kind, Notice
from rules.registry import GAMES

SENTENCES = {
    Kind.YOUR_MOVE: "Your move against {them}",
    Kind.REMINDER: "Your time is running out against {them}",
    Kind.CHALLENGE: "{actor} challenges you",
    Kind.REMATCH: "{actor} offers a rematch",
    Kind.CHALLENGE_ACCEPTED: "{actor} accepted your challenge",
    Kind.CHALLENGE_DECLINED: "{actor} declined your challenge",
    Kind.CHALLENGE_EXPIRED: "Your challenge{to_actor} expired",
    Kind.DRAW_OFFER: "{them} offers a draw",
}
ICONS = {
    Kind.YOUR_MOVE: "play",
    Kind.REMINDER: "hourglass-end",
    Kind.CHALLENGE: "wand-sparkles",
    Kind.REMATCH: "rotate-right",
    Kind.CHALLENGE_ACCEPTED: "check",
    Kind.CHALLENGE_DECLINED: "xmark",
    Kind.CHALLENGE_EXPIRED: "calendar-xmark",
    Kind.DRAW_OFFER: "handshake",
    Kind.RESULT: "flag-checkered",
}


class Line(NamedTuple):
    id: int
    kind: str
    match: str
    text: str
    detail: str
    path: str
    deadline: datetime | None
    created_at: datetime
    read: bool

    @property
    def icon(self) -> str:
        return ICONS[Kind(self.kind)]


def line_for(notice: Notice) -> Line:
    match, kind, actor = notice.match, Kind(notice.kind), notice.actor
    seats = match.seats.all()
    sentence = SENTENCES.get(kind) or _result(match, seat_of(seats, notice.user_id))
    text = sentence.format(
        them=", ".join(seat.name for seat in seats if seat.user_id != notice.user_id),
        actor=actor.username if actor else "A former player",
        to_actor=f" to {actor.username}" if actor else "",
    )
    return Line(
        id=notice.pk,
        kind=kind,
        match=match.id,
        text=" ".join(text.split()),
        detail=" · ".join((GAMES[match.game].title, *terms(match))),
        path=reverse("club:match", args=[match.id]),
        deadline=match.deadline if kind in (Kind.YOUR_MOVE, Kind.REMINDER) else None,
        created_at=notice.created_at,
        read=notice.read_at is not None,
    )


def _result(match: Match, seat: int | None) -> str:
    assert match.result is not None
    winners, reason = match.result["winners"], match.result["reason"]
    if reason in ("aborted", "abandoned"):
        return "Your match against {them} was called off"
    if not winners:
        return "You drew against {them}"
    how = {"timeout": " on time", "resigned": " by resignation"}.get(reason, "")
    return f"You {'won' if seat in winners else 'lost'} against {{them}}{how}"
