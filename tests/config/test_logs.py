import logging

import pytest

from config.logs import Formatter
from matches import tasks
from matches.table import Table
from tests.matches.conftest import _toy_games, duel, match, olive, oscar, time, worker

__all__ = ["_toy_games", "duel", "match", "olive", "oscar", "time", "worker"]

pytestmark = pytest.mark.django_db


@pytest.fixture
def broken(match, monkeypatch):
    monkeypatch.setattr(Table, "load", lambda *_: 1 / 0)
    return match


def test_a_failed_request_names_its_match_and_version(broken, olive, caplog):
    olive.client.raise_request_exception = False
    assert olive.try_post(broken, "resign").status_code == 500
    assert f"(match {broken} version 2)" in caplog.messages[0]


def test_a_failed_task_names_its_match_and_version(broken, caplog):
    assert tasks.fire_timer.apply([broken]).failed()
    assert f"(match {broken} version 2)" in caplog.messages[0]


def test_what_a_user_typed_cannot_pass_for_a_line_of_the_log():
    record = logging.makeLogRecord({"msg": "Deck %s", "args": ("a\r\nERROR forged\x1b[2J",)})
    assert Formatter().format(record) == "Deck a\\r\n    ERROR forged\\x1b[2J"
