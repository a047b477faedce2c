"""Gathers the moves that arrive on sockets, so that those which come together share a commit.

No move waits for company: a batch is whatever arrived while the one before was being saved. One
thread takes them all, since several would only fight over the interpreter and the write lock.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from typing import NamedTuple

from matches.gate import perform_together
from matches.inputs.playing import Play
from matches.table import Table
from web import outages
from web.threads import in_thread

# The first move of a batch is answered only when the last is, so more would add little but delay.
MAX_MOVES = 16
# A batch that takes this long is held up by a lock or a slow card, and the next goes round it.
PATIENCE_SECONDS = 0.2

_thread = ThreadPoolExecutor(1, thread_name_prefix="moves")

_Outcomes = dict[str, Table | Exception]


class _Waiting(NamedTuple):
    match_id: str
    play: Play
    answer: asyncio.Future[Table]


class _Queue:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._waiting: list[_Waiting] = []
        # Runs for as long as the next batch is waiting for the one before.
        self._patience: asyncio.TimerHandle | None = None
        self._on_own_thread: asyncio.Future[_Outcomes] | None = None

    def add(self, match_id: str, play: Play) -> asyncio.Future[Table]:
        answer = self._loop.create_future()
        self._waiting.append(_Waiting(match_id, play, answer))
        if self._patience is None:
            self._start_next()
        return answer

    def _start_next(self) -> None:
        self._patience = None
        if not (batch := self._take()):
            return
        plays = {each.match_id: each.play for each in batch}
        if self._on_own_thread is None or self._on_own_thread.done():
            running = self._on_own_thread = in_thread(_perform, plays, executor=_thread)
        else:
            running = in_thread(_perform, plays)
        self._patience = self._loop.call_later(PATIENCE_SECONDS, self._start_next)
        running.add_done_callback(partial(self._finish, batch, self._patience))

    def _take(self) -> list[_Waiting]:
        """The oldest moves, and only one of a match: its next depends on how that one ends."""
        batch: dict[str, _Waiting] = {}
        left = []
        for each in self._waiting:
            if len(batch) < MAX_MOVES and each.match_id not in batch:
                batch[each.match_id] = each
            else:
                left.append(each)
        self._waiting = left
        return list(batch.values())

    def _finish(
        self, batch: list[_Waiting], patience: asyncio.TimerHandle, done: asyncio.Future[_Outcomes]
    ) -> None:
        for match_id, _, answer in batch:
            outcome = done.exception() or done.result()[match_id]
            if answer.cancelled():
                continue
            if isinstance(outcome, BaseException):
                answer.set_exception(outcome)
            else:
                answer.set_result(outcome)
        if patience is self._patience:
            patience.cancel()
            self._start_next()


def _perform(plays: dict[str, Play]) -> _Outcomes:
    outcomes = perform_together(plays)
    for outcome in outcomes.values():
        if isinstance(outcome, Exception):
            outages.notice(outcome)
    return outcomes


_queue_of = lru_cache(1)(_Queue)


async def play(match_id: str, move: Play) -> Table:
    """As `matches.gate.perform`."""
    return await _queue_of(asyncio.get_running_loop()).add(match_id, move)
