from tests.accounts.conftest import throttled
from tests.matches.conftest import (
    _no_heartbeat,
    _toy_games,
    duel,
    olive,
    oscar,
    time,
    worker,
)

__all__ = ["_no_heartbeat", "_toy_games", "duel", "olive", "oscar", "throttled", "time", "worker"]
