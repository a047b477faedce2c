"""Waiting for other processes, and finding ports for them."""

import socket
import sys
import time

import psutil

PATIENCE_SECONDS = 150


def wait_until(condition, what="the condition"):
    """Returns the first truthy value of `condition()`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.02)
    return value


def has_ended(pid):
    """An orphan stays a zombie until something reaps it, which in a container may be never."""
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class ReservedPort:
    """A port that the system picks, and then gives to nobody else while its server is down.

    On Linux a server can listen on a port that is bound like this. Elsewhere it is only picked.
    """

    def __init__(self):
        self._holder = socket.socket()
        self._holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._holder.bind(("127.0.0.1", 0))
        self.number = self._holder.getsockname()[1]
        if sys.platform != "linux":
            self.release()

    def release(self):
        self._holder.close()
