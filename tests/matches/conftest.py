import math
import pickle
from datetime import UTC, datetime, timedelta

import pytest
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.contrib.auth.models import AnonymousUser

from matches import clock, consumers, lookout, queueing, searching, tasks
from matches.models import Match
from matches.routing import websocket_urlpatterns
from rules.registry import GAMES
from tests.conftest import api_client_for
from tests.matches.playing import Player
from tests.matches.toys import Scramble, Tally
from tests.server import PATIENCE_SECONDS


@pytest.fixture(autouse=True)
def _toy_games(monkeypatch):
    for game in (Tally, Scramble):
        monkeypatch.setitem(GAMES, game.key, game)


@pytest.fixture(autouse=True)
def _no_heartbeat(monkeypatch):
    """However slow the machine, no ping lands among the messages that a test is reading."""
    for interval in ("PING_SECONDS", "REAL_TIME_PING_SECONDS"):
        monkeypatch.setattr(consumers, interval, 3600)
    monkeypatch.setattr(lookout, "SECONDS_BETWEEN_LOOKS", 3600)


class Socket(WebsocketCommunicator):
    async def next(self):
        return await self.receive_json_from(PATIENCE_SECONDS)

    async def ask(self, **message):
        await self.send_json_to(message)
        return await self.next()


@pytest.fixture
async def connect():
    sockets = []

    async def open_socket(match, user=None, query=""):
        socket = Socket(URLRouter(websocket_urlpatterns), f"/ws/matches/{match}/{query}")
        socket.scope["user"] = user or AnonymousUser()
        await socket.connect(PATIENCE_SECONDS)
        sockets.append(socket)
        socket.first = await socket.next()
        return socket

    yield open_socket
    for socket in sockets:
        await socket.disconnect(timeout=PATIENCE_SECONDS)


class Clock:
    now = datetime(2030, 1, 1, tzinfo=UTC)

    def advance(self, **duration):
        self.now += timedelta(**duration)


@pytest.fixture(autouse=True)
def time(monkeypatch):
    """Stands at midnight on 1 January 2030 until it is advanced."""
    stopped = Clock()
    monkeypatch.setattr(clock, "now", lambda: stopped.now)
    return stopped


class Worker:
    """Holds queued tasks until it is told to run them."""

    def __init__(self):
        self.queued = []

    def queue(self, task, args, wait=timedelta()):
        self.queued.append((task, args, wait))

    def run(self):
        queued, self.queued = self.queued, []
        for task, args, _ in queued:
            getattr(tasks, task)(*args)

    def sweep(self):
        tasks.sweep()
        self.run()


@pytest.fixture(autouse=True)
def worker(monkeypatch):
    held = Worker()
    monkeypatch.setattr(queueing, "_queue", held.queue)
    return held


@pytest.fixture(autouse=True)
def searches(monkeypatch):
    """Searches run in this process, limited by steps alone. Lists the seconds that each had."""
    allowed = []

    def call(job, game, *arguments, seconds):
        *given, thinking_seconds = pickle.loads(pickle.dumps(arguments))
        allowed.append(thinking_seconds)
        return job(game, *given, math.inf)

    monkeypatch.setattr(searching.POOL, "call", call)
    return allowed


@pytest.fixture
def olive(owner_api):
    return Player(owner_api)


@pytest.fixture
def oscar(outsider_api):
    return Player(outsider_api)


@pytest.fixture
def sam(django_user_model):
    return Player(api_client_for(django_user_model.objects.create_user("Sam", is_guest=True)))


@pytest.fixture
def spectator(anonymous_api):
    return Player(anonymous_api)


@pytest.fixture
def duel(olive, oscar):
    """Starts a game with Olive in seat 0, who moves first, and Oscar in seat 1."""

    def start(game="tally", **fields):
        match = olive.create("me", "open", game=game, **fields)["id"]
        oscar.post(match, "join")
        return match

    return start


@pytest.fixture
def match(duel):
    return duel()


@pytest.fixture
def timed(duel, olive, oscar):
    """Starts a game with a clock, in which both have moved and Olive is to move again."""

    def start(seconds_per_move=60, rated=False, **clock):
        match = duel(clock={"seconds_per_move": seconds_per_move, **clock})
        Match.objects.filter(id=match).update(rated=rated)
        olive.play(match, "add")
        oscar.play(match, "add")
        return match

    return start
