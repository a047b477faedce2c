from contextlib import closing

import pytest
from allauth.account.models import EmailAddress

from config import mail
from notifications import tasks
from tests.matches.conftest import (  # noqa: F401
    _no_heartbeat,
    _toy_games,
    duel,
    olive,
    oscar,
    sam,
    time,
    worker,
)
from tests.matches.playing import answer
from tests.notifications.smtp import MailServer

FIVE_DAYS = {"seconds_per_move": 5 * 24 * 60 * 60}


def _member(model, name):
    user = model.objects.create_user(name)
    EmailAddress.objects.create(
        user=user, email=f"{name.lower()}@example.org", verified=True, primary=True
    )
    return user


@pytest.fixture
def owner(django_user_model):
    return _member(django_user_model, "Olive")


@pytest.fixture
def outsider(django_user_model):
    return _member(django_user_model, "Oscar")


@pytest.fixture(autouse=True)
def queued(monkeypatch):
    """Tests run the tasks themselves."""
    held = []
    monkeypatch.setattr(tasks.deliver, "apply_async", lambda args=(), *_, **__: held.append(args))
    return held


@pytest.fixture
def down_smtp(db, settings, monkeypatch):
    with closing(MailServer()) as server:
        monkeypatch.setenv("DUELING_CLUB_EMAIL_URL", f"smtp://127.0.0.1:{server.port}")
        monkeypatch.setattr("django.core.mail.utils.DNS_NAME._fqdn", "localhost", raising=False)
        settings.MAIL_SERVER = mail.mail_server() | {"timeout": 150}
        settings.EMAIL_BACKEND = mail.EMAIL_BACKEND
        settings.PUBLIC_URL = "https://duel.example.org"
        yield server


@pytest.fixture
def smtp(down_smtp):
    return down_smtp.start()


@pytest.fixture
def later(time):  # noqa: F811
    """Lets time pass, and then runs the periodic tasks."""

    def wait(**duration):
        time.advance(**duration)
        tasks.sweep()
        tasks.deliver()

    return wait


@pytest.fixture
def begin(duel, olive):  # noqa: F811
    """Starts a match in which Olive, who has read all about it, must move."""

    def start(clock=FIVE_DAYS, **fields):
        match = duel(**({"clock": clock} if clock else {}), **fields)
        read(olive, match=match)
        return match

    return start


def read(player, **which):
    return answer(player.send("/api/v1/notifications/read/", which))["unread"]


def unread(player):
    listed = answer(player.client.get("/api/v1/notifications/?unread=true"))
    return [notice["text"] for notice in listed["results"]]
