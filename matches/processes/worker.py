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


def _carry_out(games: dict[int, Any], slot: int, job: Any, arguments: Any) -> Any:
    """A request with no job brings the cards for a slot."""
    if job:
        return job(games[slot], *arguments)
    rules, definitions = arguments
    gc.unfreeze()
    games[slot] = rules(definitions)
    # Compiled cards are many small objects, which every collection would otherwise scan.
    gc.collect()
    gc.freeze()
    return None


def main(niceness: int) -> None:
    # Ctrl-C reaches the whole process group, and is the parent's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, requests), daemon=True).start()
    games: dict[int, Any] = {}
    while True:
        request = requests.get()
        try:
            reply = pickle.dumps((True, _carry_out(games, *pickle.loads(request))))
        except Exception:
            reply = pickle.dumps((False, traceback.format_exc()))
        if niceness:
            # Not until it has started, which on a busy machine would then take many seconds.
            # A host may refuse, and the work is still worth doing.
            with suppress(OSError):
                _give_way(niceness)
            niceness = 0
        try:
            replies.write(reply)
            replies.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
