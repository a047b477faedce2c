"""Each player has a web process of their own, and learns of the match only by their socket."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.matches.playing import RemotePlayer, without_time
from tests.processes import wait_until
from tests.scaled.conftest import one_on_each, sit_down
from tests.sockets import hear, open_socket
from tests.upgrades.visiting import bold_answer

pytestmark = pytest.mark.scaled


def take_turns(seat):
    while not (view := seat.until(lambda view: view["decision"] or view["result"]))["result"]:
        seat.reach(seat.move(*bold_answer(view["decision"])))


def gesture(view):
    """Seat 1 lets seat 0 win each race, so that the game is short."""
    if race := view["race"]:
        return race["kind"] if view["you"] == 0 and not race["done"] else None
    return "toss" if view["phase"] == "play" and view["turn"] == view["you"] else None


def toss_gnomes(seat):
    while not (view := seat.until(lambda view: view["result"] or gesture(view)))["result"]:
        # The game's own timers may have overtaken it.
        reply = seat.try_move(gesture(view))
        assert reply.get("code") in (None, "illegal_move", "match_finished"), reply
        seat.reach(view["version"] + 1)


def test_all_three_games_are_played_to_the_end(new_cluster, watch):
    cluster = new_cluster(workers=2)
    players = one_on_each(cluster)
    styles = {"hptcg": take_turns, "magic": take_turns, "gnome-toss": toss_gnomes}
    options = {"gnome-toss": {"advanced": True}}
    matches = {game: sit_down(players, game, options=options.get(game, {})) for game in styles}
    tables = {
        game: [watch(web, match, player) for web, player in zip(cluster.webs, players, strict=True)]
        for game, match in matches.items()
    }
    with ThreadPoolExecutor(6) as threads:
        playing = [threads.submit(styles[game], seat) for game in styles for seat in tables[game]]
        for each in playing:
            each.result()

    for game, match in matches.items():
        assert len(tables[game][0].view["result"]["winners"]) == 1
        for seat, player in zip(tables[game], players, strict=True):
            assert without_time(seat.view) == without_time(player.view(match))
            assert seat.events == player.events(match)
    assert [part.output.count("Traceback") for part in cluster.parts] == [0] * 5


def test_what_one_process_is_told_holds_on_the_others(new_cluster, watch):
    cluster = new_cluster()
    here, there = cluster.webs
    olive, oscar = one_on_each(cluster)

    with open_socket(there, "/ws/site/", olive) as news:
        assert hear(news) == {"type": "turns", "matches": []}
        match = olive.create("me", "bot:hard", game="magic")["id"]
        assert (
            wait_until(lambda: (heard := hear(news))["type"] == "turn" and heard)["match"] == match
        )

    # The worker's moves too reach a socket.
    seat = watch(there, match, olive)
    while not any(event["seat"] == 1 and event["version"] > 1 for event in seat.events):
        view = seat.until(lambda view: view["decision"])
        seat.reach(seat.move(*bold_answer(view["decision"])))

    # One click sent to both processes at once has one effect.
    match = sit_down([olive, oscar], "hptcg")
    mover = (olive, oscar)[olive.view(match)["waiting_on"][0]]
    token = mover.client.headers["Authorization"].split()[1]
    view = mover.view(match)
    move = {"version": view["version"], "choose": bold_answer(view["decision"])}
    tabs = [RemotePlayer(web.client(token)) for web in (here, there) * 3]
    with ThreadPoolExecutor(len(tabs)) as threads:
        sent = threads.map(lambda tab: tab.try_post(match, "moves", **move).status_code, tabs)
        assert sorted(sent) == [200] + [409] * 5
    assert mover.view(match)["version"] == view["version"] + 1
