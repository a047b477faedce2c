"""Worker processes for work that would otherwise hold the site's interpreter lock.

The standard library's pools cannot end one hung worker, leave theirs behind after `kill -9`, and
import the parent's main module, and so Django, into each.
"""

import atexit
import multiprocessing
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from typing import Any, TypeVar
from weakref import WeakSet

from matches.processes import worker
from rules.core.game import Game

Outcome = TypeVar("Outcome")

# How many compiled pools of cards a worker keeps.
CACHED_GAMES = 4
# For a worker to start and compile one, which takes about a second on an idle machine.
START_SECONDS = 120


class Priority(IntEnum):
    """How readily a worker gives way to other processes, as for `nice`."""

    NORMAL = 0
    LOW = 10
    LOWEST = worker.LOWEST_NICENESS


class JobFailed(Exception):
    """The job raised an exception or overran, or its process died."""


class PoolClosed(JobFailed):
    """The site is stopping."""


class _Worker:
    def __init__(self, priority: Priority) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", worker.__name__, str(priority.value)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        # The games that it has compiled and their slots there, least recently used first.
        self._slots: dict[Game[Any], int] = {}
        self._overran = False

    def run(
        self, game: Game[Any], job: Callable[..., Any], arguments: object, seconds: float | None
    ) -> Any:
        slot = self._slots.pop(game, None)
        if slot is None:
            slot = self._free_slot()
            self._ask((slot, None, (type(game), dict(game.definitions))), START_SECONDS)
        self._slots[game] = slot
        return self._ask((slot, job, arguments), seconds)

    def _ask(self, request: object, seconds: float | None) -> Any:
        requests, replies = self.process.stdin, self.process.stdout
        assert requests
        assert replies
        watchdog = threading.Timer(seconds or threading.TIMEOUT_MAX, self._time_out)
        watchdog.daemon = True
        watchdog.start()
        try:
            # Twice over, so that the worker can read a request whose job it cannot import.
            pickle.dump(pickle.dumps(request), requests)
            requests.flush()
            succeeded, outcome = pickle.load(replies)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            cause = f"took over {seconds:g} s" if self._overran else "lost its process"
            raise JobFailed(f"The job {cause}.") from error
        finally:
            watchdog.cancel()
        if not succeeded:
            raise JobFailed(outcome)
        return outcome

    def _free_slot(self) -> int:
        if len(self._slots) < CACHED_GAMES:
            return len(self._slots)
        return self._slots.pop(next(iter(self._slots)))

    def _time_out(self) -> None:
        self._overran = True
        self.process.kill()

    @property
    def usable(self) -> bool:
        return not self._overran and self.process.poll() is None

    def end(self) -> None:
        self.process.kill()
        # Closes the pipes and reaps the process.
        with suppress(OSError), self.process:
            pass


class ProcessPool:
    """Up to `size` processes, each started when first needed and replaced when it fails."""

    def __init__(self, size: int, priority: Priority) -> None:
        self._priority = priority
        self._places = threading.Semaphore(size)
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._closed = False
        _pools.add(self)

    def call(
        self,
        job: Callable[..., Outcome],
        game: Game[Any],
        *arguments: object,
        seconds: float | None = None,
    ) -> Outcome:
        """`job(game, *arguments)`, once a process is free, or raise `JobFailed`.

        `job` is a function of a module that needs no Django; its arguments and outcome are
        pickled. `seconds` leaves out any time to start the process and compile the game's cards.
        A daemonic process, such as a prefork Celery worker, serves no sockets and so does the
        job itself. There the task's own time limit must stand in for `seconds`.
        """
        if multiprocessing.current_process().daemon:
            try:
                return job(game, *arguments)
            except Exception as error:
                raise JobFailed(repr(error)) from error
        with self._places:
            chosen = self._take()
            try:
                outcome: Outcome = chosen.run(game, job, arguments, seconds)
            except BaseException as error:
                chosen.end()
                if self._closed and isinstance(error, JobFailed):
                    raise PoolClosed from None
                raise
            finally:
                self._put_back(chosen)
        return outcome

    def _take(self) -> _Worker:
        with self._lock:
            if self._closed:
                raise PoolClosed
            while self._idle and not self._idle[-1].usable:
                self._idle.pop().end()
            try:
                chosen = self._idle.pop() if self._idle else _Worker(self._priority)
            except OSError as error:
                raise JobFailed(f"No process could be started: {error}") from error
            self._busy.add(chosen)
            return chosen

    def _put_back(self, used: _Worker) -> None:
        with self._lock:
            self._busy.remove(used)
            if self._closed or not used.usable:
                used.end()
            else:
                self._idle.append(used)

    def close(self) -> None:
        """End every process now. Calls under way, and any later ones, raise `PoolClosed`."""
        with self._lock:
            self._closed = True
            for busy in self._busy:
                busy.process.kill()
            while self._idle:
                self._idle.pop().end()


_pools: WeakSet[ProcessPool] = WeakSet()


@atexit.register
def close_pools() -> None:
    for pool in list(_pools):
        pool.close()
