from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from matches import schedule, tasks
from matches.models import Match
from matches.table import Table
from tests.matches.playing import ABORTED, DAY, refusal

pytestmark = pytest.mark.django_db


def test_the_sweep_ends_a_match_on_time_and_not_before(timed, time, worker, oscar):
    match = timed()
    time.advance(seconds=59, milliseconds=999)
    worker.sweep()
    tasks.fire_timer(match)
    assert oscar.view(match)["status"] == "playing"
    time.advance(milliseconds=1)
    worker.sweep()
    tasks.fire_timer(match)
    view = oscar.view(match)
    assert (view["result"], view["deadline"]) == ({"winners": [1], "reason": "timeout"}, None)
    assert oscar.log(match, after=4) == ["Olive ran out of time."]


def test_a_late_move_loses_even_if_no_worker_has_noticed(timed, time, olive):
    match = timed()
    time.advance(seconds=60)
    assert refusal(olive.try_play(match, "win")) == (409, "match_finished")
    assert olive.view(match)["result"] == {"winners": [1], "reason": "timeout"}


@pytest.mark.parametrize("on_timeout", ["lose", "claim"])
def test_a_player_who_never_moved_aborts_the_match(time, duel, worker, olive, on_timeout):
    match = duel(clock={"seconds_per_move": 60, "on_timeout": on_timeout})
    olive.play(match, "add")
    time.advance(seconds=60)
    worker.sweep()
    assert olive.view(match)["result"] == {"winners": [], "reason": "aborted"}


def test_at_a_casual_table_the_opponent_claims_the_win(timed, time, worker, olive, oscar):
    match = timed(on_timeout="claim")
    assert refusal(oscar.try_post(match, "claim")) == (409, "cannot_claim")
    time.advance(hours=1)
    worker.sweep()
    assert (olive.view(match)["can_claim"], oscar.view(match)["can_claim"]) == (False, True)
    assert refusal(olive.try_post(match, "claim")) == (409, "cannot_claim")
    assert oscar.post(match, "claim")["result"] == {"winners": [1], "reason": "timeout"}


def test_a_late_move_stands_until_the_win_is_claimed(timed, time, olive, oscar):
    match = timed(on_timeout="claim")
    time.advance(hours=1)
    olive.play(match, "peek")
    assert refusal(oscar.try_post(match, "claim")) == (409, "cannot_claim")


def test_the_clock_starts_with_the_game_and_never_runs_for_a_bot(time, olive, oscar):
    waiting = olive.create("me", "open", clock={"seconds_per_move": 5})
    time.advance(hours=1)
    assert waiting["deadline"] is None
    assert oscar.post(waiting["id"], "join")["deadline"] == "2030-01-01T01:00:05.000Z"
    assert olive.create("bot:easy", "me", clock={"seconds_per_move": 5})["deadline"] is None


@pytest.mark.parametrize(("opponent", "days"), [("open", 3), ("bot:easy", 60)])
def test_a_forgotten_table_is_abandoned(time, worker, olive, opponent, days):
    match = olive.create("me", opponent)["id"]
    time.advance(days=days, seconds=-1)
    worker.sweep()
    assert olive.view(match)["result"] is None
    time.advance(seconds=1)
    worker.sweep()
    assert olive.view(match)["result"] == {"winners": [], "reason": "abandoned"}


