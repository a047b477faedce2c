"""A player's unfinished matches, for the home page."""

from datetime import datetime
from typing import NamedTuple

from accounts.models import User
from matches.models import Match, Status
from matches.table import seat_of
from rules.registry import GAMES


class MatchLine(NamedTuple):
    id: str
    game_title: str
    heading: str
    standing: str
    your_move: bool
    deadline: datetime | None
    rated: bool


def matches_in_progress(user: User) -> list[MatchLine]:
    """Those that await the player come first, the most pressing at the top."""
    matches = Match.objects.involving(user).filter(sandbox=False).exclude(status=Status.FINISHED)
    return sorted((_line(match, user) for match in matches.for_listing()), key=_urgency)


def _urgency(line: MatchLine) -> tuple[bool, float]:
    return not line.your_move, line.deadline.timestamp() if line.deadline else float("inf")


def _line(match: Match, user: User) -> MatchLine:
    seats = match.seats.all()
    game = GAMES[match.game]
    your_move = not game.real_time and seat_of(seats, user.pk) in match.waiting_on
    if match.status == Status.WAITING:
        heading = "Your invitation" if match.creator_id == user.pk else "Your seat at a table"
        standing = "Waiting"
    else:
        heading = "Against " + ", ".join(seat.name for seat in seats if seat.user_id != user.pk)
        standing = "In play" if game.real_time else "Your move" if your_move else "Their move"
    return MatchLine(
        match.id, game.title, heading, standing, your_move, match.deadline, match.rated
    )
