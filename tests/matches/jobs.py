"""Jobs for worker processes, which must be able to import them without Django."""

import os
import sys
import threading
from pathlib import Path


class Cards:
    """As much of a game as a pool needs."""

    compiled = 0

    def __init__(self, definitions):
        self.definitions = definitions
        Cards.compiled += 1


def report(game):
    return {
        "pid": os.getpid(),
        "niceness": os.nice(0),
        "django": "django" in sys.modules,
        "cards": game.definitions,
        "compiled": Cards.compiled,
    }


def chatter(game):
    print("This must not be taken for the reply.")
    return 7


def fail(game):
    raise KeyError("no such card")


def die(game):
    os._exit(3)


def hang(game, note=None):
    if note:
        Path(note).write_text(f"{os.getpid()}\n")
    threading.Event().wait()
