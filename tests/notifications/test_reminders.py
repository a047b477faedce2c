"""With five days a move, 80% of the time has gone after four."""

from datetime import timedelta

import pytest

from matches.models import Heartbeat
from notifications import reminders
from notifications.models import Reminder
from tests.notifications.conftest import read, unread

RUNNING_OUT = ["Your time is running out against Oscar"]


@pytest.fixture
def match(begin):
    return begin()


@pytest.fixture
def comes_after(later, olive):
    def check(**duration):
        later(**duration, seconds=-1)
        assert unread(olive) == []
        later(seconds=1)
        assert unread(olive) == RUNNING_OUT

    return check


def test_it_comes_once_even_if_time_is_then_given(match, comes_after, later, olive, oscar):
    comes_after(days=4)
    read(olive)
    oscar.post(match, "give-time")
    later(days=1, hours=23)
    assert unread(olive) == []


def test_each_decision_has_its_own(match, comes_after, olive):
    comes_after(days=4)
    olive.play(match, "peek")
    comes_after(days=4)


def test_a_take_back_does_not_repeat_it(match, comes_after, later, olive):
    comes_after(days=4)
    olive.post(match, "take-back", version=olive.play(match, "aim")["version"])
    later(hours=23)
    assert unread(olive) == []


def test_it_follows_given_time(match, comes_after, oscar):
    oscar.post(match, "give-time")
    comes_after(days=5)


def test_it_follows_a_vacation(match, comes_after, later, olive):
    assert olive.send("/api/v1/me/vacation/", {"days": 7}).status_code < 300
    later(days=5)
    assert olive.client.delete("/api/v1/me/vacation/").status_code < 300
    comes_after(days=4)


def test_it_follows_downtime(match, later, olive, time):
    def up_after(**duration):
        alive = {"alive_at": time.now + timedelta(**duration), "downtime": timedelta(days=2)}
        Heartbeat.objects.update_or_create(pk=1, defaults=alive)
        later(**duration)
        return unread(olive)

    assert up_after(days=6, seconds=-1) == []
    assert up_after(seconds=1) == RUNNING_OUT


def test_a_move_that_overtakes_it_wins(match, olive, time, monkeypatch):
    time.advance(days=4)
    loaded = reminders.Table.load(match)
    was_due = Reminder.objects.get().due
    olive.play(match, "add")
    with monkeypatch.context() as patch:
        patch.setattr(reminders.Table, "load", lambda _: loaded)
        reminders._give(match, was_due)
    assert unread(olive) == []
    assert Reminder.objects.get().due == time.now + timedelta(days=4)
