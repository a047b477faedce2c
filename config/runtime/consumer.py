"""The part of a worker that takes tasks from the broker."""

import logging
import time
from typing import Any

from celery.worker import consumer, state
from django.conf import settings

from config import health

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_ATTEMPTS = 0.5


def _show_life(queues: list[str]) -> None:
    # Celery imports this module before Django has loaded its models.
    from matches.downtime import await_web

    health.record_worker(queues)
    await_web()


class Consumer(consumer.Consumer):
    task_consumer: Any
    _signs_of_life: Any = None

    def ensure_connected(self, conn: Any) -> Any:
        """Celery's own waits grow to half a minute, for all of which every bot would be idle."""
        reported = False
        while True:
            try:
                conn.connect()
            except conn.connection_errors + conn.channel_errors as error:
                if not reported:
                    logger.error("The worker is waiting for Redis: %s", error)
                reported = True
                state.maybe_shutdown()
                time.sleep(SECONDS_BETWEEN_ATTEMPTS)
            else:
                return conn

    def on_ready(self) -> None:
        """Called for each new connection."""
        if settings.REDIS_URL:
            # On losing Redis, Kombu would dump the tasks in hand to a file. The sweep finds them.
            self.task_consumer.channel.do_restore = False
            queues = list(self.app.amqp.queues.consume_from)
            _show_life(queues)
            if self._signs_of_life:
                self._signs_of_life.cancel()
            self._signs_of_life = self.timer.call_repeatedly(
                health.SECONDS_BETWEEN_SIGNS, _show_life, (queues,)
            )
        super().on_ready()
