from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from accounts.blocks import block
from lobby import news
from matches import gate
from matches.models import Match
from tests.matches.playing import answer, refusal

DAY = 24 * 60 * 60


def renew(player, match):
    return player.send(f"/api/v1/lobby/tables/{match}/renew/", {})


def test_only_a_listed_table_is_shown_and_only_while_it_has_room(ada, ben, cy):
    ada.offer()
    match = ada.offer("hptcg", deck="hermione-starter", seconds=7 * DAY, listed=True, rated=True)
    assert ben.get("tables/")["results"] == [
        {
            "id": match,
            "game": "hptcg",
            "host": {"name": "Ada", "rating": 1500, "provisional": True},
            "mine": False,
            "rated": True,
            "pace": "correspondence",
            "clock": {"seconds_per_move": 7 * DAY},
            "on_timeout": "lose",
            "format": "starter",
            "options": {},
            "seats": 2,
            "seats_taken": 1,
            "invited": [],
            "rematch": False,
            "expires_at": "2030-01-08T00:00:00Z",
        }
    ]
    ben.post(match, "join", deck="draco-starter")
    assert cy.ids("tables/") == []


def test_filters(ada, guest):
    days = ada.offer(seconds=DAY, listed=True)
    live = ada.offer(seconds=DAY - 1, listed=True)
    untimed = guest.offer("gnome-toss", listed=True)
    assert ada.ids("tables/?pace=correspondence") == [days]
    assert ada.ids("tables/?pace=live") == [live, untimed]
    assert ada.ids("tables/?pace=live&game=magic") == [live]
    host = ada.get("tables/?game=gnome-toss")["results"][0]["host"]
    assert host == {"name": "Gus", "rating": None, "provisional": None}
    assert refusal(ada.client.get("/api/v1/lobby/tables/?pace=slow")) == (400, "malformed")


def test_a_live_table_closes_three_minutes_after_its_host_was_last_there(ada, ben, time, worker):
    match = ada.offer(seconds=60, listed=True)
    time.advance(minutes=2)
    assert answer(renew(ada, match)) == {"expires_at": "2030-01-01T00:05:00Z"}
    assert refusal(renew(ben, match)) == (404, "not_found")
    time.advance(minutes=2)
    worker.sweep()
    assert (ben.ids("tables/"), ben.view(match)["status"]) == ([match], "waiting")
    time.advance(minutes=1)
    assert ben.ids("tables/") == []
    worker.sweep()
    assert ben.view(match)["result"] == {"winners": [], "reason": "abandoned"}


def test_a_deserted_table_cannot_be_joined_even_before_the_sweep(ada, ben, time):
    match = ada.offer(listed=True)
    time.advance(minutes=3)
    assert ben.try_post(match, "join").json()["detail"] == "That table has closed."
    again = ada.post(match, "rematch")["id"]
    assert ben.ids("tables/") == [again]


def test_a_correspondence_table_waits_without_its_host(ada, ben, time):
    match = ada.offer(seconds=DAY, listed=True)
    time.advance(days=3, seconds=-1)
    renew(ada, match)
    assert ben.ids("tables/") == [match]
    time.advance(seconds=1)
    assert ben.ids("tables/") == []


def test_the_host_of_a_listed_table_cannot_leave_it_behind(ada):
    assert refusal(ada.try_post(ada.offer(listed=True), "leave")) == (409, "host_must_stay")


def test_five_tables_at_most(ada, settings):
    settings.THROTTLE = True
    first, *_ = [ada.offer(listed=True) for _ in range(5)]
    assert refusal(ada.try_offer(listed=True)) == (429, "too_many_tables")
    ada.post(first, "cancel")
    assert ada.try_offer(listed=True).status_code == 201


def test_a_block_hides_and_bars_tables_both_ways(ada, ben, cy):
    adas, bens = ada.offer(listed=True), ben.offer(listed=True)
    cys = cy.offer("gnome-toss", seats=3, listed=True)
    ada.post(cys, "join")
    block(ada.user, "Ben")
    assert (ada.ids("tables/"), ben.ids("tables/")) == ([adas, cys], [bens])
    assert refusal(ada.try_post(bens, "join")) == (403, "blocked")
    for match in (adas, cys):
        told = ben.try_post(match, "join").json()
        assert told == {"code": "unavailable", "detail": "That match is not available."}


def test_the_lobby_hears_of_listed_tables_alone(ada, ben, monkeypatch):
    heard = []
    monkeypatch.setattr(news, "tell_followers", heard.append)
    ben.post(ada.offer(), "join")
    assert heard == []
    match = ada.offer(listed=True)
    ben.post(match, "join")
    ada.post(match, "resign")
    assert heard == ["lobby", "lobby"]


def test_the_page_costs_the_same_for_any_number_of_tables(
    client, member, django_assert_num_queries
):
    assert "Nobody is waiting" in client.get("/lobby/?game=chess&pace=slow").text
    for name in ("Ada", "Ben", "Cyd"):
        member(name).offer(listed=True, seconds=120, rated=True)
    with django_assert_num_queries(4):
        page = client.get("/lobby/tables/?game=magic")
    assert page.text.count("Rated · 2 minutes a move") == 3
    assert page["HX-Replace-Url"] == "/lobby/?game=magic"


def test_a_visitor_joins_in_one_tap_and_a_latecomer_is_told(client, ada, ben):
    match = ada.offer(listed=True)
    for _ in range(2):
        assert client.post(f"/lobby/tables/{match}/join/").url == f"/matches/{match}/"
    client.force_login(ben.user)
    page = client.post(f"/lobby/tables/{match}/join/", follow=True)
    assert "The last seat has been taken." in page.text


@pytest.mark.django_db(transaction=True)
def test_two_people_taking_the_last_seat_at_once(ada, ben, cy, monkeypatch):
    match = ada.offer(listed=True)
    both_judged, save = Barrier(2, timeout=60), gate._save

    def save_together(*args):
        both_judged.wait()
        return save(*args)

    def join(player):
        try:
            return player.try_post(match, "join")
        finally:
            connection.close()

    monkeypatch.setattr(gate, "_save", save_together)
    with ThreadPoolExecutor(2) as threads:
        answers = dict(zip((ben, cy), threads.map(join, (ben, cy)), strict=True))
    winner, loser = sorted(answers, key=lambda player: answers[player].status_code)
    assert answer(answers[winner])["you"] == 1
    assert answers[loser].json() == {
        "code": "table_full",
        "detail": "The last seat has been taken.",
    }
    assert [seat.user for seat in Match.objects.get().seats.all()] == [ada.user, winner.user]
