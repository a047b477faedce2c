from concurrent.futures import ThreadPoolExecutor

import pytest

from matches import right_of_way
from tests.server import PATIENCE_SECONDS


def test_a_bot_waits_until_the_last_person_is_through(monkeypatch):
    monkeypatch.setattr(right_of_way, "LONGEST_WAIT_SECONDS", PATIENCE_SECONDS)
    with ThreadPoolExecutor() as threads:
        with right_of_way.taken():
            with pytest.raises(KeyError), right_of_way.taken():
                raise KeyError
            bot = threads.submit(right_of_way.give)
            with pytest.raises(TimeoutError):
                bot.result(0.02)
        assert bot.result(PATIENCE_SECONDS / 2) is None


def test_people_cannot_hold_a_bot_for_ever():
    with ThreadPoolExecutor() as threads, right_of_way.taken():
        assert threads.submit(right_of_way.give).result(PATIENCE_SECONDS) is None
