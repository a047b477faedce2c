"""Two web processes, a worker and a beat on PostgreSQL and Redis, and the ways to break them."""

import itertools
import os
import random
import signal
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

import psycopg
import redis

from benchmarks.drill.sites import Fault
from tests.cluster import Cluster
from tests.services import Postgres

# Some are too brief for the site to tell from a late heartbeat, and some outlast a 5 s clock.
SECONDS_AWAY = (0, 1, 0, 6, 2)
# The tasks that make a move.
MOVING_TASKS = {f"matches.tasks.{name}" for name in ("fire_timer", "play_bots", "search_move")}
MOST_SECONDS_INTO_TASK = 0.01
SECONDS_TO_FIND_A_TASK = 60


class Scaled:
    name = "scaled"

    def __init__(self, folder: Path, env: dict[str, str], disk: Path | None = None) -> None:
        self._folder = folder
        self.data = (disk or folder) / "data"
        self._trace = folder / "tasks.trace"
        self._postgres = Postgres(disk or folder)
        self._cluster = Cluster(
            folder,
            env={"DRILL_TRACE": str(self._trace), "DUELING_CLUB_DATA": str(self.data), **env},
            settings="benchmarks.drill.traced_settings",
            postgres=self._postgres,
        )
        self._held = ExitStack()
        self._next_web = 0
        self.interrupted_tasks: Counter[str] = Counter()

    def __enter__(self) -> Self:
        with ExitStack() as held:
            held.enter_context(self._postgres)
            held.enter_context(self._cluster)
            self._held = held.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._held.close()

    @property
    def ports(self) -> list[int]:
        return [web.port for web in self._cluster.webs]

    def faults(self) -> list[Fault]:
        cluster = self._cluster
        web = Fault("A web process", self._kill_web, self._start_web, False)
        worker = Fault(
            "The worker, in mid-task", self._kill_worker, cluster.workers[0].start, False
        )
        postgres, broker = _away("PostgreSQL", self._postgres), _away("Redis", cluster.redis)
        flush = Fault("Redis flushed, not killed", self._flush, lambda: None, False)
        beat = Fault("The beat", cluster.beat.kill, cluster.beat.start, False)
        return [web, worker, postgres, broker, flush, beat, *2 * [web, worker, postgres, broker]]

    def _kill_web(self) -> None:
        self._cluster.webs[self._next_web].kill()

    def _start_web(self) -> None:
        self._cluster.webs[self._next_web].start()
        self._next_web = 1 - self._next_web

    def _flush(self) -> None:
        with redis.Redis.from_url(self._cluster.redis.url) as server:
            server.flushall()

    def _kill_worker(self) -> None:
        """It is frozen first, and killed only if its own trace shows a task that has not ended."""
        worker, running = self._cluster.workers[0], dict[str, str]()
        give_up_at = time.monotonic() + SECONDS_TO_FIND_A_TASK
        with self._trace.open() as trace:
            trace.seek(0, os.SEEK_END)

            def moving() -> list[str]:
                for what, task_id, name in map(str.split, trace.readlines()):
                    if what == "began":
                        running[task_id] = name
                    else:
                        running.pop(task_id, None)
                return [name for name in running.values() if name in MOVING_TASKS]

            while time.monotonic() < give_up_at:
                time.sleep(0.002)
                if not moving():
                    continue
                time.sleep(random.uniform(0, MOST_SECONDS_INTO_TASK))
                worker.process.send_signal(signal.SIGSTOP)
                os.waitid(os.P_PID, worker.process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
                if moving():
                    worker.kill()
                    self.interrupted_tasks.update(set(moving()))
                    return
                worker.process.send_signal(signal.SIGCONT)
        raise RuntimeError("The worker was never caught making a move.")

    def query(self, statement: str) -> list[Any]:
        with psycopg.connect(self._postgres.url) as database:
            return database.execute(statement).fetchall()

    def greeting(self) -> str:
        return str(self._cluster.run("prepare").stdout)

    def log(self) -> str:
        parts = ("web-0", "web-1", "worker-0", "beat")
        return "".join((self._folder / f"{part}.log").read_text() for part in parts)

    def damage(self) -> list[str]:
        with psycopg.connect(self._postgres.url) as database:
            database.execute("CREATE EXTENSION amcheck")
            ours = "FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind"
            try:
                database.execute(f"SELECT bt_index_check(oid, true) {ours} = 'i'")
            except psycopg.InternalError as error:
                return [str(error)]
            return [str(row) for row in database.execute(f"SELECT verify_heapam(oid) {ours} = 'r'")]


def _away(name: str, server: Any) -> Fault:
    lengths = itertools.cycle(SECONDS_AWAY)

    def start_later() -> None:
        time.sleep(next(lengths))
        server.start()

    return Fault(name, server.kill, start_later, True)
