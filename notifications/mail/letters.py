"""Putting messages in the outbox."""

from email.utils import make_msgid, parseaddr

from django.core.mail import EmailMessage
from django.core.mail.message import sanitize_address

from matches import clock
from notifications.models import Letter


def bare(address: str) -> str:
    return parseaddr(sanitize_address(address, "utf-8"))[1]


def new_message_id(sender: str) -> str:
    """Kept for every attempt, so that a mailbox can drop a copy that a crash caused."""
    return make_msgid(domain=bare(sender).rpartition("@")[2])


def as_bytes(message: EmailMessage) -> bytes:
    content: bytes = message.message().as_bytes(linesep="\r\n")
    return content


def add(sender: str, recipient: str, message_id: str, **fields: object) -> Letter:
    now = clock.now()
    return Letter.objects.create(
        sender=bare(sender),
        recipient=bare(recipient),
        message_id=message_id,
        created_at=now,
        due=now,
        **fields,
    )


def store(message: EmailMessage) -> list[Letter]:
    """One letter a recipient, so that one refusal neither stops nor repeats the others."""
    headers = {name.lower(): value for name, value in message.extra_headers.items()}
    message_id = headers.get("message-id")
    if message_id is None:
        message_id = new_message_id(message.from_email)
        message.extra_headers = {**message.extra_headers, "Message-ID": message_id}
    content = as_bytes(message)
    return [add(message.from_email, to, message_id, content=content) for to in message.recipients()]
