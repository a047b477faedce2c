"""Phrases that several pages share."""

from datetime import timedelta

from matches.models import Match, OnTimeout
from rules.core.events import counted
from rules.registry import GAMES

UNITS = (("day", 24 * 60 * 60), ("hour", 60 * 60), ("minute", 60), ("second", 1))


def clock_phrase(seconds_per_move: int | None) -> str:
    if not seconds_per_move:
        return "No clock"
    unit, length = next(unit for unit in UNITS if seconds_per_move % unit[1] == 0)
    return f"{counted(seconds_per_move // length, unit)} a move"


def duration_phrase(duration: timedelta) -> str:
    """The two largest units, rounded down: “2 days 3 hours”."""
    seconds = int(duration.total_seconds())
    parts: list[str] = []
    for unit, length in UNITS:
        count, seconds = divmod(seconds, length)
        if count or parts:
            parts.append(counted(count, unit) if count else "")
    return " ".join(parts[:2]).strip() or "0 days"


def terms(match: Match, format_name: str = "") -> list[str]:
    """What a player agrees to by sitting down."""
    real_time = GAMES[match.game].real_time
    phrases = (
        "Rated" if match.rated else "Casual",
        "Real time" if real_time else clock_phrase(match.seconds_per_move),
        format_name and f"{format_name} decks",
        "Win on time by claim" if match.on_timeout == OnTimeout.CLAIM else "",
    )
    return [phrase for phrase in phrases if phrase]
