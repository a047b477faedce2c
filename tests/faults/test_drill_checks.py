"""Each of the drill's checks passes an honest record, and fails one that has been doctored."""

import pytest

from benchmarks.drill import checks
from benchmarks.drill.ratings import miscounted
from benchmarks.drill.records import (
    Diary,
    MatchRecord,
    Outage,
    SentMove,
    Shown,
    StoredRating,
    StoredVersion,
)

ANN, BOB = ("ann", "magic"), ("bob", "magic")


def play(version, seat, choose, kind="play"):
    given = {"kind": kind, "version": version - 1, "choose": [choose]}
    return StoredVersion(version, 100.0 + version, seat, given)


def diary(seat, user, *moves):
    events = [{"version": version} for version in (1, 2, 3)]
    views = [Shown(version, 100.0 + version) for version in (1, 3, 4)]
    return Diary(seat, user, list(moves), views, events, list(events))


def duel(match_id="one", winner=0):
    """Ann's move was acknowledged. Bob's was saved with no answer, and then he let 5 s run out."""
    return MatchRecord(
        match_id,
        "magic",
        rated=True,
        seconds_per_move=5,
        idle=True,
        diaries=[
            diary(0, "ann", SentMove(1, ("a",), 101.5, acknowledged=2)),
            diary(1, "bob", SentMove(2, ("b",), 102.5, in_doubt=True)),
            diary(None, None),
        ],
        result={"winners": [winner], "reason": "timeout"},
        stored=[
            StoredVersion(1, 101.0, None, {"kind": "open"}),
            play(2, 0, "a"),
            play(3, 1, "b"),
            StoredVersion(4, 108.0, None, {"kind": "tick"}),
        ],
    )


@pytest.fixture
def match():
    honest = duel()
    for each in honest.diaries:
        each.views[-1] = Shown(4, 108.0)
    assert checks.violations(honest, [Outage(90, 103), Outage(108, 120)]) == []
    return honest


def store(match, *rows):
    match.stored = sorted(({row.version: row for row in (*match.stored, *rows)}).values())


DOCTORINGS = {
    "acknowledged as version 2 is lost": lambda m: store(m, play(2, 0, "another")),
    "acknowledged as version 9 is lost": lambda m: setattr(
        m.diaries[0].moves[0], "acknowledged", 9
    ),
    "versions have a gap": lambda m: m.stored.pop(2),
    "version 4 was shown, and is lost": lambda m: m.stored.pop(),
    "version 3 was shown, and is lost": lambda m: store(m, m.stored[2]._replace(made_at=103.01)),
    "answer to version 2 was applied more": lambda m: store(m, m.stored[2]._replace(version=5)),
    "answer to version 1 was applied more": lambda m: m.diaries[0].moves.clear(),
    "bot in seat 1 answered version 4 2 times": lambda m: store(
        m, play(5, 1, "a", "bot"), play(5, 1, "b", "bot")._replace(version=6)
    ),
    "a spectator stopped at version 3 of 4": lambda m: m.diaries[2].views.pop(),
    "seat 1 was sent versions out of order": lambda m: m.diaries[1].views.insert(2, Shown(2, 102)),
    "seat 0 was sent events with a gap": lambda m: m.diaries[0].events.pop(1),
    "seat 1 was sent events with a gap, a repeat": lambda m: m.diaries[1].events.insert(
        0, {"version": 1}
    ),
    "trying to move ran out of time": lambda m: setattr(m, "idle", False),
}


@pytest.mark.parametrize("expected", DOCTORINGS)
def test_a_doctored_match_is_a_violation(match, expected):
    DOCTORINGS[expected](match)
    assert expected in " ".join(checks.violations(match, []))


def test_time_that_ran_out_in_an_outage_is_a_violation(match):
    [violation] = checks.violations(match, [Outage(102, 104), Outage(106, 107)])
    assert "after 3.0 s of uptime, of 5 s allowed" in violation


def test_a_match_has_moved_on_once_all_have_seen_a_new_move(match):
    match.result = None
    assert checks.moved_on(match, since=101)
    # Bob's later move was never acknowledged.
    assert not checks.moved_on(match, since=102)
    del match.diaries[2].views[1:]
    assert not checks.moved_on(match, since=101)


def test_a_finished_match_has_moved_on_once_all_have_seen_its_end(match):
    assert checks.moved_on(match, since=200)
    match.diaries[2].views.pop()
    assert not checks.moved_on(match, since=200)


def test_a_move_in_doubt_is_counted_by_what_became_of_it(match):
    assert checks.doubts(match) == {"saved": 1}
    del match.stored[2:]
    assert checks.doubts(match) == {"unsaved": 1}


@pytest.fixture
def ratings():
    """Between newcomers the variance is 200² + 8², and a win's chance is a half."""
    variance = 40_064
    spread_squared = 2 * variance + (400 / 2.302585092994046) ** 2
    gain = variance / spread_squared**0.5 / 2
    sigma = (variance * (1 - variance / spread_squared / 4)) ** 0.5
    assert round(gain) == 60
    return {
        ANN: StoredRating(1500 + gain, sigma, 1, ["one"]),
        BOB: StoredRating(1500 - gain, sigma, 1, ["one"]),
    }


def test_ratings_that_count_each_result_once_pass(ratings):
    aborted = duel("two")
    aborted.result = {"winners": [], "reason": "aborted"}
    assert list(miscounted([duel(), aborted], ratings)) == []


@pytest.mark.parametrize(
    "doctored",
    [{"mu": 1610}, {"sigma": 200}, {"played": 2}, {"matches": []}, {"matches": ["one", "one"]}],
    ids=str,
)
def test_a_doctored_rating_is_a_violation(ratings, doctored):
    ratings[ANN] = ratings[ANN]._replace(**doctored)
    [violation] = miscounted([duel()], ratings)
    assert "ann's magic rating" in violation


@pytest.mark.parametrize("seen", [[], [duel(winner=1)], [duel(), duel("two")]])
def test_ratings_that_disagree_with_what_was_seen_are_violations(ratings, seen):
    assert len(list(miscounted(seen, ratings))) == 2
