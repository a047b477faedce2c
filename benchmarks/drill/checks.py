"""Each check compares the clients' records with the site's, and yields its violations."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from benchmarks.drill.records import Diary, MatchRecord, Outage, SentMove, StoredVersion

# A view gives its time to the millisecond.
SAME_TIME = 0.002
# The drill knows only roughly when a part that it started began to answer.
CLOCK_SLACK = 0.5


def _answer(row: StoredVersion) -> tuple[int | None, int, tuple[str, ...]] | None:
    if row.input["kind"] != "play":
        return None
    return row.seat, row.input["version"], tuple(row.input["choose"])


def _as_stored(diary: Diary, move: SentMove) -> tuple[int | None, int, tuple[str, ...]]:
    return diary.seat, move.version, move.choose


def lost(match: MatchRecord) -> Iterator[str]:
    stored = {row.version: row for row in match.stored}
    if sorted(stored) != list(range(1, len(stored) + 1)):
        yield "its stored versions have a gap"
    for diary in match.diaries:
        for move in diary.moves:
            if move.acknowledged is not None:
                row = stored.get(move.acknowledged)
                if row is None or _answer(row) != _as_stored(diary, move):
                    yield f"the move acknowledged as version {move.acknowledged} is lost or changed"
        for shown in diary.views:
            row = stored.get(shown.version)
            if row is None or abs(row.made_at - shown.updated_at) > SAME_TIME:
                yield f"version {shown.version} was shown, and is lost or changed"


def doubled(match: MatchRecord) -> Iterator[str]:
    sent = Counter(_as_stored(diary, move) for diary in match.diaries for move in diary.moves)
    applied = Counter(filter(None, map(_answer, match.stored)))
    for seat, version, _ in applied - sent:
        yield f"seat {seat}'s answer to version {version} was applied more often than it was made"
    bots = (row for row in match.stored if row.input["kind"] == "bot")
    for (seat, version), count in Counter((row.seat, row.input["version"]) for row in bots).items():
        if count > 1:
            yield f"the bot in seat {seat} answered version {version} {count} times"


def behind(match: MatchRecord) -> Iterator[str]:
    latest = max((row.version for row in match.stored), default=0)
    for diary in match.diaries:
        who = "a spectator" if diary.seat is None else f"seat {diary.seat}"
        if diary.version < latest:
            yield f"{who} stopped at version {diary.version} of {latest}"
        if any(later.version < earlier.version for earlier, later in pairwise(diary.views)):
            yield f"{who} was sent versions out of order"
        if diary.events != diary.history:
            yield f"{who} was sent events with a gap, a repeat or a change"


def robbed(match: MatchRecord, outages: Sequence[Outage]) -> Iterator[str]:
    """Only the idle may run out of time, and only after their whole allowance of uptime."""
    last = match.stored[-1] if match.stored else None
    if not (match.seconds_per_move and match.result and last and last.input["kind"] == "tick"):
        return
    asked, ended = match.stored[-2].made_at, last.made_at
    down = sum(max(min(ended, end) - max(asked, start), 0) for start, end in outages)
    had = ended - asked - down
    if had < match.seconds_per_move - CLOCK_SLACK:
        yield f"it ended on time after {had:.1f} s of uptime, of {match.seconds_per_move} s allowed"
    elif not match.idle:
        yield "a player who was trying to move ran out of time"


def violations(match: MatchRecord, outages: Sequence[Outage]) -> list[str]:
    found = (*lost(match), *doubled(match), *behind(match), *robbed(match, outages))
    return [f"Match {match.id}: {each}." for each in found]


def moved_on(match: MatchRecord, since: float) -> bool:
    """Whether a move made after `since`, or else the end, has reached every client.

    A person can make one only after any bot or timer that the match was waiting for.
    """
    reached = min(diary.version for diary in match.diaries)
    if match.result:
        return reached == max(diary.version for diary in match.diaries)
    return any(
        move.sent_at > since and move.acknowledged is not None and move.acknowledged <= reached
        for diary in match.diaries
        for move in diary.moves
    )


def doubts(match: MatchRecord) -> Counter[str]:
    """What became of the moves that a fault left unanswered."""
    applied = set(map(_answer, match.stored))
    return Counter(
        "saved" if move.acknowledged is None and _as_stored(diary, move) in applied else "unsaved"
        for diary in match.diaries
        for move in diary.moves
        if move.in_doubt
    )
