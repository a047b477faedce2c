"""Chooses the set-up that the suite runs on. No conftest could: Django's settings load first."""

import os
from contextlib import ExitStack
from tempfile import TemporaryDirectory

import pytest

from tests.setups import Embedded, Scaled

SETUP = pytest.StashKey()


def pytest_addoption(parser):
    parser.addoption(
        "--scaled",
        action="store_true",
        help="run on private PostgreSQL and Redis servers, in place of SQLite and memory",
    )


def _forget_servers():
    """No test reaches a real site's servers, and no process inherits this one's by accident."""
    for name in ("DATABASE_URL", "REDIS_URL"):
        os.environ.pop(name, None)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(early_config):
    _forget_servers()
    held = ExitStack()
    early_config.add_cleanup(held.close)
    folder = held.enter_context(TemporaryDirectory(prefix="dueling-club-tests-"))
    kind = Scaled if early_config.known_args_namespace.scaled else Embedded
    setup = early_config.stash[SETUP] = kind(folder, held)
    os.environ.update(setup.env)
    try:
        return (yield)
    finally:
        _forget_servers()


def pytest_report_header(config):
    return f"set-up: {config.stash[SETUP].description}"


def pytest_collection_modifyitems(config, items):
    unfit = "embedded" if config.getoption("--scaled") else "scaled"
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker(unfit)])
    items[:] = [item for item in items if not item.get_closest_marker(unfit)]
