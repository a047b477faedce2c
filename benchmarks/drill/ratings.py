"""Works every rating out again from the results that the clients saw, without the site's code."""

import math
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from benchmarks.drill.records import MatchRecord, Ratings

# As docs/ratings.md states them.
NEWCOMER = (1500.0, 200.0)
BETA = 400 / (math.sqrt(2) * math.log(10))
TAU = 8
VOID = ("aborted", "abandoned")

Skill = tuple[float, float]
Key = tuple[str, str]


def counts(match: MatchRecord) -> bool:
    return match.rated and match.result is not None and match.result["reason"] not in VOID


def after_duel(own: Skill, other: Skill, score: float) -> Skill:
    """Weng and Lin's Bradley-Terry update."""
    variance, other_variance = own[1] ** 2 + TAU**2, other[1] ** 2 + TAU**2
    spread = math.sqrt(variance + other_variance + 2 * BETA**2)
    chance = 1 / (1 + math.exp((other[0] - own[0]) / spread))
    shrink = 1 - variance / spread**2 * chance * (1 - chance)
    return own[0] + variance / spread * (score - chance), math.sqrt(variance * shrink)


def _scores(match: MatchRecord) -> dict[Key, float]:
    assert match.result is not None
    winners = match.result["winners"]
    return {
        (diary.user, match.game): float(diary.seat in winners) if winners else 0.5
        for diary in match.diaries
        if diary.user
    }


def miscounted(matches: Sequence[MatchRecord], stored: Ratings) -> Iterator[str]:
    """Only the order of a player's matches is taken from the site, since two can end at once."""
    scores = {match.id: _scores(match) for match in matches if counts(match)}
    played: defaultdict[Key, list[str]] = defaultdict(list)
    for match_id, players in scores.items():
        for key in players:
            played[key].append(match_id)
    listed = {key: rating.matches for key, rating in stored.items()}
    if wrong := [k for k in {*played, *listed} if sorted(played[k]) != sorted(listed.get(k, ()))]:
        for user, game in sorted(wrong):
            yield f"{user}'s {game} rating does not count each of their matches once."
        return
    skills = _replay(scores, {key: deque(ids) for key, ids in listed.items()})
    for key, rating in stored.items():
        mu, sigma = skills[key]
        same = math.isclose(mu, rating.mu) and math.isclose(sigma, rating.sigma)
        if not same or rating.played != len(played[key]):
            yield (
                f"{key[0]}'s {key[1]} rating is {rating.mu:.2f} after {rating.played} matches, "
                f"and should be {mu:.2f} after {len(played[key])}."
            )


def _replay(scores: dict[str, dict[Key, float]], queues: dict[Key, deque[str]]) -> dict[Key, Skill]:
    skills: defaultdict[Key, Skill] = defaultdict(lambda: NEWCOMER)

    def is_next_for_both(match_id: str) -> bool:
        return all(queues[key][0] == match_id for key in scores[match_id])

    while match_id := next(filter(is_next_for_both, (q[0] for q in queues.values() if q)), None):
        (one, score), (other, other_score) = scores[match_id].items()
        skills[one], skills[other] = (
            after_duel(skills[one], skills[other], score),
            after_duel(skills[other], skills[one], other_score),
        )
        queues[one].popleft()
        queues[other].popleft()
    return skills
