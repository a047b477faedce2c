"""Hypothesis against socket messages: each is answered or ignored, and the socket lives on."""

import json

import pytest
from asgiref.sync import async_to_sync
from channels.routing import URLRouter
from hypothesis import strategies as st

from club.consumers import websocket_urlpatterns as site_sockets
from matches.routing import websocket_urlpatterns as match_sockets
from rules.registry import GAMES
from tests.guards.fuzz.calls import move_in
from tests.guards.fuzz.club import position
from tests.guards.fuzz.values import as_bytes, json_values, mutated, spliced
from tests.matches.conftest import Socket
from tests.processes import PATIENCE_SECONDS

pytestmark = pytest.mark.django_db(transaction=True)

LAST_WORD = {"type": "the last word", "ref": "last"}
OTHERS = [{"type": "sync", "after": 0}, {"type": "pong", "n": 1}, {"type": "ping"}]


def spoilt(valid):
    """Frames: text or bytes."""
    messages = st.sampled_from(valid)
    as_text = (messages | messages.flatmap(mutated) | json_values).map(json.dumps)
    return as_text | as_text.flatmap(spliced).map(as_bytes) | st.binary(min_size=1, max_size=8)


@async_to_sync
async def converse(path, user, frames):
    """Returns the errors' codes. It ends with a message that must be refused, after the rest."""
    socket = Socket(URLRouter([*match_sockets, *site_sockets]), path)
    socket.scope["user"] = user
    await socket.connect(PATIENCE_SECONDS)
    for frame in [*frames, json.dumps(LAST_WORD)]:
        kind = "text" if isinstance(frame, str) else "bytes"
        await socket.send_input({"type": "websocket.receive", kind: frame})
    # The site's socket answers each message, and a match's repeats the `ref`.
    heard = [await socket.next() for _ in range(len(frames) + 2)] if "site" in path else []
    while "site" not in path and not any(each.get("ref") == "last" for each in heard):
        heard.append(await socket.next())
    await socket.disconnect(timeout=PATIENCE_SECONDS)
    assert heard[-1]["code"] == "malformed"
    return {message["code"] for message in heard[:-1] if message["type"] == "error"}


def checker(path, user):
    def check(frames):
        codes = converse(path, user, frames)
        assert not codes & {"server_error", "rules_fault"}
        return max(codes, default="accepted")

    return check


@pytest.mark.parametrize("game", GAMES)
def test_a_matchs_socket(game, owner, olive, fuzz):
    view = olive.create(game=game, position=position(game))
    move = {"type": "move", "ref": 1, **move_in(view)}
    # Later versions too, so that moves still reach the rules after the first has been made.
    valid = [move | {"version": view["version"] + ahead} for ahead in range(4)] + OTHERS
    frames = st.lists(spoilt(valid), min_size=4, max_size=4)
    fuzz.run(checker(f"/ws/matches/{view['id']}/", owner), frames, cases=20, shrink=False)
    assert fuzz.tally["malformed"]


def test_the_sites_socket(owner, fuzz):
    frames = st.lists(spoilt(OTHERS), min_size=4, max_size=4)
    fuzz.run(checker("/ws/site/", owner), frames, cases=20)
    assert fuzz.tally["malformed"]
