from tests.matches.conftest import olive, oscar, spectator, worker

__all__ = ["olive", "oscar", "spectator", "worker"]
