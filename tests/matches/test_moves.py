import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from matches.gate import perform
from matches.inputs.playing import Play
from matches.models import Move
from tests.conftest import api_client_for
from tests.matches.playing import MATCHES, Player, answer, refusal, without_time

pytestmark = pytest.mark.django_db

# Answers to Olive's decision at version 2, with the status and code that each earns.
BAD_MOVES = [
    ({"version": 2, "choose": ["fly"]}, 400, "illegal_move"),
    ({"version": 2, "choose": []}, 400, "illegal_move"),
    ({"version": 2, "choose": ["add", "add"]}, 400, "illegal_move"),
    ({"version": 1, "choose": ["add"]}, 409, "stale_version"),
    ({"version": 3, "choose": ["add"]}, 409, "future_version"),
    ({"choose": ["add"]}, 400, "malformed"),
    ({"version": "2", "choose": ["add"]}, 400, "malformed"),
    ({"version": True, "choose": ["add"]}, 400, "malformed"),
    ({"version": 2**40, "choose": ["add"]}, 400, "malformed"),
    ({"version": 2, "choose": "add"}, 400, "malformed"),
    ({"version": 2, "choose": [1]}, 400, "malformed"),
    ({"version": 2, "choose": ["a"] * 501}, 400, "malformed"),
    ({"version": 2, "choose": ["add"], "reaction_ms": -1}, 400, "malformed"),
    ({"version": 2, "choose": ["a" * 300_000]}, 413, "too_large"),
]


def test_a_move_makes_one_version_and_passes_the_decision(match, olive, oscar):
    view = olive.play(match, "add")
    assert (view["version"], view["total"], view["waiting_on"]) == (3, 1, [1])
    assert view["decision"] is None
    assert oscar.view(match)["decision"]["seat"] == 1
    assert oscar.log(match) == ["Oscar joined.", "The game began.", "Olive made it 1."]


def test_each_bad_move_is_named_and_changes_nothing(match, olive):
    before = without_time(olive.view(match))
    for body, status, code in BAD_MOVES:
        assert refusal(olive.try_post(match, "moves", **body)) == (status, code), body
    broken = olive.client.post(f"{MATCHES}{match}/moves/", "{", content_type="application/json")
    assert refusal(broken) == (400, "malformed")
    assert without_time(olive.view(match)) == before
    assert Move.objects.count() == 2


def test_only_the_awaited_player_may_move(match, oscar, spectator, django_user_model):
    stranger = Player(api_client_for(django_user_model.objects.create_user("Sam")))
    assert refusal(oscar.try_play(match, "add")) == (403, "not_your_turn")
    assert refusal(stranger.try_play(match, "add")) == (403, "not_seated")
    assert refusal(spectator.try_play(match, "add")) == (401, "not_authenticated")
    assert oscar.view(match)["version"] == 2


def test_a_double_click_has_one_effect(match, olive):
    olive.post(match, "moves", version=2, choose=["aim"])
    again = olive.try_post(match, "moves", version=2, choose=["aim"])
    assert refusal(again) == (409, "stale_version")
    assert olive.view(match)["aiming"] == 1


def test_no_moves_before_the_start_or_after_the_end(match, olive):
    waiting = olive.create("me", "open")["id"]
    assert refusal(olive.try_play(waiting, "add")) == (409, "not_started")
    view = olive.play(match, "win")
    assert (view["status"], view["result"]) == ("finished", {"winners": [0], "reason": "won"})
    assert refusal(olive.try_play(match, "add")) == (409, "match_finished")


def test_an_unknown_match_is_not_found(olive):
    for match in ("a" * 12, "short"):
        assert refusal(olive.client.get(f"{MATCHES}{match}/")) == (404, "not_found")
        assert refusal(olive.try_post(match, "resign")) == (404, "not_found")


def test_secrets_reach_only_their_seat(match, olive, oscar, spectator):
    olive.play(match, "peek")
    assert olive.log(match, after=2) == ["You saw secret-zero."]
    assert oscar.log(match, after=2) == spectator.log(match, after=2) == ["Olive peeked."]
    for player, you, known in ((olive, 0, [0]), (oscar, 1, [1]), (spectator, None, [])):
        view = player.view(match)
        assert view["you"] == you
        assert [n for n, seat in enumerate(view["seats"]) if "secret" in seat] == known


