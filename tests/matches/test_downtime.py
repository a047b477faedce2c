"""In `running`, the site goes down at midnight with 60 s on Olive's clock."""

from datetime import timedelta

import pytest

from matches import attendance, clock, downtime, gate, tasks
from matches.models import Heartbeat, Match
from tests.matches.playing import refusal

pytestmark = pytest.mark.django_db

AN_HOUR_LATER = "2030-01-01T01:01:00.000Z"
LOST = {"winners": [1], "reason": "timeout"}


@pytest.fixture
def running(timed):
    tasks.beat()
    return timed()


@pytest.fixture
def stay_up(time, worker):
    def run_for(seconds):
        for _ in range(seconds // 5):
            time.advance(seconds=5)
            tasks.beat()
            worker.sweep()

    return run_for


def stored_deadline(match):
    return clock.to_json(Match.objects.get(id=match).deadline)


@pytest.mark.parametrize("recover", [tasks.beat, attendance.resume_after_restart])
def test_an_outage_is_given_back_once(running, time, stay_up, olive, recover):
    time.advance(hours=1)
    recover()
    recover()
    assert olive.view(running)["deadline"] == AN_HOUR_LATER
    tasks.beat()
    stay_up(55)
    assert (stored_deadline(running), olive.view(running)["result"]) == (AN_HOUR_LATER, None)
    stay_up(5)
    assert olive.view(running)["result"] == LOST


def test_a_short_silence_counts_only_if_it_was_a_restart(running, time, olive):
    time.advance(seconds=10)
    tasks.beat()
    time.advance(seconds=3)
    attendance.resume_after_restart()
    assert olive.view(running)["deadline"] == "2030-01-01T00:01:03.000Z"
    for _ in range(2):
        time.advance(seconds=2)
        tasks.beat()
    assert olive.view(running)["deadline"] == "2030-01-01T00:01:05.000Z"


def test_clocks_stand_still_after_a_restart_until_pages_are_served(running, time, olive):
    attendance.resume_after_restart()
    downtime.await_web()
    for _ in range(2):
        time.advance(seconds=2)
        tasks.beat()
    downtime.note_web_alive()
    tasks.beat()
    assert olive.view(running)["deadline"] == "2030-01-01T00:01:04.000Z"


def test_no_timer_or_claim_gets_in_before_the_first_beat(running, timed, time, worker, oscar):
    claimable = timed(on_timeout="claim")
    time.advance(hours=1)
    tasks.sweep()
    assert worker.queued == []
    tasks.fire_timer(running)
    assert refusal(oscar.try_post(claimable, "claim")) == (409, "cannot_claim")
    assert oscar.view(running)["deadline"] == AN_HOUR_LATER


def test_a_move_while_the_worker_is_dead_is_owed_only_the_rest(running, time, olive):
    time.advance(minutes=40)
    assert olive.play(running, "add")["deadline"] == "2030-01-01T00:41:00.000Z"
    time.advance(minutes=20)
    tasks.beat()
    assert stored_deadline(running) == AN_HOUR_LATER


def test_a_worker_flags_nobody_while_the_web_process_is_dead(running, stay_up, olive):
    downtime.note_web_alive()
    stay_up(120)
    downtime.note_web_alive()
    tasks.beat()
    assert stored_deadline(running) == "2030-01-01T00:03:00.000Z"
    assert olive.view(running)["result"] is None


def test_a_deadline_that_had_passed_stays_passed(timed, time, olive):
    match = timed()
    time.advance(seconds=61)
    tasks.beat()
    time.advance(hours=1)
    tasks.beat()
    assert refusal(olive.try_play(match, "add")) == (409, "match_finished")


def test_two_processes_that_notice_one_outage_count_it_once(running, time, olive, monkeypatch):
    time.advance(hours=1)
    read_by_both = Heartbeat.objects.get()
    tasks.beat()
    time.advance(seconds=1)
    monkeypatch.setattr(Heartbeat.objects, "get_or_create", lambda **_: (read_by_both, False))
    tasks.beat()
    assert olive.view(running)["deadline"] == AN_HOUR_LATER


def test_a_crash_halfway_through_leaves_every_clock_right(running, timed, time, monkeypatch):
    matches = running, timed(), timed()
    monkeypatch.setattr(downtime, "SETTLE_BATCH", 1)
    time.advance(minutes=45)
    downtime.note_restart()
    assert downtime.settle() == 1
    time.advance(minutes=15)
    downtime.note_restart()
    tasks.beat()
    assert [stored_deadline(match) for match in matches] == [AN_HOUR_LATER] * 3
    assert downtime.settle() == 0


def test_a_change_that_overlaps_the_settling_is_paid_once(running, time, oscar, monkeypatch):
    time.advance(hours=1)
    save = gate._save
    monkeypatch.setattr(gate, "_save", lambda *args: (tasks.beat(), save(*args))[1])
    oscar.post(running, "draw/offer")
    tasks.beat()
    assert stored_deadline(running) == AN_HOUR_LATER


@pytest.mark.parametrize("recover", [tasks.beat, downtime.note_restart])
def test_a_take_back_keeps_the_time_given_back(running, time, olive, recover):
    version = olive.play(running, "aim")["version"]
    time.advance(hours=1)
    recover()
    assert olive.post(running, "take-back", version=version)["deadline"] == AN_HOUR_LATER


def test_a_match_that_begins_afterwards_is_owed_nothing(running, timed, time):
    time.advance(hours=1)
    tasks.beat()
    later = timed()
    tasks.beat()
    assert stored_deadline(later) == AN_HOUR_LATER


def test_a_table_is_not_abandoned_for_an_outage(time, worker, olive):
    tasks.beat()
    match = olive.create("me", "open")["id"]
    time.advance(days=4)
    tasks.beat()
    worker.sweep()
    stored = Match.objects.get(id=match)
    assert stored.status == "waiting"
    assert stored.timer_due == time.now + timedelta(days=3, seconds=-2)
