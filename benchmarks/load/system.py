"""A running server under test, and what its processes use."""

import random
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress

import psutil

from benchmarks.load.duel import Duel

# Opens a new match between the same two players, and connects both.
Dealer = Callable[[], Awaitable[Duel]]


class System(ABC):
    def __init__(self, name: str, parts: dict[str, list[int]]) -> None:
        """`parts` names the processes that it is made of. Their descendants count too."""
        self.name = name
        self._parts = parts

    @abstractmethod
    async def new_dealer(self, rng: random.Random) -> Dealer: ...

    def cpu_seconds(self) -> float:
        seconds = 0.0
        for part in self._parts:
            for process in self._processes(part):
                with suppress(psutil.NoSuchProcess):
                    used = process.cpu_times()
                    seconds += used.user + used.system + used.children_user + used.children_system
        return seconds

    def megabytes(self) -> dict[str, float]:
        """By part. A shared page counts once (PSS), or PostgreSQL's would count many times."""
        sizes = dict.fromkeys(self._parts, 0.0)
        for part in self._parts:
            for process in self._processes(part):
                with suppress(psutil.NoSuchProcess):
                    memory = process.memory_full_info()
                    sizes[part] += getattr(memory, "pss", memory.rss) / 1e6
        return sizes

    def _processes(self, part: str) -> Iterator[psutil.Process]:
        for pid in self._parts[part]:
            yield (process := psutil.Process(pid))
            yield from process.children(recursive=True)
