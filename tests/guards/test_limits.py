"""The limits of docs/limits.md that no feature's own tests cover."""

import json
from contextlib import ExitStack

import pytest
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from websockets.exceptions import ConnectionClosed

from tests.matches.playing import RemotePlayer, refusal
from tests.sockets import hear, open_socket
from web.census import Census
from web.errors import Refusal

KILOBYTE = 1024


@pytest.fixture
def few_sockets(settings):
    settings.THROTTLE = True
    settings.OPEN_SOCKET_LIMITS = {"user": 2, "address": 3, "process": 4}


def try_socket(census, held, user, address):
    try:
        held.enter_context(census.counting(user, address))
    except Refusal as refused:
        return refused.status, refused.code
    return "open"


def test_sockets_are_counted_by_user_address_and_process(few_sockets):
    census = Census()
    with ExitStack() as held:
        callers = [(1, "a"), (1, "a"), (1, "b"), (None, "a"), (2, "a"), (2, "b"), (3, "c")]
        assert [try_socket(census, held, *caller) for caller in callers] == [
            *("open", "open", (429, "too_many_sockets")),
            *("open", (429, "too_many_sockets")),
            *("open", (503, "site_full")),
        ]
    with ExitStack() as held:
        assert try_socket(census, held, 1, "a") == "open"


def test_a_users_sockets_on_another_process_count_until_it_falls_silent(few_sockets):
    here, there = Census(), Census()
    with ExitStack() as held:
        assert [try_socket(there, held, 1, "a") for _ in range(2)] == ["open", "open"]
        there.exchange()
        here.exchange()
        assert try_socket(here, held, 1, "b") == (429, "too_many_sockets")
        cache.clear()
        here.exchange()
        assert try_socket(here, held, 1, "b") == "open"


def test_a_long_socket_message_is_refused_and_a_huge_one_ends_the_socket(server):
    def padded_ping(size):
        return json.dumps({"type": "ping"}).ljust(size)

    with open_socket(server, "/ws/site/", RemotePlayer(server.guest())) as socket:
        hear(socket)
        socket.send(padded_ping(16 * KILOBYTE))
        assert hear(socket) == {"type": "pong"}
        socket.send(padded_ping(16 * KILOBYTE + 1))
        assert hear(socket)["code"] == "too_large"
        # Each letter is three bytes, so the limit falls inside one.
        socket.send("€" * 100 * KILOBYTE)
        assert hear(socket)["code"] == "too_large"
        # The site may hang up before all of it has been sent.
        with pytest.raises(ConnectionClosed):  # noqa: PT012
            socket.send(padded_ping(1024 * KILOBYTE + 1))
            hear(socket)


def test_a_burst_of_socket_messages_is_answered_in_full(server):
    with open_socket(server, "/ws/site/") as socket:
        hear(socket)
        for _ in range(300):
            socket.send('{"type": "ping"}')
        assert [hear(socket) for _ in range(300)] == [{"type": "pong"}] * 300


def test_an_address_may_have_8000_characters_and_1000_fields(anonymous_api):
    def status_of(query):
        return anonymous_api.get(f"/api/v1/formats/?{query}").status_code

    room = 8000 - len("/api/v1/formats/")
    assert [status_of("a" * room), status_of("a" * (room + 1))] == [200, 414]
    assert [status_of("a&" * 999 + "a"), status_of("a&" * 1000 + "a")] == [200, 413]


def test_a_form_may_have_five_files(owner_api):
    files = {f"file{n}": SimpleUploadedFile("deck.txt", b"4 Accio") for n in range(6)}
    assert refusal(owner_api.post("/api/v1/decks/import/", files, "multipart")) == (
        413,
        "too_large",
    )


def test_an_address_gets_only_so_many_guests_a_day(throttled, settings, anonymous_api):
    settings.DAILY_LIMITS = {"guests": 2}
    answers = [anonymous_api.post("/api/v1/guests/") for _ in range(3)]
    assert [each.status_code for each in answers] == [201, 201, 429]
    assert answers[-1]["Retry-After"] == str(24 * 60 * 60)


def test_a_player_gets_only_so_many_matches_and_moves_a_day(throttled, settings, olive):
    settings.DAILY_LIMITS = {"matches": 1, "moves": 1}
    match = olive.create("me", "bot:easy")["id"]
    assert refusal(olive.try_create("me", "bot:easy")) == (429, "throttled")
    olive.play(match, "aim")
    assert refusal(olive.try_play(match, "aim")) == (429, "throttled")
