"""How a long-running process settles down, and how it ends."""

import gc
import os
import signal
import sys
import threading

STOP_TIMEOUT_SECONDS = 10
# A move changes thread several times, and by default waits up to 5 ms for the interpreter at each.
THREAD_SLICE_SECONDS = 0.001
# A move makes thousands of objects, so Python's default of 700 would collect during each one.
OBJECTS_BETWEEN_COLLECTIONS = 10_000


def settle_down() -> None:
    # What is loaded by now lives for good; scanning it would pause moves and timers.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    sys.setswitchinterval(THREAD_SLICE_SECONDS)


def limit_time_to_stop() -> None:
    """A stuck thread must not keep the process alive. Whatever was acknowledged is saved."""
    timer = threading.Timer(STOP_TIMEOUT_SECONDS, os._exit, [1])
    timer.daemon = True
    timer.start()


def interrupt_on_sigterm() -> None:
    """Makes it raise KeyboardInterrupt, as Ctrl-C does."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
