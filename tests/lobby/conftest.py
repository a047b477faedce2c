import pytest

from tests.conftest import api_client_for
from tests.matches.conftest import time, worker  # noqa: F401
from tests.matches.playing import Player, answer


class Member(Player):
    def __init__(self, user):
        super().__init__(api_client_for(user))
        self.user = user

    def try_offer(self, game="magic", name=None, seats=2, deck=None, seconds=None, **fields):
        mine = {"player": "me", "deck": deck}
        others = [{"player": "open", "name": name}, *[{"player": "open"}] * (seats - 2)]
        clock = seconds and {"seconds_per_move": seconds}
        body = {"game": game, "seats": [mine, *others], "clock": clock, **fields}
        return self.send("/api/v1/matches/", body)

    def offer(self, *args, **fields):
        return answer(self.try_offer(*args, **fields), 201)["id"]

    def get(self, path):
        return answer(self.client.get(f"/api/v1/lobby/{path}"))

    def ids(self, path):
        return [offer["id"] for offer in self.get(path)["results"]]


@pytest.fixture
def member(db, django_user_model):
    return lambda name, **fields: Member(django_user_model.objects.create_user(name, **fields))


@pytest.fixture
def ada(member):
    return member("Ada")


@pytest.fixture
def ben(member):
    return member("Ben")


@pytest.fixture
def cy(member):
    return member("Cyd")


@pytest.fixture
def guest(member):
    return member("Gus", is_guest=True)
