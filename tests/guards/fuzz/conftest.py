"""A short, repeatable run by default. `--fuzz N` makes it N times as long, and random."""

from collections import Counter
from types import SimpleNamespace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from lab import batches, tasks
from tests.cards.editing.conftest import _own_data_folder, no_games
from tests.guards.fuzz.club import Club

__all__ = ["_own_data_folder", "no_games"]


@pytest.fixture(autouse=True)
def _toy_games():
    """Only the real games."""


class Fuzz:
    def __init__(self, factor):
        self.factor = factor
        self.tally = Counter()

    def run(self, check, *strategies, cases, shrink=True):
        """Counts what `check` returns."""
        phases = [Phase.generate, Phase.shrink] if shrink else [Phase.generate]

        @settings(
            max_examples=cases * (self.factor or 1), derandomize=not self.factor, phases=phases
        )
        @given(drawn=st.tuples(*strategies))
        def checked(drawn):
            self.tally[check(*drawn)] += 1

        checked()


@pytest.fixture
def fuzz(request):
    running = Fuzz(request.config.getoption("--fuzz"))
    yield running
    print(f"\n{running.tally.total()} cases:", dict(running.tally.most_common()))


@pytest.fixture
def club(db, monkeypatch, no_games):
    monkeypatch.setattr(batches, "queue_work", lambda: None)
    inline = SimpleNamespace(call=lambda job, *arguments, seconds: job(*arguments))
    monkeypatch.setattr(tasks, "POOL", inline)
    return Club()
