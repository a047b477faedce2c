import pytest

from rules.registry import GAMES
from tests.matches.conftest import duel, olive, oscar, sam, spectator, time, worker

__all__ = ["duel", "olive", "oscar", "sam", "spectator", "time", "worker"]


@pytest.fixture
def staged(duel, monkeypatch, settings):
    """Starts a real match between Olive and Oscar from a sandbox's position."""
    settings.FIXED_MATCH_SEED = "orders"

    def start(game, *seats, **fields):
        def from_position(self, setup, step):
            return self.start_position({"seats": list(seats)}, setup.seed, step)

        monkeypatch.setattr(GAMES[game], "start", from_position)
        return duel(game, **fields)

    return start
