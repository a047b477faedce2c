"""How late the embedded worker runs a countdown, and what it costs when idle.

Run it with: .venv/bin/python -m benchmarks.worker
"""

import os
import random
import statistics
import tempfile
import threading
import time
from queue import Queue

import django

from config.celery import app
from config.preparation import prepare_database
from config.runtime.beat import run_beat
from config.runtime.worker import Worker

COUNTDOWNS = 200
IDLE_SECONDS = 20

lateness: Queue[float] = Queue()


@app.task
def record_lateness(due: float) -> None:
    lateness.put(time.monotonic() - due)


def measure_countdowns() -> None:
    # A far-off countdown, such as a match clock, must not delay the near ones.
    record_lateness.apply_async((0,), countdown=600)
    rng = random.Random(0)
    late_ms = []
    for _ in range(COUNTDOWNS):
        countdown = rng.uniform(0.01, 0.2)
        record_lateness.apply_async((time.monotonic() + countdown,), countdown=countdown)
        late_ms.append(lateness.get() * 1000)
    median, worst = statistics.median(late_ms), max(late_ms)
    print(f"{COUNTDOWNS} countdowns ran late by {median:.1f} ms (median), {worst:.1f} ms (worst)")


def measure_idling() -> None:
    before = time.process_time()
    time.sleep(IDLE_SECONDS)
    print(f"Idle, with the sweep: {(time.process_time() - before) / IDLE_SECONDS:.1%} of one core")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DUELING_CLUB_DATA"] = folder
        django.setup()
        prepare_database()
        worker = Worker()
        worker.start()
        threading.Thread(target=run_beat, args=(threading.Event(),), daemon=True).start()
        measure_countdowns()
        measure_idling()
        worker.stop()


if __name__ == "__main__":
    main()
