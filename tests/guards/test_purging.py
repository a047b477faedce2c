from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts import purging
from accounts.models import User
from matches.models import Match
from tests.matches.playing import answer

pytestmark = pytest.mark.django_db


def survivors_after(**away):
    User.objects.update(last_seen_at=timezone.now() - timedelta(**away))
    purging.purge_guests()
    return set(User.objects.values_list("username", flat=True))


def test_a_guest_with_nothing_goes_after_thirty_days_and_an_account_never(olive):
    User.objects.create_user("Alma")
    assert survivors_after(days=29, hours=23) == {"Alma", "Olive"}
    assert survivors_after(days=30, minutes=1) == {"Alma"}
    assert olive.client.get("/api/v1/me/").status_code == 401


def test_a_visit_starts_the_thirty_days_again(olive, oscar):
    User.objects.update(last_seen_at=timezone.now() - timedelta(days=40))
    answer(olive.client.get("/api/v1/me/"))
    purging.purge_guests()
    assert [user.username for user in User.objects.all()] == ["Olive"]


def deck(olive):
    answer(olive.send("/api/v1/decks/draco-starter/copy/", {}), 201)


def favourite(olive):
    assert olive.client.put("/api/v1/decks/draco-starter/favourite/").status_code < 300


def waiting_table(olive):
    olive.create("me", "open")


def win_against_a_bot(olive):
    olive.play(olive.create("me", "bot:easy")["id"], "win")


def notes(olive):
    match = olive.create("me", "open")["id"]
    answer(olive.client.put(f"/api/v1/matches/{match}/notes/", {"text": "Hm", "revision": 0}))
    olive.post(match, "cancel")


@pytest.mark.parametrize("make", [deck, favourite, waiting_table, win_against_a_bot, notes])
def test_anything_to_lose_keeps_a_guest(olive, make):
    make(olive)
    assert survivors_after(days=400) == {"Olive"}


def test_a_table_that_came_to_nothing_goes_too_unless_somebody_else_sat_at_it(duel, olive, oscar):
    loner = olive.create("me", "open")["id"]
    olive.post(loner, "cancel")
    assert survivors_after(days=1) == {"Olive", "Oscar"}
    User.objects.filter(username="Olive").update(last_seen_at=timezone.now() - timedelta(days=31))
    purging.purge_guests()
    assert not Match.objects.filter(id=loner).exists()
    assert [user.username for user in User.objects.all()] == ["Oscar"]


def test_an_aborted_match_between_two_guests_keeps_both(duel, olive):
    assert olive.post(duel(), "resign")["result"]["reason"] == "aborted"
    assert survivors_after(days=400) == {"Olive", "Oscar"}


def test_a_crowd_is_purged_a_batch_at_a_time(monkeypatch):
    monkeypatch.setattr(purging, "BATCH", 2)
    long_ago = timezone.now() - timedelta(days=31)
    for name in "ABC":
        User.objects.create_user(name, is_guest=True, last_seen_at=long_ago)
    reached = purging.purge_guests()
    assert User.objects.count() == 1
    assert purging.purge_guests(reached) is None
    assert User.objects.count() == 0


def test_only_expired_sessions_are_deleted():
    for key, days in (("old", -1), ("new", 1)):
        Session.objects.create(pk=key, expire_date=timezone.now() + timedelta(days=days))
    purging.purge_sessions()
    assert [session.pk for session in Session.objects.all()] == ["new"]
