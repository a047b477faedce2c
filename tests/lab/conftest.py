from types import SimpleNamespace

import pytest

from lab import batches, tasks
from lab.models import Batch
from tests.decks.calls import create

LESSONS = {"character": "Dean Thomas", "format": "open", "cards": {"Charms": 40}}


@pytest.fixture(autouse=True)
def queued(monkeypatch):
    """Stands in for the broker and for the worker processes. Holds an entry for each task sent."""
    sent = []
    monkeypatch.setattr(batches, "queue_work", lambda: sent.append("work"))
    inline = SimpleNamespace(call=lambda job, *arguments, seconds: job(*arguments))
    monkeypatch.setattr(tasks, "POOL", inline)
    return sent


@pytest.fixture
def deck(owner_api):
    """Private, and all Lessons."""
    return create(owner_api, name="Homework", **LESSONS)


@pytest.fixture
def script(monkeypatch):
    """Runs the lab dry, with `outcomes(deal)` in place of each deal's real games."""

    def run(outcomes):
        monkeypatch.setattr(tasks, "play_deals", lambda _, __, deals: list(map(outcomes, deals)))
        for _ in range(Batch.objects.count()):
            tasks.work()

    return run
