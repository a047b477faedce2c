"""One site's trial: matches are kept going, faults are dealt, and then everything is checked."""

import asyncio
import random
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from benchmarks.drill import audit, checks, ratings
from benchmarks.drill.club import Club
from benchmarks.drill.line import Line, until
from benchmarks.drill.records import MatchRecord, Outage
from benchmarks.drill.sites import Fault, Site

# A match that takes longer than this to move on is stuck.
PATIENCE_SECONDS = 60
# About as long as the site takes to get through the moves of a hurry.
MOST_SECONDS_INTO_HURRY = 0.15


class Stuck(Exception):
    pass


class Recovery(NamedTuple):
    seconds_down: float
    # From then until the last match had moved on.
    seconds_to_move_on: float


class Trial:
    def __init__(self, site: Site, tables: int) -> None:
        self.site = site
        self.line = Line(site.ports)
        self.club = Club(self.line, tables)
        self.outages: list[Outage] = []
        self.recoveries: defaultdict[str, list[Recovery]] = defaultdict(list)
        self.violations: list[str] = []

    @asynccontextmanager
    async def under_way(self) -> AsyncIterator[None]:
        """The block deals the faults. Afterwards every match is ended, and the checks are run."""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self.club.sign_up()
            try:
                async with asyncio.TaskGroup() as group:
                    playing = group.create_task(self.club.play())
                    await self._await_full_house()
                    yield
                    await self._close(playing)
            except* Stuck as stuck:
                self.violations += map(str, stuck.exceptions)
            await self._check()
        finally:
            await self.line.close()

    async def _await_full_house(self) -> None:
        if not await until(lambda: len(self.club.matches) >= self.club.tables, PATIENCE_SECONDS):
            raise Stuck("The matches could not all be started.")
        await self.await_progress("the start")

    async def deal(self, fault: Fault) -> None:
        await asyncio.sleep(random.uniform(0, 0.5))
        self.club.hurry()
        await asyncio.sleep(random.uniform(0, MOST_SECONDS_INTO_HURRY))
        await asyncio.to_thread(fault.cause)
        began = time.time()
        await asyncio.to_thread(fault.mend)
        await self.recover(fault.name, Outage(began, time.time()), fault.stops_play)

    async def recover(self, name: str, outage: Outage, stopped_play: bool) -> None:
        if stopped_play:
            self.outages.append(outage)
        await self.await_progress(f"“{name}”")
        self.recoveries[name].append(Recovery(outage.end - outage.start, time.time() - outage.end))

    async def await_progress(self, after: str) -> None:
        """No fault is dealt until every match has moved on, lest one restart cure another's."""
        since = time.time()
        waiting = [match for match in self.club.playing.values() if not match.idle]

        def all_moved_on() -> bool:
            waiting[:] = (match for match in waiting if not checks.moved_on(match, since))
            return not waiting

        if not await until(all_moved_on, PATIENCE_SECONDS):
            raise Stuck(f"Stuck after {after}: {_named(waiting)}.")

    async def _close(self, playing: asyncio.Task[None]) -> None:
        self.club.closing = True
        if not await until(playing.done, PATIENCE_SECONDS):
            raise Stuck(f"Could not be ended: {_named(list(self.club.playing.values()))}.")
        # If any is still owed after this, the check of the ratings says whose.
        await until(lambda: not audit.ratings_owed(self.site.query), PATIENCE_SECONDS)

    async def _check(self) -> None:
        matches, query = self.club.matches, self.site.query
        audit.read_versions(query, matches)
        async with asyncio.timeout(5 * PATIENCE_SECONDS):
            await audit.read_histories(self.club)
        for match in matches:
            self.violations += checks.violations(match, self.outages)
        self.violations += ratings.miscounted(matches, audit.read_ratings(query))
        self.violations += (f"{what}, {n} times." for what, n in self.line.complaints.items())
        self.violations += (f"The database is damaged: {each}" for each in self.site.damage())
        if tracebacks := self.site.log().count("Traceback (most recent call last)"):
            self.violations.append(f"The site's log has {tracebacks} tracebacks.")


def _named(matches: list[MatchRecord]) -> str:
    return ", ".join(
        f"{match.id} ({match.game}, seen at {[diary.version for diary in match.diaries]})"
        for match in matches
    )
