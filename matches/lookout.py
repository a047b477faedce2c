"""Finds the sockets that have missed a push, when no later one has come to show them the gap.

One query serves all the sockets of a process, so an idle one costs almost nothing.
"""

import asyncio
import logging
from functools import lru_cache
from typing import Protocol

from matches.models import Match
from web.threads import in_thread

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_LOOKS = 1.5
# A version is saved before it is pushed, so one that has only just been seen may be on its way.
GRACE_SECONDS = 0.5
MATCHES_A_QUERY = 900


class Follower(Protocol):
    match_id: str
    # The latest that it has sent.
    version: int | None

    async def fall_behind(self, version: int) -> None: ...


class Lookout:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._followers: set[Follower] = set()
        self._task: asyncio.Task[None] | None = None

    def add(self, follower: Follower) -> None:
        self._followers.add(follower)
        self._task = self._task or self._loop.create_task(self._keep_looking())

    def discard(self, follower: Follower) -> None:
        self._followers.discard(follower)
        if self._task and not self._followers:
            self._task.cancel()
            self._task = None

    async def _keep_looking(self) -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            try:
                await self._look()
            except Exception:
                logger.exception("Could not look for lost pushes")

    async def _look(self) -> None:
        saved = await in_thread(_versions, list({each.match_id for each in self._followers}))
        await asyncio.sleep(GRACE_SECONDS)
        for follower in list(self._followers):
            if (version := saved.get(follower.match_id, 0)) > (follower.version or 0):
                await follower.fall_behind(version)


def _versions(match_ids: list[str]) -> dict[str, int]:
    versions: dict[str, int] = {}
    for start in range(0, len(match_ids), MATCHES_A_QUERY):
        some = Match.objects.filter(id__in=match_ids[start : start + MATCHES_A_QUERY])
        versions.update(some.values_list("id", "version"))
    return versions


_lookout_of = lru_cache(1)(Lookout)


def of_this_process() -> Lookout:
    return _lookout_of(asyncio.get_running_loop())
