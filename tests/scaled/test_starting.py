"""A part that cannot work says why, in one line, and ends."""

import pytest

from tests.cluster import Cluster
from tests.commands import failure_of, manage
from tests.matches.playing import RemotePlayer
from tests.parts import Web
from tests.processes import ReservedPort, wait_until
from tests.server import Server

pytestmark = pytest.mark.scaled


def test_a_part_needs_both_servers_and_a_prepared_database(new_site):
    site = new_site(empty=True)
    assert "prepare` first" in failure_of(site, "beat")
    assert "needs DATABASE_URL and REDIS_URL" in failure_of(site, "worker", REDIS_URL="")
    assert "There is no queue 'owls'" in failure_of(site, "worker", "--queues", "mail,owls")


def test_a_server_that_is_not_there_is_named_without_its_password(new_site):
    site, nobody = new_site(), ReservedPort()
    addresses = {
        "DATABASE_URL": f"postgres://club:hunter2@127.0.0.1:{nobody.number}/club",
        "REDIS_URL": f"redis://:hunter2@127.0.0.1:{nobody.number}/0",
    }
    for name, address in addresses.items():
        said = failure_of(site, "beat", **{name: address})
        assert name in said
        assert "hunter2" not in said
    nobody.release()


def test_postgresql_alone_serves_one_process_and_refuses_a_second(new_site):
    site = new_site()
    with Server(site.data, env=site.env | {"REDIS_URL": ""}) as server:
        player = RemotePlayer(server.guest())
        match = player.create("me", "bot:easy", game="hptcg")["id"]
        wait_until(lambda: player.view(match)["decision"])
        assert "several processes need the same REDIS_URL" in failure_of(site, "beat")
    assert manage(site, "prepare").returncode == 0


def test_a_process_with_another_secret_key_is_turned_away(new_site):
    site = new_site()
    with Server(site.data, env=site.env):
        said = failure_of(site, "beat", DUELING_CLUB_SECRET_KEY="0123456789" * 5)
    assert "another secret key" in said


def test_the_commands_of_daphne_and_celery_make_a_site_too(new_site):
    site = new_site()
    with Cluster(site.data, webs=0, workers=0, database_url=site.env["DATABASE_URL"]) as cluster:
        cluster.beat.stop()
        daphne = ["-m", "daphne", "--port", "{port}", "config.asgi:application"]
        web = cluster.part("daphne", daphne, "", Web)
        web.launch()
        for role in ("worker", "beat"):
            cluster.part(role, ["-m", "celery", "--app", "config", role]).launch()
        wait_until(lambda: web.is_healthy, "the site to be healthy")
        player = RemotePlayer(web.guest())
        match = player.create("bot:easy", "bot:easy", game="magic")["id"]
        assert len(wait_until(lambda: player.view(match)["result"])["winners"]) == 1
        # The server, and not only Django, keeps to the limit: a chunked body has no length.
        response = player.client.post("/api/v1/matches/", content=iter([bytes(2**21)]))
        assert (response.status_code, response.json()["code"]) == (413, "too_large")
