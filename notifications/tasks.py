"""Celery tasks. Each may run late, twice or not at all: the database says what is owed."""

from celery import shared_task

from notifications import notices, reminders
from notifications.mail import carriers, digests, outbox


@shared_task
def sweep() -> None:
    """It never waits for a mail server."""
    reminders.give_due()
    if digests.gather_due():
        deliver.apply_async(retry=False)


@shared_task
def deliver(only: list[int] | None = None) -> None:
    """It runs on a queue of its own, so that a slow mail server holds up no clock."""
    if outbox.send_due(only):
        deliver.apply_async(retry=False)


@shared_task
def purge() -> None:
    outbox.purge()
    notices.purge()
    carriers.purge_folder()
