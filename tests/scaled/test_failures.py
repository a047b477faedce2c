"""One kill of each part. benchmarks/drill does it a hundred times, in the thick of play."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.matches.playing import refusal
from tests.processes import wait_until
from tests.scaled.conftest import one_on_each, sit_down
from tests.services import Postgres
from tests.sockets import hear, open_socket
from tests.upgrades.visiting import bold_answer

pytestmark = pytest.mark.scaled

QUICK_TO_NOTICE = {"TEST_HEALTH_SECONDS": "4"}


def await_health(web, code):
    client = web.client()

    def says_so():
        response = client.get("/healthz")
        return (response.status_code, response.json().get("code")) == (503 if code else 200, code)

    wait_until(says_so, f"/healthz to say {code}")


def play_once(seats):
    """Returns once both have been shown the move."""
    mover = seats[seats[0].view["waiting_on"][0]]
    version = mover.move(*bold_answer(mover.view["decision"]))
    for seat in seats:
        seat.reach(version)


@pytest.fixture
def start_duel(watch):
    def start(cluster):
        players = one_on_each(cluster)
        match = sit_down(players, "hptcg")
        pairs = zip(cluster.webs, players, strict=True)
        return match, players, [watch(web, match, player) for web, player in pairs]

    return start


def test_a_dead_worker_or_beat_is_noticed_and_what_was_owed_is_done_later(new_cluster):
    cluster = new_cluster(webs=1, env=QUICK_TO_NOTICE)
    (web,), (worker,), (host,) = cluster.webs, cluster.workers, one_on_each(cluster)

    cluster.beat.kill()
    await_health(web, "beat_down")
    cluster.beat.start()
    worker.kill()
    await_health(web, "worker_down")

    match = host.create("bot:easy", "bot:easy", game="hptcg")["id"]
    cluster.redis.kill()
    cluster.redis.start()
    worker.start()
    await_health(web, None)
    assert len(wait_until(lambda: host.view(match)["result"])["winners"]) == 1


def test_people_play_on_without_redis_or_the_other_web_process(new_cluster, start_duel, watch):
    cluster = new_cluster()
    match, players, seats = start_duel(cluster)
    with open_socket(cluster.webs[0], "/ws/site/", players[0]) as news:
        hear(news)
        cluster.redis.kill()
        await_health(cluster.webs[0], "redis_down")
        play_once(seats)
        cluster.redis.start()
        # It may have missed news, and a page that reconnects reloads what it shows.
        with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
            while True:
                hear(news)
        assert closed.value.rcvd.code == 4503
    await_health(cluster.webs[0], None)
    play_once(seats)

    cluster.webs[1].kill()
    moved = watch(cluster.webs[0], match, players[1], after=seats[1].view["version"])
    assert moved.events == []
    play_once([seats[0], moved])
    assert seats[0].events == players[0].events(match)


def test_a_move_is_refused_while_postgresql_is_down_and_works_after(
    new_cluster, start_duel, tmp_path
):
    with Postgres(tmp_path) as postgres:
        cluster = new_cluster(postgres=postgres)
        match, players, seats = start_duel(cluster)
        play_once(seats)
        version = seats[0].view["version"]

        postgres.kill()
        await_health(cluster.webs[0], "database_down")
        assert refusal(players[0].try_post(match, "resign")) == (503, "database_down")
        mover = seats[seats[0].view["waiting_on"][0]]
        assert mover.try_move(*bold_answer(mover.view["decision"]))["code"] == "database_down"

        postgres.start()
        await_health(cluster.webs[0], None)
        play_once(seats)
        assert [player.view(match)["version"] for player in players] == [version + 1] * 2
        cluster.close()
