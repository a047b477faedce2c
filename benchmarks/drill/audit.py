"""Reads what the site kept, straight from its database, with none of its caches in the way."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any

from benchmarks.drill.club import Club
from benchmarks.drill.records import MatchRecord, Ratings, StoredRating, StoredVersion

Query = Callable[[str], list[Any]]


def _seconds(moment: str | datetime) -> float:
    """SQLite gives text, in UTC."""
    if isinstance(moment, str):
        moment = datetime.fromisoformat(moment).replace(tzinfo=UTC)
    return moment.timestamp()


def read_versions(query: Query, matches: Sequence[MatchRecord]) -> None:
    stored = defaultdict(list)
    rows = query("SELECT match_id, version, made_at, seat, input FROM matches_move ORDER BY 1, 2")
    for match_id, version, made_at, seat, given in rows:
        decoded = json.loads(given) if isinstance(given, str) else given
        stored[match_id].append(StoredVersion(version, _seconds(made_at), seat, decoded))
    for match in matches:
        match.stored = stored[match.id]


def ratings_owed(query: Query) -> int:
    return len(query("SELECT 1 FROM standings_owedrating"))


def read_ratings(query: Query) -> Ratings:
    counted = defaultdict(list)
    for rating_id, match_id in query(
        "SELECT c.rating_id, s.match_id FROM standings_ratingchange c "
        "JOIN matches_seat s ON s.id = c.outcome_id ORDER BY c.number"
    ):
        counted[rating_id].append(match_id)
    rows = query(
        "SELECT r.id, u.username, r.game, r.mu, r.sigma, r.played FROM standings_rating r "
        "JOIN accounts_user u ON u.id = r.user_id"
    )
    return {
        (user, game): StoredRating(mu, sigma, played, counted[rating_id])
        for rating_id, user, game, mu, sigma, played in rows
    }


async def read_histories(club: Club) -> None:
    for match in club.matches:
        for diary in match.diaries:
            account, page, more = club.accounts.get(diary.user or ""), 0, True
            while more:
                page += 1
                path = f"matches/{match.id}/events/?page_size=500&page={page}"
                answer = await club.line.call("GET", path, account)
                diary.history += answer["results"]
                more = bool(answer["next"])
