"""Filling a larger table, getting ready, leaving it and playing again."""

import pytest

from rules.core.game import Result
from tests.matches.playing import refusal
from tests.matches.toys import Scramble


def seats(view, field):
    return [seat[field] for seat in view["seats"]]


@pytest.fixture
def table(olive, oscar):
    """Olive's table for four, which Oscar has joined."""
    match = olive.create("me", "open", "open", "open", game="scramble", ready_check=True)["id"]
    oscar.post(match, "join")
    return match


@pytest.fixture
def trio(olive, oscar, sam):
    """A game under way between three people and a bot."""
    match = olive.create("me", "open", "open", "bot:easy", game="scramble", ready_check=True)["id"]
    for player in (oscar, sam):
        player.post(match, "join")
    for player in (olive, oscar, sam):
        player.post(match, "ready")
    return match


def test_a_table_starts_when_it_is_full_and_everyone_is_ready(table, olive, oscar):
    oscar.post(table, "ready", ready=True)
    view = olive.post(table, "fill", level="hard")
    assert seats(view, "bot") == [None, None, "hard", "hard"]
    assert (view["status"], seats(view, "ready")) == ("waiting", [False, True, True, True])
    oscar.post(table, "ready", ready=False)
    assert olive.post(table, "ready", ready=True)["status"] == "waiting"
    assert oscar.post(table, "ready", ready=True)["status"] == "playing"
    for late in ("ready", "fill", "leave"):
        assert refusal(olive.try_post(table, late)) == (409, "already_started")


def test_a_host_alone_with_bots_need_not_get_ready(olive):
    assert olive.create("me", "bot:easy", game="scramble", ready_check=True)["status"] == "playing"
    match = olive.create("me", "open", game="scramble", ready_check=True)["id"]
    assert olive.post(match, "fill")["status"] == "playing"


def test_only_the_host_seats_bots(table, olive, oscar, spectator):
    assert [each.view(table)["can_fill"] for each in (olive, oscar, spectator)] == [1, 0, 0]
    assert refusal(oscar.try_post(table, "fill")) == (403, "not_host")
    assert refusal(olive.try_post(table, "fill", level="wizard")) == (400, "malformed")
    assert not olive.post(table, "fill")["can_fill"]
    assert refusal(olive.try_post(table, "fill")) == (409, "table_full")


@pytest.mark.parametrize("how", ["leave", "cancel"])
def test_a_guest_who_goes_frees_only_their_seat(table, oscar, sam, how):
    oscar.post(table, "ready")
    view = oscar.post(table, how)
    assert (view["status"], view["you"]) == ("waiting", None)
    view = sam.post(table, "join")
    assert (view["you"], view["seats"][1]["ready"]) == (1, False)
    assert sam.log(table)[-2:] == ["A player left.", "Sam joined."]


def test_the_others_play_on_after_a_resignation(trio, olive, oscar, sam):
    view = oscar.post(trio, "resign")
    assert (view["status"], view["away"], view["decision"]) == ("playing", [1], None)
    assert seats(view, "resigned") == [False, True, False, False]
    again = [oscar.try_play(trio, "add"), *(oscar.try_post(trio, c) for c in ("back", "resign"))]
    assert set(map(refusal, again)) == {(403, "not_seated")}
    assert sam.post(trio, "resign")["status"] == "playing"
    assert olive.post(trio, "resign")["result"] == {"winners": [3], "reason": "resigned"}


def test_a_stand_in_cannot_win_for_someone_who_resigned(trio, olive, oscar, monkeypatch):
    oscar.post(trio, "resign")
    monkeypatch.setattr(Scramble, "result", lambda self, state: Result((1,), "out_of_cards"))
    assert olive.play(trio, "add")["result"] == {"winners": [], "reason": "out_of_cards"}
    assert olive.log(trio)[-1] == "Oscar had resigned, and their stand-in ended the game."


def test_resigning_a_game_for_two_ends_it(duel, olive):
    assert olive.post(duel("scramble"), "resign")["result"] == {
        "winners": [1],
        "reason": "resigned",
    }


def test_a_rematch_starts_when_all_have_accepted(trio, olive, oscar, sam):
    olive.play(trio, "win")
    answers = [player.post(trio, "rematch") for player in (sam, olive, oscar)]
    assert [view["status"] for view in answers] == ["waiting", "waiting", "playing"]
    assert seats(answers[-1], "name") == ["Olive", "Oscar", "Sam", "Easy bot"]


def test_a_rematch_survives_someone_declining(trio, olive, oscar, sam):
    olive.play(trio, "win")
    again = sam.post(trio, "rematch")["id"]
    olive.post(trio, "rematch")
    assert seats(oscar.view(again), "reserved") == [False, True, False, False]
    assert not any(seats(oscar.post(again, "leave"), "reserved"))
    assert sam.log(again)[-1] == "The rematch was declined."
    assert sam.post(again, "fill")["status"] == "playing"
