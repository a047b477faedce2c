from contextlib import ExitStack

import pytest

from tests.cluster import Cluster
from tests.matches.playing import RemotePlayer
from tests.sockets import Onlooker, open_socket


@pytest.fixture
def new_cluster(new_site):
    """Starts sites in parts, each on a prepared database. Takes Cluster's options."""

    def start(**options):
        site = new_site()
        given = {} if "postgres" in options else {"database_url": site.env["DATABASE_URL"]}
        return clusters.enter_context(Cluster(site.data, **given | options))

    with ExitStack() as clusters:
        yield start


@pytest.fixture
def watch():
    """Opens a match's socket on one web process."""

    def start(web, match, player=None, after=0):
        socket = open_socket(web, f"/ws/matches/{match}/?after={after}", player)
        return Onlooker(sockets.enter_context(socket))

    with ExitStack() as sockets:
        yield start


def one_on_each(cluster):
    return [RemotePlayer(web.guest()) for web in cluster.webs]


def sit_down(players, game, **table):
    match = players[0].create("me", "open", game=game, **table)["id"]
    players[1].post(match, "join")
    return match
