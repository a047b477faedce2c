"""Which matches await a player: on the home page, in the API and on the site's socket."""

import re

import pytest
from channels.routing import URLRouter
from django.contrib.auth.models import AnonymousUser

from club.consumers import websocket_urlpatterns
from tests.matches.conftest import Socket
from tests.matches.playing import answer, call, refusal
from tests.server import PATIENCE_SECONDS
from web.live import tell_followers, tell_user

DAY = 24 * 60 * 60


def turns(player):
    return answer(player.client.get("/api/v1/me/turns/"))["matches"]


@pytest.fixture
def three(duel):
    """Olive's move in each, started in another order than that of their deadlines."""
    unclocked = duel()
    late, soon = (duel(clock={"seconds_per_move": days * DAY}) for days in (3, 1))
    return [soon, late, unclocked]


def test_the_nearest_deadline_comes_first(three, olive, oscar, spectator):
    assert turns(olive) == three
    assert turns(oscar) == []
    assert refusal(spectator.client.get("/api/v1/me/turns/"))[0] == 401


def test_waiting_finished_and_real_time_matches_do_not_count(duel, olive):
    olive.create("me", "open")
    olive.post(duel(), "resign")
    assert olive.view(duel("scramble", ready_check=False))["status"] == "playing"
    assert turns(olive) == []


def test_the_home_page_leads_with_your_move(three, client, owner, oscar, olive):
    theirs = oscar.create("me", "open", clock={"seconds_per_move": 60})["id"]
    olive.post(theirs, "join")
    client.force_login(owner)
    page = client.get("/").text
    assert re.findall(r'id="match-(\w+)"', page) == [*three, theirs]
    assert page.index(">Your move</h2>") < page.index(three[0]) < page.index("Your other matches")
    assert 'datetime="2030-01-02T00:00:00+00:00"' in page


def test_next_match_goes_round_in_order(three, client, owner):
    client.force_login(owner)
    visited = [""]
    for _ in range(4):
        visited.append(client.get("/next/", {"after": visited[-1]}).url.split("/")[2])
    assert visited[1:] == [*three, three[0]]


def test_next_match_says_when_there_is_none(match, client, owner):
    client.force_login(owner)
    response = client.get("/next/", {"after": match}, follow=True)
    assert response.redirect_chain == [("/", 302)]
    assert "No other match is waiting for you." in response.text


@pytest.fixture
async def listen():
    sockets = []

    async def open_socket(user=None, query=""):
        socket = Socket(URLRouter(websocket_urlpatterns), f"/ws/site/{query}")
        socket.scope["user"] = user or AnonymousUser()
        await socket.connect(PATIENCE_SECONDS)
        sockets.append(socket)
        socket.first = await socket.next()
        return socket

    yield open_socket
    for socket in sockets:
        await socket.disconnect(timeout=PATIENCE_SECONDS)


@pytest.mark.django_db(transaction=True)
class TestSiteSocket:
    async def test_it_follows_whose_move_it_is(self, listen, duel, olive, owner, outsider):
        match = await call(duel, clock={"seconds_per_move": 60})
        mine, theirs = await listen(owner), await listen(outsider)
        assert mine.first == {"type": "turns", "matches": [match]}
        assert theirs.first == {"type": "turns", "matches": []}
        view = await call(olive.play, match, "add")
        news = {"type": "turn", "match": match, "version": view["version"]}
        assert await mine.next() == news | {"yours": False}
        assert await theirs.next() == news | {"yours": True}
        assert await theirs.ask(type="sync") == {"type": "turns", "matches": [match]}

    async def test_news_reaches_only_its_user_or_followers(self, listen, owner, outsider):
        mine, theirs = await listen(owner), await listen(outsider)
        visitor = await listen(query="?follow=lobby")
        await call(tell_user, owner.pk, "secret", word="lumos")
        await call(tell_followers, "lobby")
        assert await mine.next() == {"type": "secret", "word": "lumos"}
        assert await visitor.next() == {"type": "lobby"}
        for socket in (mine, theirs, visitor):
            assert await socket.ask(type="ping") == {"type": "pong"}

    async def test_bad_input_is_named(self, listen):
        refused = await listen(query="?follow=user.1")
        assert refused.first["detail"] == "You can follow only: lobby."
        assert (await refused.receive_output(PATIENCE_SECONDS))["code"] == 4400
        socket = await listen()
        assert (await socket.ask(type="move"))["detail"] == "A message's type must be sync or ping."
