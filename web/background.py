"""Work that nobody should wait for, and that may be lost: what is sent to Redis after a commit."""

import atexit
import logging
import os
import threading
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

logger = logging.getLogger(__name__)

T = TypeVar("T")

# While the server is down or slow, the oldest items make room for the newest.
CAPACITY = 2000
LAST_ITEMS_SECONDS = 2


class Outbox(Generic[T]):
    """A thread of its own passes the items to `send` in order, as many at once as are waiting."""

    def __init__(self, name: str, send: Callable[[list[T]], None]) -> None:
        self._name, self._send = name, send
        self._reset()
        # A forked worker has neither the thread nor any business with its parent's items.
        os.register_at_fork(after_in_child=self._reset)
        atexit.register(self.wait_until_empty, LAST_ITEMS_SECONDS)

    def _reset(self) -> None:
        self._changed = threading.Condition()
        self._items: deque[T] = deque(maxlen=CAPACITY)
        self._started = self._sending = self._failing = False

    def put(self, item: T) -> None:
        with self._changed:
            if not self._started:
                threading.Thread(target=self._run, name=self._name, daemon=True).start()
                self._started = True
            self._items.append(item)
            self._changed.notify_all()

    def wait_until_empty(self, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not (self._items or self._sending), seconds)

    def _run(self) -> None:
        while True:
            with self._changed:
                self._sending = False
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._items)
                items, self._sending = list(self._items), True
                self._items.clear()
            self._try_to_send(items)

    def _try_to_send(self, items: list[T]) -> None:
        """An outage is logged when it begins and when it ends."""
        try:
            self._send(items)
        except Exception as error:
            if not self._failing:
                logger.warning("Cannot send %s: %r", self._name, error)
            self._failing = True
        else:
            if self._failing:
                logger.info("Sending %s again.", self._name)
            self._failing = False
