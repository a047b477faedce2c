from tests.matches.conftest import (
    _toy_games,
    duel,
    match,
    olive,
    oscar,
    sam,
    spectator,
    time,
    worker,
)

__all__ = ["_toy_games", "duel", "match", "olive", "oscar", "sam", "spectator", "time", "worker"]
