"""Against the real server: real sockets, the real worker, and a real crash."""

import json

from tests import sockets
from tests.matches.playing import RemotePlayer, eager_answer, without_time
from tests.server import PATIENCE_SECONDS, wait_until


def open_socket(server, player, match):
    return sockets.open_socket(server, f"/ws/matches/{match}/", player)


def next_view(socket):
    while (message := json.loads(socket.recv(PATIENCE_SECONDS)))["type"] != "view":
        assert message["type"] in ("ack", "ping"), message
    return message


def stored_status(server, match):
    """Read from the database, so that no request can be what prompts the server."""
    return server.sql("SELECT status FROM matches_match WHERE id = %s", match)[0]


def test_a_whole_duel_against_the_bot_over_a_socket(server):
    player = RemotePlayer(server.guest())
    match = player.create("me", "bot:normal", game="hptcg")["id"]
    events = []
    with open_socket(server, player, match) as socket:
        while True:
            message = next_view(socket)
            view = message["view"]
            events += message["events"]
            if view["result"]:
                break
            if view["decision"]:
                move = {"version": view["version"], "choose": eager_answer(view["decision"])}
                socket.send(json.dumps({"type": "move", **move}))
    assert events == player.events(match)
    assert without_time(view) == without_time(player.view(match))


def test_a_crash_loses_no_move_no_bot_turn_and_no_deadline(new_server):
    server = new_server()
    players = [RemotePlayer(server.guest()) for _ in range(2)]
    host, guest = players

    match = host.create("me", "open", game="hptcg")["id"]
    (seat,) = guest.post(match, "join")["waiting_on"]
    mover = players[seat]
    acknowledged = mover.play(match, *eager_answer(mover.view(match)["decision"]))
    timed = host.create("me", "open", game="hptcg", clock={"seconds_per_move": 5})["id"]
    guest.post(timed, "join")
    bots = host.create("bot:easy", "bot:easy", game="hptcg")["id"]
    server.kill()

    server.start()
    assert without_time(mover.view(match)) == without_time(acknowledged)
    assert mover.play(match, *eager_answer(acknowledged["decision"]))["version"] == 4
    for unattended in (timed, bots):
        wait_until(lambda each=unattended: stored_status(server, each) == ("finished",))
    assert host.view(timed)["result"] == {"winners": [], "reason": "aborted"}
    assert len(host.view(bots)["result"]["winners"]) == 1
