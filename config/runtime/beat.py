"""Starts the periodic tasks. Each may run twice, so a second beat only wastes a little work."""

import logging
import threading
import time
from typing import Any

from django.conf import settings

from config.celery import app

logger = logging.getLogger(__name__)

# Past this, more would only fill Redis while no worker runs.
LONGEST_QUEUE = 1000


def _is_backed_up(task: str) -> bool:
    if not settings.REDIS_URL:
        return False
    from config.redis_link import link_to

    link = link_to(settings.REDIS_URL)
    queue = app.amqp.router.route({}, task)["queue"].name
    return bool(link.attempt(lambda: link.client.llen(queue) >= LONGEST_QUEUE, lambda: True))


def send(entry: dict[str, Any]) -> None:
    try:
        if not _is_backed_up(entry["task"]):
            app.send_task(entry["task"], retry=False, ignore_result=True, **entry["options"])
    except Exception:
        logger.exception("The beat could not start %s", entry["task"])


def run_beat(stopping: threading.Event) -> None:
    """Every task is started at once, so that frequent restarts cannot starve an hourly one."""
    entries = settings.CELERY_BEAT_SCHEDULE
    due = dict.fromkeys(entries, time.monotonic())
    while due:
        name = min(due, key=due.__getitem__)
        if stopping.wait(due[name] - time.monotonic()):
            return
        send(entries[name])
        due[name] = max(due[name] + entries[name]["schedule"], time.monotonic())
