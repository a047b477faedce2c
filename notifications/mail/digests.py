"""One e-mail for all of a user's waiting notices."""

from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import Q
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from accounts.addresses import verified_address
from matches import clock, watching
from notifications import topics
from notifications.mail import letters, unsubscribing
from notifications.models import Kind, Letter, Notice
from notifications.wording import Line, line_for
from rules.core.events import counted

BATCH = 200
# A notice joins an earlier one's mail only once an open page has had time to read it.
TIME_TO_BE_SEEN = timedelta(seconds=10)


def gather_due() -> bool:
    """Put due notices in the outbox, and return whether there were any to send."""
    now = clock.now()
    due = Notice.objects.filter(mail_due__lte=now).order_by("mail_due")
    users = dict.fromkeys(due.values_list("user", flat=True)[:BATCH])
    return sum(_gather(user_id, now) for user_id in users) > 0


def _gather(user_id: int, now: datetime) -> bool:
    ripe = Q(mail_due__lte=now) | Q(created_at__lte=now - TIME_TO_BE_SEEN)
    owed = Notice.objects.filter(ripe, user=user_id, mail_due__isnull=False)
    if (address := verified_address(user_id)) is None:
        owed.update(mail_due=None)
        return False
    # A program may be running unattended, so its socket never holds back a reminder.
    can_wait, watched = owed.exclude(kind=Kind.REMINDER), []
    for notice_id, match_id in can_wait.values_list("id", "match"):
        if until := watching.until(match_id, user_id):
            watched.append(notice_id)
            owed.filter(id=notice_id).update(mail_due=until)
    ready = owed.exclude(id__in=watched)
    if not ready.filter(mail_due__lte=now).exists():
        return False
    sender = settings.DEFAULT_FROM_EMAIL
    with transaction.atomic():
        letter = letters.add(sender, address, letters.new_message_id(sender), user_id=user_id)
        # If another worker has taken them, this letter stays empty and is dropped.
        ready.update(mail_due=None, letter=letter)
    return True


def write(letter: Letter) -> bytes:
    """The message as things stand now, addressed anew. It is empty if nothing is left to say."""
    user = letter.user
    assert user is not None
    wanted = letter.notices.filter(read_at=None, kind__in=topics.mailed_kinds(user.pk))
    lines = _most_pressing_first([line_for(notice) for notice in wanted.for_showing()])
    address = verified_address(user.pk)
    if not lines or address is None:
        return b""
    letter.recipient = letters.bare(address)
    site = settings.PUBLIC_URL or settings.LOCAL_URL
    unsubscribe = site + unsubscribing.path_for(user.pk)
    context = {
        "name": user.username,
        "lines": lines,
        "site": site,
        "choose": site + reverse("notifications:settings"),
        "unsubscribe": unsubscribe,
    }
    zone = _zone(user.time_zone)
    with timezone.override(zone):
        body = render_to_string("notifications/mail.txt", context | {"zone": zone})
    headers = {
        "Message-ID": letter.message_id,
        "Auto-Submitted": "auto-generated",
        "List-Unsubscribe": f"<{unsubscribe}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    return letters.as_bytes(EmailMessage(_subject(lines), body, to=[address], headers=headers))


def _most_pressing_first(lines: list[Line]) -> list[Line]:
    """A reminder says all that its match's "your move" would."""
    reminded = {line.match for line in lines if line.kind == Kind.REMINDER}
    kept = (line for line in lines if line.kind != Kind.YOUR_MOVE or line.match not in reminded)
    never = datetime.max.replace(tzinfo=UTC)
    return sorted(kept, key=lambda line: (line.kind != Kind.REMINDER, line.deadline or never))


def _subject(lines: list[Line]) -> str:
    if len(lines) == 1:
        return lines[0].text
    if all(line.kind == Kind.YOUR_MOVE for line in lines):
        return f"Your move in {len(lines)} matches"
    return f"{lines[0].text}, and {counted(len(lines) - 1, 'other update')}"


def _zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        return UTC
