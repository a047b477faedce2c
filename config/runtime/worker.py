"""A Celery worker whose tasks run on threads, alone or in the web server's process."""

import os
import socket
import threading
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from celery.concurrency.base import BasePool, apply_target
from celery.utils.timer2 import Timer
from celery.worker import WorkController
from django.conf import settings
from django.core.management import CommandError

from config.celery import app
from matches.processes.pool import close_pools

START_TIMEOUT_SECONDS = 60
LONGEST_WAIT_SECONDS = 3600


class WakingTimer(Timer):
    """Celery's own timer sleeps through a new, earlier countdown. This one is woken by it."""

    not_empty: threading.Condition
    schedule: Any
    scheduler: Any

    def _next_entry(self) -> None:
        with self.not_empty:
            delay, entry = next(self.scheduler)
            if entry is None:
                self.not_empty.wait(delay)
                return
        self.schedule.apply_entry(entry)


class QueuePool(BasePool):
    """Gives each queue its own threads, so that one busy queue delays no other."""

    body_can_be_buffer = True
    signal_safe = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._executors = {
            queue: ThreadPoolExecutor(threads, thread_name_prefix=f"tasks-{queue}")
            for queue, threads in settings.WORKER_THREADS.items()
        }

    def on_apply(
        self,
        target: Any,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
        callback: Any = None,
        accept_callback: Any = None,
        **options: Any,
    ) -> None:
        _name, _id, request, *_ = args
        executor = self._executors[request["delivery_info"]["routing_key"]]
        # Raised while stopping. The sweep finds the dropped work at the next start.
        with suppress(RuntimeError):
            executor.submit(apply_target, target, args, kwargs, callback, accept_callback)

    def on_stop(self) -> None:
        close_pools()
        for executor in self._executors.values():
            executor.shutdown(cancel_futures=True)


class Worker:
    def __init__(self, queues: Collection[str] = ()) -> None:
        self._ready = threading.Event()
        self._controller: Any = WorkController(
            app=app,
            hostname=f"{os.getpid()}@{socket.gethostname()}",
            queues=list(queues or settings.WORKER_THREADS),
            pool_cls=QueuePool,
            # These two are for memory://. On Redis, Celery's event loop keeps exact time.
            timer_cls=WakingTimer,
            timer_precision=LONGEST_WAIT_SECONDS,
            ready_callback=lambda consumer: self._ready.set(),
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        )
        self._thread = threading.Thread(target=self._controller.start, name="worker", daemon=True)

    def start(self) -> None:
        self._thread.start()
        if not self._ready.wait(START_TIMEOUT_SECONDS):
            raise CommandError("The task worker did not start.")

    def wait(self) -> None:
        """Returns only if the worker fails."""
        self._thread.join()

    def stop(self) -> None:
        """Lets running tasks finish and drops the rest, which the database still knows about."""
        self._controller.timer.clear()
        self._controller.pool.stop()
