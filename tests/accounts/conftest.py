import re

import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from config.sign_in import ATTEMPT_LIMITS
from tests.conftest import api_client_for
from tests.matches.conftest import _no_heartbeat, _toy_games, duel, olive, oscar, sam, time, worker
from tests.matches.playing import Player

__all__ = ["_no_heartbeat", "_toy_games", "duel", "olive", "oscar", "sam", "time", "worker"]

PASSWORD = "tin kettle 42"
NEW_PASSWORD = "copper pot 77"


@pytest.fixture
def account(django_user_model):
    user = django_user_model.objects.create_user("Alma", "alma@example.org", PASSWORD)
    EmailAddress.objects.create(user=user, email=user.email, verified=True, primary=True)
    return user


@pytest.fixture
def alma(account):
    return Player(api_client_for(account))


@pytest.fixture
def throttled(settings, monkeypatch):
    """The real limits, with allauth's clock stopped."""
    settings.THROTTLE, settings.ACCOUNT_RATE_LIMITS = True, ATTEMPT_LIMITS
    monkeypatch.setattr("allauth.core.internal.ratelimit.time", StoppedTime)
    monkeypatch.setattr("web.throttling.time", StoppedTime)


class StoppedTime:
    time = monotonic = staticmethod(lambda: 0)


def browser_of(user):
    client = Client()
    client.force_login(user)
    return client


def sign_up(client, name="Bertie", password=PASSWORD, **fields):
    form = {"username": name, "password1": password, "password2": password, **fields}
    return client.post("/account/sign-up/", form)


def sign_in(client, login="Alma", password=PASSWORD, **options):
    return client.post("/account/sign-in/", {"login": login, "password": password}, **options)


def signed_in_as(client):
    return client.get("/api/v1/me/").json().get("username")


def link_in(message):
    return re.search(r"https?://\S+", message.body)[0]
