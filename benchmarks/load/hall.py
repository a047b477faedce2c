"""Keeps a number of matches going on one system, each moving again as soon as it can."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from benchmarks.load.duel import Duel
from benchmarks.load.system import Dealer, System

T = TypeVar("T")
# More would overflow a server's queue of connections, and wait for TCP to try again.
OPENED_AT_ONCE = 16


async def a_few_at_once(jobs: Iterable[Callable[[], Awaitable[T]]]) -> list[T]:
    room = asyncio.Semaphore(OPENED_AT_ONCE)

    async def run(job: Callable[[], Awaitable[T]]) -> T:
        async with room:
            return await job()

    return await asyncio.gather(*map(run, jobs))


@dataclass
class Round:
    seconds: float = 0
    server_cpu_seconds: float = 0
    generator_cpu_seconds: float = 0
    move_ms: list[float] = field(default_factory=list)
    opening_ms: list[float] = field(default_factory=list)


@dataclass
class Table:
    deal: Dealer
    duel: Duel
    rng: random.Random


class Hall:
    """Its matches stay connected between rounds, and go on from where they were."""

    def __init__(self, system: System, lengths: Sequence[int]) -> None:
        self.system = system
        self.finished: list[Duel] = []
        self._lengths = lengths
        self._tables: list[Table] = []
        self._rng = random.Random(0)

    @property
    def duels(self) -> list[Duel]:
        return [table.duel for table in self._tables]

    @property
    def moves(self) -> int:
        return sum(duel.moves for duel in (*self.finished, *self.duels))

    async def grow_to(self, matches: int, *, aged: bool = True) -> None:
        """Without ageing, a round would see only openings, whose views are small."""
        missing = matches - len(self._tables)
        ages = [self._random_age() if aged else 1 for _ in range(missing)]
        self._tables += await a_few_at_once(partial(self._new_table, age) for age in ages)

    async def play(self, seconds: float) -> Round:
        """Moves under way when time is up are waited for, so that no slow one goes uncounted."""
        played = Round()
        server_cpu, generator_cpu = self.system.cpu_seconds(), time.process_time()
        started = time.perf_counter()

        async def keep_moving(table: Table) -> None:
            while time.perf_counter() < started + seconds:
                await self._move(table, played)

        await asyncio.gather(*map(keep_moving, self._tables))
        played.seconds = time.perf_counter() - started
        played.generator_cpu_seconds = time.process_time() - generator_cpu
        played.server_cpu_seconds = self.system.cpu_seconds() - server_cpu
        return played

    def _random_age(self) -> int:
        """At any moment, more tables are in long matches than in short ones."""
        return self._rng.randrange(*self._rng.choices(self._lengths, weights=self._lengths))

    async def _new_table(self, age: int) -> Table:
        rng = random.Random(self._rng.random())
        deal = await self.system.new_dealer(rng)
        table = Table(deal, await deal(), rng)
        for _ in range(age):
            await self._move(table, Round())
        return table

    async def _move(self, table: Table, played: Round) -> None:
        played.move_ms.append(await table.duel.move(table.rng))
        if table.duel.finished:
            ended = time.perf_counter()
            self.finished.append(table.duel)
            await table.duel.leave()
            table.duel = await table.deal()
            played.opening_ms.append(1000 * (time.perf_counter() - ended))