def test_a_rules_timer_fires_once(time, match, worker, olive, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        olive.play(match, "light")
    assert worker.queued == [("fire_timer", (match,), timedelta(milliseconds=2002))]
    time.advance(seconds=2)
    worker.sweep()
    view = olive.view(match)
    assert (view["version"], view["total"]) == (4, 10)


def test_an_overdue_rules_timer_comes_before_a_move(time, duel, olive):
    match = duel("scramble")
    olive.play(match, "light")
    time.advance(seconds=3)
    olive.play(match, "add")
    assert olive.log(match)[-1] == "Olive made it 11."


def test_a_far_deadline_is_left_to_the_sweep(timed, worker, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        timed()
    assert worker.queued == []


def test_the_sweep_queues_a_task_once_and_again_if_it_is_lost(timed, time, worker):
    timed()
    time.advance(seconds=60)
    for wait, expected in ((0, 1), (1, 1), (4, 2)):
        time.advance(seconds=wait)
        tasks.sweep()
        assert len(worker.queued) == expected


@pytest.mark.embedded
def test_the_sweep_reads_only_its_indexes(timed):
    timed()
    with CaptureQueriesContext(connection) as queries:
        tasks.sweep()
    with connection.cursor() as cursor:
        reads = [query for query in queries if "matches_match" in query["sql"]]
        for query, column in zip(reads, ("timer_due", "bot_due"), strict=True):
            ((*_, plan),) = cursor.execute(f"EXPLAIN QUERY PLAN {query['sql']}").fetchall()
            assert plan.startswith(f"SEARCH matches_match USING INDEX matches_by_{column}")


def test_the_sweep_counts_down_to_a_deadline_that_has_come_near(timed, time, worker):
    match = timed()
    time.advance(seconds=58.5)
    worker.sweep()
    assert [(task, args, wait.total_seconds()) for task, args, wait in worker.queued] == [
        ("fire_timer", (match,), 1.502)
    ]


def test_a_bot_does_not_wait_to_claim(time, worker, olive):
    clock = {"seconds_per_move": 60, "on_timeout": "claim"}
    match = olive.create("me", "bot:easy", clock=clock)["id"]
    olive.play(match, "peek")
    time.advance(seconds=60)
    worker.sweep()
    assert olive.view(match)["result"] == {"winners": [1], "reason": "timeout"}


@pytest.mark.parametrize("resigner", ["olive", "oscar"])
def test_resigning_before_both_have_moved_aborts(match, olive, resigner, request):
    assert olive.play(match, "add")["resign_aborts"]
    assert request.getfixturevalue(resigner).post(match, "resign")["result"] == ABORTED


def test_leaving_a_rated_real_time_game_before_both_have_moved_aborts(duel, olive):
    match = duel("scramble")
    Match.objects.update(rated=True)
    olive.play(match, "add")
    assert olive.post(match, "resign")["result"] == ABORTED


def test_a_rated_match_is_not_won_by_a_player_who_never_moved(time, duel, worker, olive):
    match = duel(clock={"seconds_per_move": 60})
    Match.objects.update(rated=True)
    assert olive.play(match, "peek")["rated"]
    time.advance(seconds=60)
    worker.sweep()
    assert olive.view(match)["result"] == ABORTED
    assert olive.log(match)[-1] == "Oscar never moved, so the match was called off."


def test_a_reminder_falls_at_four_fifths_of_a_correspondence_clock(timed, time):
    assert schedule.reminder_at(Table.load(timed(5 * DAY))) == time.now + timedelta(days=4)
    assert schedule.reminder_at(Table.load(timed(DAY - 1))) is None


class TestGivingTime:
    @pytest.mark.parametrize(
        ("allowance", "deadline", "said"),
        [(90, "01T00:03", "1 minute 30 seconds"), (3 * DAY, "05T00:00", "1 day")],
    )
    def test_it_adds_an_allowance_or_a_day(self, timed, olive, oscar, allowance, deadline, said):
        match = timed(allowance)
        assert oscar.view(match)["give_time_seconds"] == min(allowance, DAY)
        assert oscar.post(match, "give-time")["deadline"] == f"2030-01-{deadline}:00.000Z"
        assert olive.log(match)[-1] == f"Oscar gave Olive {said} more."

    def test_it_holds_off_the_timeout_and_spoils_no_click(self, timed, time, worker, olive, oscar):
        match = timed()
        seen = olive.view(match)["version"]
        oscar.post(match, "give-time")
        time.advance(seconds=119)
        worker.sweep()
        assert olive.post(match, "moves", version=seen, choose=["add"])["total"] == 3

    def test_it_is_bounded(self, timed, oscar):
        match = timed()
        oscar.post(match, "give-time")
        assert oscar.post(match, "give-time")["give_time_seconds"] is None
        assert refusal(oscar.try_post(match, "give-time")) == (409, "cannot_give_time")

    def test_it_goes_only_to_an_opponents_running_clock(self, timed, match, olive, oscar, sam):
        assert refusal(oscar.try_post(match, "give-time")) == (409, "cannot_give_time")
        assert refusal(olive.try_post(timed(), "give-time")) == (409, "cannot_give_time")
        assert refusal(sam.try_post(timed(), "give-time")) == (403, "not_seated")

    def test_it_survives_a_take_back(self, timed, olive, oscar):
        match = timed()
        version = olive.play(match, "aim")["version"]
        oscar.post(match, "give-time")
        view = olive.post(match, "take-back", version=version)
        assert view["deadline"] == "2030-01-01T00:02:00.000Z"

    def test_it_can_be_given_in_place_of_a_claim(self, timed, time, oscar):
        claimable, lost = timed(on_timeout="claim"), timed()
        time.advance(hours=1)
        view = oscar.post(claimable, "give-time")
        assert (view["deadline"], view["can_claim"]) == ("2030-01-01T01:01:00.000Z", False)
        assert refusal(oscar.try_post(lost, "give-time")) == (409, "match_finished")
