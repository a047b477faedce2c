"""The far end of a `ProcessPool`: reads jobs from standard input, and writes their outcomes."""

import gc
import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, BinaryIO

LOWEST_NICENESS = 19


def _give_way(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    # On Linux this class also gives up a core the moment that anything else wants it.
    if niceness >= LOWEST_NICENESS and hasattr(os, "SCHED_IDLE"):
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _listen(source: BinaryIO, requests: SimpleQueue[bytes]) -> None:
    """The pipe closes however the parent ends, and this ends the process even in mid-job."""
    try:
        while True:
            requests.put(pickle.load(source))
    finally:
        os._exit(0)


def main(niceness: int) -> None:
    # Ctrl-C reaches the whole process group, and is the parent's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A sandboxed host may refuse, and the work is still worth doing.
    with suppress(OSError):
        _give_way(niceness)
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, requests), daemon=True).start()
    games: dict[int, Any] = {}
    while True:
        request = requests.get()
        try:
            slot, cards, job, arguments = pickle.loads(request)
            if cards:
                rules, definitions = cards
                gc.unfreeze()
                games[slot] = rules(definitions)
                # Compiled cards are many small objects, which every collection would scan.
                gc.collect()
                gc.freeze()
            reply = pickle.dumps((True, job(games[slot], *arguments)))
        except Exception:
            reply = pickle.dumps((False, traceback.format_exc()))
        try:
            replies.write(reply)
            replies.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
