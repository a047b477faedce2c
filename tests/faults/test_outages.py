"""A full disk or an absent database, as a player and the operator meet it."""

import errno
import logging
import sqlite3

import pytest
from django.db import OperationalError

from matches import storage, tasks
from tests.matches.conftest import _toy_games, duel, olive, oscar, time, timed, worker
from tests.matches.playing import refusal
from web import outages, room

__all__ = ["_toy_games", "duel", "olive", "oscar", "time", "timed", "worker"]

pytestmark = pytest.mark.django_db


def fail_with(code):
    def fail(*_):
        cause = sqlite3.OperationalError("as SQLite says it")
        cause.sqlite_errorcode = code
        raise OperationalError from cause

    return fail


@pytest.mark.django_db(transaction=True)
def test_a_full_disk_refuses_the_move_and_stops_the_clock(timed, time, olive, client, monkeypatch):
    tasks.beat()
    match = timed()
    olive.client.raise_request_exception = False
    with monkeypatch.context() as full:
        full.setattr(storage, "write", fail_with(sqlite3.SQLITE_FULL))
        full.setattr(room, "_try_to_grow", fail_with(sqlite3.SQLITE_FULL))
        refused = olive.try_play(match, "add")
        assert (refusal(refused), refused["Retry-After"]) == ((503, "disk_full"), "2")
        assert refusal(client.get("/healthz")) == (503, "disk_full")
        for _ in range(20):
            time.advance(seconds=5)
            tasks.beat()
    tasks.beat()
    view = olive.view(match)
    assert (view["total"], view["faulted"], view["result"]) == (2, False, None)
    assert view["deadline"] == "2030-01-01T00:02:40.000Z"
    assert not room.database_is_full()
    assert olive.play(match, "add")["total"] == 3


def test_an_outage_too_short_for_the_heartbeat_to_show_is_still_given_back(timed, time, olive):
    tasks.beat()
    match = timed(5)
    with pytest.raises(OperationalError) as away:
        fail_with(sqlite3.SQLITE_BUSY)()
    assert outages.notice(away.value).code == "database_down"
    time.advance(seconds=6)
    tasks.fire_timer(match)
    view = olive.view(match)
    assert (view["result"], view["deadline"]) == (None, "2030-01-01T00:00:11.000Z")


def test_a_bug_is_not_taken_for_an_outage():
    with pytest.raises(OperationalError) as bug:
        fail_with(sqlite3.SQLITE_ERROR)()
    assert outages.notice(bug.value) is None


def test_the_log_gets_one_line_for_an_outage_and_every_bug():
    def record(error):
        return logging.makeLogRecord({"msg": "Saving", "exc_info": (type(error), error, None)})

    no_room = OSError(errno.ENOSPC, "No space left on device")
    records = [record(error) for error in (no_room, no_room, KeyError(), KeyError())]
    assert list(map(outages.OutageFilter().filter, records)) == [True, False, True, True]
    assert records[0].getMessage().startswith("disk_full: [Errno 28] No space left on device")
    assert records[0].exc_info is None
