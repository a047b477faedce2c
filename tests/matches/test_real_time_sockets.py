from itertools import count
from types import SimpleNamespace

import pytest

from matches import consumers
from matches.models import Seat, Socket
from matches.round_trips import RoundTrips
from tests.matches.playing import call

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def match(duel):
    return duel("scramble")


@pytest.mark.parametrize(("seconds", "believed"), [(0.08, 80), (1.9, 300)])
async def test_the_round_trip_reaches_the_rules(
    match, connect, owner, monkeypatch, seconds, believed
):
    monkeypatch.setattr(consumers, "RoundTrips", lambda: RoundTrips(count(0, seconds).__next__))
    socket = await connect(match, owner)
    for _ in range(3):
        ping = await socket.next()
        for number in (-1, ping["n"], ping["n"]):
            await socket.send_json_to({"type": "pong", "n": number})
    assert (await socket.next())["view"]["round_trips"] == {"0": believed}
    await socket.ask(type="move", version=2, choose=["add"])
    assert (await socket.next())["view"]["last_move"]["round_trip_ms"] == believed


async def test_an_unseen_move_is_announced_only_to_its_maker(
    match, connect, owner, outsider, olive
):
    mine, theirs = await connect(match, owner), await connect(match, outsider)
    assert [(await each.next())["type"] for each in (mine, theirs)] == ["ping", "ping"]
    for choice in ("light", "add"):
        await call(olive.play, match, choice)
    assert [(await mine.next())["view"]["version"] for _ in range(2)] == [3, 4]
    assert (await theirs.next())["view"]["version"] == 4


async def test_presence_follows_a_seated_persons_sockets(time, connect, olive, oscar, outsider):
    match = (await call(olive.create, "me", "open", game="scramble"))["id"]
    socket = await connect(match, outsider)
    await socket.next()
    assert not await Socket.objects.aexists()
    await call(oscar.post, match, "join")
    while (await socket.next())["type"] != "view":
        pass
    await socket.disconnect(timeout=60)
    leaving = Seat.objects.filter(leaves_at__isnull=False)
    assert [seat.number async for seat in leaving] == [1]


async def test_a_flood_is_refused_without_reading_the_match(
    match, connect, owner, settings, monkeypatch
):
    settings.THROTTLE, settings.RATE_LIMITS = True, settings.RATE_LIMITS | {"reflexes": 0}
    monkeypatch.setattr(consumers, "time", SimpleNamespace(monotonic=lambda: 0.0))
    socket = await connect(match, owner)
    await socket.next()
    for _ in range(2):
        assert (await socket.ask(type="move", version=2, choose=["add"]))["code"] == "throttled"
        monkeypatch.setattr(consumers, "batches", None)
