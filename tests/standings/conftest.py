import pytest

from tests.decks.conftest import make_deck  # noqa: F401
from tests.matches.conftest import _toy_games, time, worker  # noqa: F401


@pytest.fixture
def member(django_user_model):
    return django_user_model.objects.create_user


@pytest.fixture
def ann(member):
    return member("Ann")


@pytest.fixture
def bob(member):
    return member("Bob")


@pytest.fixture
def cat(member):
    return member("Cat")