def test_events_come_in_pages(match, olive, oscar):
    for player in (olive, oscar, olive):
        player.play(match, "add")
    first = answer(olive.client.get(f"{MATCHES}{match}/events/?after=2&page_size=2"))
    second = answer(olive.client.get(first["next"]))
    assert (first["count"], second["next"]) == (3, None)
    assert [event["version"] for event in first["results"] + second["results"]] == [3, 4, 5]
    assert refusal(olive.client.get(f"{MATCHES}{match}/events/?after=x")) == (400, "malformed")


@pytest.mark.django_db(transaction=True)
def test_a_live_move_is_one_read_and_one_short_transaction(duel, owner, outsider):
    match = duel(clock={"seconds_per_move": 120})
    users = (owner.pk, outsider.pk)
    for version in (2, 3):
        perform(match, Play(users[version % 2], version, ("add",)))
    for version in range(4, 30):
        with CaptureQueriesContext(connection) as queries:
            perform(match, Play(users[version % 2], version, ("add",)))
        verbs = [query["sql"].split()[0] for query in queries]
        assert verbs == ["SELECT", "BEGIN", "UPDATE", "INSERT", "COMMIT"]


class TestTakeBack:
    def test_it_undoes_all_that_was_begun_and_restores_the_deadline(self, duel, olive, time):
        match = duel(clock={"seconds_per_move": 60})
        time.advance(seconds=20)
        olive.play(match, "aim")
        view = olive.play(match, "aim")
        assert (view["can_take_back"], view["deadline"]) == (True, "2030-01-01T00:01:20.000Z")
        view = olive.post(match, "take-back", version=4)
        assert (view["version"], view["aiming"], view["can_take_back"]) == (5, 0, False)
        assert view["deadline"] == "2030-01-01T00:01:00.000Z"

    def test_it_is_refused_once_the_earlier_deadline_has_passed(self, duel, olive, time):
        match = duel(clock={"seconds_per_move": 60})
        time.advance(seconds=50)
        olive.play(match, "aim")
        time.advance(seconds=20)
        assert olive.view(match)["can_take_back"] is False
        assert refusal(olive.try_post(match, "take-back", version=3)) == (409, "cannot_take_back")

    def test_it_is_only_for_the_player_and_only_until_they_commit(self, match, olive, oscar):
        olive.play(match, "aim")
        assert oscar.view(match)["can_take_back"] is False
        assert refusal(oscar.try_post(match, "take-back", version=3)) == (409, "cannot_take_back")
        assert refusal(olive.try_post(match, "take-back", version=2)) == (409, "stale_version")
        olive.play(match, "fire")
        assert refusal(olive.try_post(match, "take-back", version=4)) == (409, "cannot_take_back")


class TestSettings:
    def test_they_leave_the_opponents_answer_fresh_and_the_clock_running(
        self, duel, olive, oscar, time
    ):
        match = duel(clock={"seconds_per_move": 60})
        time.advance(seconds=30)
        view = oscar.post(match, "settings", settings={"quiet": True})
        assert (view["seats"][1]["quiet"], view["deadline"]) == (True, "2030-01-01T00:01:00.000Z")
        assert olive.post(match, "moves", version=2, choose=["add"])["total"] == 1

    def test_a_take_back_keeps_them(self, match, olive, oscar):
        olive.play(match, "aim")
        oscar.post(match, "settings", settings={"quiet": True})
        olive.post(match, "take-back", version=3)
        assert oscar.view(match)["seats"][1]["quiet"] is True

    def test_one_that_passes_the_decision_starts_the_next_clock(self, duel, olive, oscar, time):
        match = duel(clock={"seconds_per_move": 60})
        time.advance(seconds=30)
        view = olive.post(match, "settings", settings={"pass": True})
        assert (view["waiting_on"], view["deadline"]) == ([1], "2030-01-01T00:01:30.000Z")
        stale = oscar.try_post(match, "moves", version=2, choose=["add"])
        assert refusal(stale) == (409, "stale_version")

    def test_the_rules_may_refuse_them(self, match, olive):
        assert refusal(olive.try_post(match, "settings", settings={})) == (400, "invalid_setup")


class TestRealTime:
    def test_a_late_version_goes_to_the_rules(self, duel, olive, oscar):
        match = duel("scramble")
        assert olive.play(match, "add")["waiting_on"] == [0, 1]
        view = oscar.post(match, "moves", version=2, choose=["add"], reaction_ms=310)
        assert view["total"] == 2
        assert (view["last_move"]["seen_version"], view["last_move"]["reaction_ms"]) == (2, 310)

    def test_a_future_version_does_not(self, duel, olive):
        early = olive.try_post(duel("scramble"), "moves", version=3, choose=["add"])
        assert refusal(early) == (409, "future_version")
