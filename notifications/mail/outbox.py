"""Sending what is in the outbox: at least once, and twice only after a crash."""

import logging
from contextlib import closing
from datetime import timedelta

from django.db.models import F

from matches import clock
from notifications.mail import carriers, digests
from notifications.models import Letter

logger = logging.getLogger(__name__)

BATCH = 50
# Longer than a send in which every step takes the whole timeout.
LEASE = timedelta(minutes=4)
FIRST_WAIT = timedelta(seconds=5)
LONGEST_WAIT = timedelta(minutes=10)
# About three days of a working server answering "try later" to one letter.
MAX_DEFERRALS = 432
REFUSED_LIFE = timedelta(days=7)
MAX_ERROR_LENGTH = 300


def send_due(only: list[int] | None = None) -> bool:
    """Returns whether more letters may be ready to go."""
    due = Letter.objects.filter(due__lte=clock.now()).order_by("due")
    if only is not None:
        due = due.filter(id__in=only)
    ids = list(due.values_list("id", flat=True)[:BATCH])
    with closing(carriers.carrier()) as carrier:
        for letter_id in ids:
            letter = claim(letter_id)
            if letter and not _send(letter, carrier):
                return False
    return len(ids) == BATCH


def claim(letter_id: int) -> Letter | None:
    """Only one worker gets the lease. If that one dies, the letter falls due again."""
    now, letter = clock.now(), Letter.objects.filter(id=letter_id)
    won = letter.filter(due__lte=now).update(due=now + LEASE, attempts=F("attempts") + 1)
    return letter.first() if won else None


def _send(letter: Letter, carrier: carriers.Smtp | carriers.Folder) -> bool:
    """Returns whether the carrier is fit for another."""
    try:
        content = digests.write(letter) if letter.user_id else bytes(letter.content)
        if content:
            carrier.carry(letter, content)
    except carriers.Rejected as rejection:
        letter.deferrals += 1
        _put_back(letter, rejection, final=rejection.permanent or letter.deferrals >= MAX_DEFERRALS)
    except OSError as error:
        _put_back(letter, error)
        return False
    except Exception as error:
        logger.exception("A fault in the site stopped %s", letter)
        _put_back(letter, error)
        return False
    else:
        letter.delete()
    return True


def _put_back(letter: Letter, error: Exception, *, final: bool = False) -> None:
    now = clock.now()
    wait = min(FIRST_WAIT * 2 ** min(letter.attempts - 1, 16), LONGEST_WAIT)
    said = " ".join(str(error).replace("\0", "").split())[:MAX_ERROR_LENGTH] or type(error).__name__
    if said != letter.error:
        logger.warning("Could not send %s: %s", letter, said)
    Letter.objects.filter(id=letter.pk).update(
        error=said,
        deferrals=letter.deferrals,
        due=None if final else now + wait,
        refused_at=now if final else None,
    )


def purge() -> None:
    Letter.objects.filter(refused_at__lt=clock.now() - REFUSED_LIFE).delete()
