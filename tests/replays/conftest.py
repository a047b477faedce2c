from tests.matches.conftest import duel, olive, oscar, spectator, time, worker

__all__ = ["duel", "olive", "oscar", "spectator", "time", "worker"]
