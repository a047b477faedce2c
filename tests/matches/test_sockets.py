import json
import threading
from types import SimpleNamespace

import pytest

from matches import batches, gate, lookout
from tests.matches.playing import call
from tests.matches.test_moves import BAD_MOVES
from tests.server import PATIENCE_SECONDS
from web import throttling

pytestmark = pytest.mark.django_db(transaction=True)


def texts(message):
    return [event["text"] for event in message["events"]]


async def test_each_socket_gets_its_own_view_of_a_move(match, connect, owner, outsider):
    mover, second_tab = await connect(match, owner), await connect(match, owner)
    opponent, watcher = await connect(match, outsider), await connect(match)
    ack = await mover.ask(type="move", version=2, choose=["peek"], ref="r1")
    assert ack == {"type": "ack", "ref": "r1", "version": 3}
    for socket in (mover, second_tab):
        pushed = await socket.next()
        assert (pushed["view"]["you"], texts(pushed)) == (0, ["You saw secret-zero."])
    for socket, you in ((opponent, 1), (watcher, None)):
        pushed = await socket.next()
        assert (pushed["view"]["you"], texts(pushed)) == (you, ["Olive peeked."])
        assert pushed["view"]["decision"] is None
        assert "secret-zero" not in json.dumps(pushed)


async def test_a_move_need_not_name_its_type(match, connect, owner):
    socket = await connect(match, owner)
    assert await socket.ask(version=2, choose=["add"], ref=1) == {
        "type": "ack",
        "ref": 1,
        "version": 3,
    }


async def test_a_socket_catches_up_from_the_version_it_names(match, connect, olive):
    await call(olive.play, match, "add")
    socket = await connect(match, query="?after=2")
    assert (socket.first["view"]["version"], texts(socket.first)) == (3, ["Olive made it 1."])
    assert len(texts(await socket.ask(type="sync", after=0))) == 3


async def test_a_spectator_who_joins_is_seated_on_the_same_socket(connect, olive, oscar, outsider):
    match = (await call(olive.create, "open", "me"))["id"]
    socket = await connect(match, outsider)
    assert socket.first["view"]["you"] is None
    await call(oscar.post, match, "join")
    assert (await socket.next())["view"]["decision"]["seat"] == 0
    assert (await socket.ask(type="move", version=2, choose=["add"]))["type"] == "ack"


async def test_each_bad_message_is_named_and_changes_nothing(match, connect, owner, outsider):
    socket = await connect(match, owner)
    for body, _, code in BAD_MOVES:
        assert (await socket.ask(type="move", **body))["code"] == code, body
    for raw in ("{", "[]", '{"type": "dance"}', '{"type": []}', '{"type": "sync", "ref": {}}'):
        await socket.send_to(text_data=raw)
        assert (await socket.next())["code"] == "malformed", raw
    move = {"type": "move", "version": 2, "choose": ["add"], "ref": 7}
    refused = await (await connect(match, outsider)).ask(**move)
    assert (refused["type"], refused["code"], refused["ref"]) == ("error", "not_your_turn", 7)
    assert (await (await connect(match)).ask(**move))["code"] == "not_authenticated"
    assert (await socket.ask(**move))["version"] == 3


async def test_a_gap_in_the_pushes_is_filled(match, connect, olive, oscar, monkeypatch):
    socket = await connect(match)
    with monkeypatch.context() as lossy:
        lossy.setattr(gate, "broadcast", lambda table: None)
        await call(olive.play, match, "add")
    await call(oscar.play, match, "add")
    assert texts(await socket.next()) == ["Olive made it 1.", "Oscar made it 2."]


async def test_the_lookout_finds_a_lost_last_push(match, connect, olive, monkeypatch):
    monkeypatch.setattr(lookout, "SECONDS_BETWEEN_LOOKS", 0.02)
    monkeypatch.setattr(lookout, "GRACE_SECONDS", 0)
    monkeypatch.setattr(gate, "broadcast", lambda table: None)
    socket = await connect(match)
    await call(olive.play, match, "add")
    caught_up = await socket.next()
    assert texts(caught_up) == ["Olive made it 1."]
    assert caught_up["view"]["total"] == 1


async def test_a_missing_or_private_match_closes_the_socket(connect, olive, outsider):
    sandbox = (await call(olive.create, position={"seats": [{}, {}]}))["id"]
    for match in (sandbox, "a" * 12):
        socket = await connect(match, outsider)
        assert socket.first["code"] == "not_found"
        assert (await socket.receive_output(PATIENCE_SECONDS))["code"] == 4404


async def test_a_flood_is_refused(match, connect, owner, settings, monkeypatch):
    monkeypatch.setattr(throttling, "time", SimpleNamespace(time=lambda: 0))
    settings.THROTTLE, settings.RATE_LIMITS = True, {"moves": 2}
    socket = await connect(match, owner)
    replies = [await socket.ask(type="sync", after=2) for _ in range(3)]
    assert [reply.get("code") for reply in replies] == [None, None, "throttled"]


async def test_a_slow_move_does_not_hold_up_other_sockets(match, connect, owner, monkeypatch):
    started, released = threading.Event(), threading.Event()

    def slow(*args):
        started.set()
        released.wait(PATIENCE_SECONDS)
        return gate.perform_together(*args)

    monkeypatch.setattr(batches, "perform_together", slow)
    mover = await connect(match, owner)
    await mover.send_json_to({"type": "move", "version": 2, "choose": ["add"]})
    await call(started.wait, PATIENCE_SECONDS)
    assert (await connect(match)).first["view"]["version"] == 2
    released.set()
    assert (await mover.next())["version"] == 3
