"""The heartbeat, and what the site adds to any Celery process. Each of those imports this."""

from typing import Any

from celery import shared_task, signals

from config import health
from config.runtime import readiness
from web import outages


@shared_task
def heartbeat() -> None:
    health.record_heartbeat()


@signals.task_failure.connect
def _note_outage(exception: BaseException, **_: Any) -> None:
    outages.notice(exception)


@signals.celeryd_init.connect
@signals.beat_init.connect
def _check_stock_command(signal: Any, **_: Any) -> None:
    readiness.join_from_stock_command("beat" if signal is signals.beat_init else "worker")
