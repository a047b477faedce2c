"""Each task does one batch and queues the next, so that it never holds a worker for long."""

from celery import shared_task

from accounts import purging


@shared_task
def purge_guests(after: int = 0) -> None:
    if last := purging.purge_guests(after):
        purge_guests.apply_async((last,), retry=False)


@shared_task
def purge_sessions() -> None:
    if purging.purge_sessions():
        purge_sessions.apply_async(retry=False)
