"""The allowance is 21 days, so a vacation from 1 January lasts until the 22nd."""

import pytest

from matches import vacations
from matches.models import VacationAllowance
from tests.matches.playing import DAY, answer, refusal

pytestmark = pytest.mark.django_db

API, PAGE = "/api/v1/me/vacation/", "/account/vacation/"


def january(day):
    return f"2030-01-{day:02}T00:00:00.000Z"


def go(player):
    return answer(player.client.post(API))


def come_back(player):
    return answer(player.client.delete(API))


def clock_of(view):
    return view["deadline"], view["paused_until"]


def test_a_player_comes_back_to_the_time_that_they_had(timed, time, worker, olive, oscar):
    match = timed(3 * DAY)
    time.advance(days=1)
    assert go(olive) == {"days_a_year": 21, "seconds_left": 21 * DAY, "until": january(23)}
    view = oscar.view(match)
    assert clock_of(view) == (january(25), january(23))
    assert [seat["vacation_until"] for seat in view["seats"]] == [january(23), None]
    time.advance(days=5)
    worker.sweep()
    assert come_back(olive) == {"days_a_year": 21, "seconds_left": 16 * DAY, "until": None}
    assert clock_of(oscar.view(match)) == (january(9), None)
    assert oscar.log(match)[-2:] == ["Olive went on vacation.", "Olive is back from vacation."]
    time.advance(days=2)
    worker.sweep()
    assert oscar.view(match)["result"] == {"winners": [1], "reason": "timeout"}


def test_it_ends_by_itself_and_the_allowance_renews_in_january(timed, time, worker, olive):
    match = timed(DAY)
    go(olive)
    time.advance(days=21)
    view = olive.view(match)
    assert (*clock_of(view), view["seats"][0]["vacation_until"]) == (january(23), None, None)
    assert refusal(olive.client.post(API)) == (409, "no_vacation_left")
    assert refusal(olive.client.delete(API)) == (409, "not_on_vacation")
    time.advance(days=1)
    worker.sweep()
    assert olive.view(match)["result"]["reason"] == "timeout"
    time.advance(days=343)
    assert go(olive)["until"] == "2031-01-22T00:00:00.000Z"
    assert refusal(olive.client.post(API)) == (409, "on_vacation")


def test_it_covers_moves_and_matches_that_arrive_meanwhile(timed, duel, time, olive, oscar):
    match = timed(DAY)
    olive.play(match, "add")
    go(olive)
    assert clock_of(oscar.view(match)) == (january(2), None)
    time.advance(hours=5)
    assert clock_of(oscar.play(match, "add")) == (january(23), january(22))
    assert clock_of(olive.view(duel(clock={"seconds_per_move": DAY}))) == (january(23), january(22))


def test_moving_neither_ends_it_nor_pauses_the_opponent(timed, time, olive):
    match = timed(DAY)
    seen = olive.view(match)["version"]
    go(olive)
    time.advance(days=4)
    view = olive.post(match, "moves", version=seen, choose=["peek"])
    assert clock_of(view) == (january(23), january(22))
    view = olive.play(match, "add")
    assert (*clock_of(view), view["seats"][0]["vacation_until"]) == (january(6), None, january(22))


def test_a_take_back_keeps_only_the_vacation_that_was_taken(timed, time, olive):
    match = timed(3 * DAY)
    go(olive)
    version = olive.play(match, "aim")["version"]
    time.advance(days=2)
    come_back(olive)
    assert olive.post(match, "take-back", version=version)["deadline"] == january(6)


def test_time_given_meanwhile_is_kept(timed, olive, oscar):
    match = timed(DAY)
    go(olive)
    oscar.post(match, "give-time")
    come_back(olive)
    assert olive.view(match)["deadline"] == january(3)


def test_it_leaves_live_clocks_alone(timed, olive):
    match = timed(DAY - 1)
    before = olive.view(match)
    go(olive)
    assert olive.view(match) == before


def test_it_revives_no_deadline(timed, time, olive, oscar):
    lost, claimable = timed(DAY), timed(DAY, on_timeout="claim")
    time.advance(days=1)
    go(olive)
    assert olive.view(lost)["result"] == {"winners": [1], "reason": "timeout"}
    assert oscar.post(claimable, "claim")["result"] == {"winners": [1], "reason": "timeout"}


def test_nothing_is_abandoned_for_it(timed, match, time, worker, olive):
    VacationAllowance.objects.create(days=100)
    claimable, faulted = timed(DAY, on_timeout="claim"), timed(DAY)
    olive.try_play(faulted, "crash")
    go(olive)
    time.advance(days=101)
    worker.sweep()
    for each in (match, claimable, faulted):
        assert olive.play(each, "add")["status"] == "playing"


def test_a_failure_halfway_pauses_nothing_and_costs_nothing(timed, owner, olive, monkeypatch):
    matches = timed(DAY), timed(DAY)
    steps = iter([vacations.perform])
    monkeypatch.setattr(vacations, "perform", lambda *args: next(steps)(*args))
    with pytest.raises(StopIteration):
        vacations.start(owner)
    assert [olive.view(match)["deadline"] for match in matches] == [january(2)] * 2
    assert vacations.standing(owner).until is None


@pytest.mark.parametrize(("days", "expected"), [(5, 5), (0, 0), (366, 21)])
def test_an_admin_sets_the_allowance(admin_client, olive, days, expected):
    form = admin_client.get("/admin/matches/vacationallowance/").url
    admin_client.post(form, {"days": days})
    assert answer(olive.client.get(API))["seconds_left"] == expected * DAY


def test_the_page_starts_and_ends_one(client, owner, time, anonymous_api):
    assert (client.get(PAGE).status_code, anonymous_api.get(API).status_code) == (302, 401)
    client.force_login(owner)
    assert "You are on vacation" in client.post(PAGE, {"action": "start"}, follow=True).text
    assert "on vacation already" in client.post(PAGE, {"action": "start"}, follow=True).text
    time.advance(hours=3)
    assert "20 days 21 hours" in client.post(PAGE, {"action": "end"}, follow=True).text
    assert vacations.standing(owner).until is None
