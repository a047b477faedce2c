import gc
import os
import random
import shutil
import sqlite3
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.contrib.contenttypes.models import ContentType
from django.core.cache import cache
from django.db import connection
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings
from hypothesis.internal.conjecture import providers
from rest_framework.test import APIClient

from accounts.tokens import issue_token
from cards.pools import faces
from config.preparation import prepare_database
from tests.server import Server

PRISTINE = pytest.StashKey()

hypothesis_settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
hypothesis_settings.load_profile("repeatable")
# Even derandomised, Hypothesis borrows literals from whichever modules earlier tests have imported.
providers._get_local_constants = providers.Constants

# Sets then keep one order in every process that this one starts, xdist's workers included.
os.environ.setdefault("PYTHONHASHSEED", "0")
# Each process that a test starts would otherwise compile all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Python looks for garbage far more often than a test run needs.
gc.set_threshold(20_000)


def pytest_addoption(parser):
    parser.addoption(
        "--conformance-games",
        type=int,
        default=0,
        help="play this many games of each kind under the conformance suite",
    )


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The longest tests start first, so that no worker is left alone with one at the end."""

    def brevity(item):
        in_browser = "chromium" in item.fixturenames
        longest = "new_server" in item.fixturenames or (in_browser and "whole" in item.nodeid)
        return not longest, not in_browser

    items.sort(key=brevity)


def pytest_collection_finish():
    """The tests and all that they import live for good, and need not be searched for garbage."""
    gc.freeze()


def copy_database(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


@pytest.fixture(scope="session")
def pristine_database(django_db_blocker, tmp_path_factory):
    """Prepares this process's database as `serve` would, and returns a copy of it.

    It is a file, because threads that share an in-memory database fail instead of queueing.
    """
    with django_db_blocker.unblock():
        prepare_database()
    pristine = tmp_path_factory.mktemp("pristine") / "club.sqlite3"
    copy_database(connection.settings_dict["NAME"], pristine)
    return pristine


@pytest.fixture(scope="session")
def django_db_setup(pristine_database, pytestconfig):
    """The test settings already point at a throwaway folder, so Django need not make another."""
    pytestconfig.stash[PRISTINE] = pristine_database


def _commits(item):
    marker = item.get_closest_marker("django_db")
    return "transactional_db" in item.fixturenames or (marker and marker.kwargs.get("transaction"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item):
    """Undoes what outlives a test's transaction. No fixture could: Django's flush comes last."""
    try:
        return (yield)
    finally:
        cache.clear()
        faces.cache_clear()
        ContentType.objects.clear_cache()
        if _commits(item) and PRISTINE in item.config.stash:
            copy_database(item.config.stash[PRISTINE], connection.settings_dict["NAME"])
            async_to_sync(get_channel_layer().flush)()


@pytest.fixture(autouse=True)
def _repeatable(monkeypatch):
    """Guests get the same names on every run, and nothing in the cache expires in mid-test."""
    random.seed(0)
    for backend in ("base", "locmem"):
        monkeypatch.setattr(
            f"django.core.cache.backends.{backend}.time", SimpleNamespace(time=lambda: 0)
        )


@pytest.fixture
def owner(django_user_model):
    return django_user_model.objects.create_user("Olive", is_guest=True)


@pytest.fixture
def outsider(django_user_model):
    return django_user_model.objects.create_user("Oscar", is_guest=True)


def api_client_for(user):
    return APIClient(headers={"Authorization": f"Token {issue_token(user)}"})


@pytest.fixture
def owner_api(owner):
    return api_client_for(owner)


@pytest.fixture
def outsider_api(outsider):
    return api_client_for(outsider)


@pytest.fixture
def anonymous_api(db):
    return APIClient()


def _server_with(database, folder, **options):
    shutil.copy(database, folder)
    return Server(folder, **options)


@pytest.fixture(scope="session")
def server(pristine_database, tmp_path_factory):
    """A real server with its own database, shared by this process's tests. Do not stop it."""
    with _server_with(pristine_database, tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def new_server(pristine_database, tmp_path_factory):
    """Starts servers that a test may stop, kill or restart. Takes Server's options."""
    with ExitStack() as servers:
        yield lambda **options: servers.enter_context(
            _server_with(pristine_database, tmp_path_factory.mktemp("server"), **options)
        )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    shared = getattr(item, "funcargs", {}).get("server")
    if report.failed and isinstance(shared, Server):
        report.sections.append(("Server output", shared.output[-5000:]))
    return report
