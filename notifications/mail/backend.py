"""Django's e-mail backend: whatever the site sends is first saved in the outbox."""

from collections.abc import Sequence

from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend
from django.db import transaction

from notifications import tasks
from notifications.mail import letters


class OutboxBackend(BaseEmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        addressed = [message for message in email_messages if message.recipients()]
        with transaction.atomic():
            ids = [letter.pk for message in addressed for letter in letters.store(message)]
            if ids:
                # Someone is waiting for these. If this is lost, the periodic task finds them.
                hurry = tasks.deliver.si(ids)
                transaction.on_commit(lambda: hurry.apply_async(retry=False), robust=True)
        return len(addressed)
