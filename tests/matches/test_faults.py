import pytest

from matches import broadcast, queueing, tasks
from matches.models import Match
from tests.matches.playing import ABORTED, refusal
from tests.matches.toys import Tally

pytestmark = pytest.mark.django_db


def fail(*args):
    raise ZeroDivisionError


@pytest.fixture
def faulted(time, duel, olive):
    match = duel(clock={"seconds_per_move": 60})
    assert refusal(olive.try_play(match, "crash")) == (500, "rules_fault")
    return match


def test_a_fault_is_rolled_back_and_logged_with_its_input(faulted, olive, caplog):
    view = olive.view(faulted)
    assert (view["total"], view["faulted"], view["deadline"]) == (0, True, None)
    logged = caplog.get_records("setup")[0]
    assert f"match {faulted} version 2" in logged.message
    assert '"choose":["crash"]' in logged.message
    assert logged.exc_info[0] is ZeroDivisionError


def test_nobody_loses_on_time_and_a_move_that_works_restarts_the_clock(
    faulted, time, worker, olive
):
    time.advance(hours=1)
    worker.sweep()
    assert refusal(olive.try_play(faulted, "crash")) == (500, "rules_fault")
    view = olive.post(faulted, "moves", version=2, choose=["add"])
    assert (view["version"], view["faulted"]) == (4, False)
    assert view["deadline"] == "2030-01-01T01:01:00.000Z"


def test_either_player_may_call_off_a_faulted_match(faulted, oscar):
    assert oscar.post(faulted, "cancel")["result"] == {"winners": [], "reason": "aborted"}


def test_a_faulted_match_does_not_wait_for_ever(faulted, time, worker, oscar):
    time.advance(days=3, seconds=60)
    worker.sweep()
    assert oscar.view(faulted)["result"] == {"winners": [], "reason": "abandoned"}


def test_a_match_can_be_read_and_resigned_with_the_rules_broken(match, olive, oscar, monkeypatch):
    olive.play(match, "add")
    oscar.play(match, "add")
    monkeypatch.setattr(Tally, "load", fail)
    assert olive.view(match)["total"] == 2
    assert olive.post(match, "resign")["result"]["winners"] == [1]


def test_a_failing_timer_is_retried_at_leisure(time, match, worker, olive, monkeypatch):
    olive.play(match, "light")
    with monkeypatch.context() as broken:
        broken.setattr(Tally, "advance", fail)
        time.advance(seconds=2)
        worker.sweep()
        worker.sweep()
        time.advance(minutes=4)
        tasks.sweep()
        assert (olive.view(match)["faulted"], worker.queued) == (True, [])
    time.advance(minutes=1)
    worker.sweep()
    view = olive.view(match)
    assert (view["total"], view["faulted"]) == (10, False)


def test_a_fault_at_the_start_leaves_no_match_and_logs_the_set_up(olive, monkeypatch, caplog):
    monkeypatch.setattr(Tally, "start", fail)
    assert refusal(olive.try_create("me", "bot:easy")) == (500, "rules_fault")
    assert not Match.objects.exists()
    assert '"seed":"tests"' in caplog.text


@pytest.mark.django_db(transaction=True)
def test_a_move_stands_when_the_broker_and_the_sockets_are_down(olive, monkeypatch):
    match = olive.create("me", "bot:easy")["id"]
    monkeypatch.setattr(broadcast, "post", fail)
    monkeypatch.setattr(queueing, "_queue", fail)
    olive.play(match, "add")
    assert olive.view(match)["total"] == 1


class TestRated:
    @pytest.fixture
    def faulted(self, timed, olive):
        match = timed(rated=True)
        olive.try_play(match, "crash")
        return match

    def test_it_takes_both_players_to_call_it_off(self, faulted, olive, oscar):
        view = olive.post(faulted, "cancel")
        assert (view["status"], view["call_off_by"]) == ("playing", 0)
        assert refusal(olive.try_post(faulted, "cancel")) == (409, "already_asked")
        assert oscar.post(faulted, "cancel")["result"] == ABORTED

    def test_a_request_does_not_carry_over_to_another_fault(self, faulted, olive, oscar):
        oscar.post(faulted, "cancel")
        olive.play(faulted, "peek")
        olive.try_play(faulted, "crash")
        assert olive.post(faulted, "cancel")["status"] == "playing"

    def test_it_waits_for_an_admin_to_restart_the_clock(
        self, faulted, time, worker, oscar, admin_client
    ):
        time.advance(days=59)
        worker.sweep()
        address = "/admin/matches/faultedmatch/"
        assert faulted in admin_client.get(address).text
        admin_client.post(address, {"action": "restart_clocks", "_selected_action": faulted})
        time.advance(seconds=60)
        worker.sweep()
        assert oscar.view(faulted)["result"] == {"winners": [1], "reason": "timeout"}
