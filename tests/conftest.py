import gc
import os
import random
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.contrib.contenttypes.models import ContentType
from django.core.cache import cache
from django.core.cache.backends.redis import RedisCache
from django.db import connection
from django.test import TransactionTestCase
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings
from hypothesis.internal.conjecture import providers
from rest_framework.test import APIClient

from accounts.tokens import issue_token
from cards.pools import faces
from config.preparation import prepare_database
from tests.plugin import SETUP
from tests.server import Server
from web.process_cache import process_cache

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
        "--fuzz",
        type=int,
        default=0,
        metavar="N",
        help="give each test in tests/guards/fuzz N times its usual cases, chosen at random",
    )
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
        longest = "new_site" in item.fixturenames or (in_browser and "whole" in item.nodeid)
        return not longest, not in_browser

    items.sort(key=brevity)


def pytest_collection_finish():
    """The tests and all that they import live for good, and need not be searched for garbage."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def site_setup(pytestconfig):
    """This process's `Embedded` or `Scaled`."""
    setup = pytestconfig.stash[SETUP]
    setup.start()
    return setup


@pytest.fixture(scope="session")
def django_db_setup(site_setup, django_db_blocker):
    """Prepares this process's own database as `serve` would, so Django need not make another."""

    def restore(_):
        site_setup.restore_database(connection)
        async_to_sync(get_channel_layer().flush)()

    with django_db_blocker.unblock():
        site_setup.prepare_database(connection, prepare_database)
    with pytest.MonkeyPatch.context() as patch:
        # After a test that commits, Django would empty every table, the catalogue's too.
        patch.setattr(TransactionTestCase, "_fixture_teardown", restore)
        yield


@pytest.fixture(autouse=True)
def _same_ids(request, site_setup):
    """A test's rows get the same ids whichever tests ran before it."""
    if "_django_db_helper" in request.fixturenames or request.node.get_closest_marker("django_db"):
        request.getfixturevalue("_django_db_helper")
        site_setup.rewind_ids(connection)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown():
    """Undoes what outlives a test's transaction, once the last of its fixtures has finished."""
    try:
        return (yield)
    finally:
        cache.clear()
        process_cache.clear()
        faces.cache_clear()
        ContentType.objects.clear_cache()


@pytest.fixture(autouse=True)
def _repeatable(monkeypatch):
    """Guests get the same names on every run, and nothing in the cache expires in mid-test."""
    random.seed(0)
    for backend in ("base", "locmem"):
        monkeypatch.setattr(
            f"django.core.cache.backends.{backend}.time", SimpleNamespace(time=lambda: 0)
        )
    monkeypatch.setattr(
        RedisCache, "get_backend_timeout", lambda _, timeout=None: 0 if timeout == 0 else None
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


@pytest.fixture
def new_site(site_setup, django_db_setup, tmp_path_factory):
    """Makes sites that nothing serves yet. Each has a folder, `data`, and the variables, `env`,
    that name its own database and Redis. Unless `empty`, the database is already prepared.
    """
    with ExitStack() as sites:
        yield lambda empty=False: sites.enter_context(
            site_setup.site(tmp_path_factory.mktemp("site"), empty)
        )


@pytest.fixture(scope="session")
def server(site_setup, django_db_setup, tmp_path_factory):
    """A real server with its own database, shared by this process's tests. Do not stop it."""
    with (
        site_setup.site(tmp_path_factory.mktemp("site")) as site,
        Server(site.data, env=site.env) as running,
    ):
        yield running


@pytest.fixture
def new_server(new_site):
    """Starts servers that a test may stop, kill or restart. Takes Server's options."""

    def start(env=None, empty=False, **options):
        site = new_site(empty)
        return servers.enter_context(Server(site.data, env=site.env | (env or {}), **options))

    with ExitStack() as servers:
        yield start


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    shared = getattr(item, "funcargs", {}).get("server")
    if report.failed and isinstance(shared, Server):
        report.sections.append(("Server output", shared.output[-5000:]))
    return report
