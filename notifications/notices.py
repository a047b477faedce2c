"""Giving, withdrawing and reading notices. Each tells the user's open pages."""

from datetime import timedelta

from django.conf import settings
from django.db.models import Q

from matches import clock
from matches.models import Match
from notifications.models import Kind, Notice, NoticeQuerySet
from web.live import tell_user

LIFE = timedelta(days=30)


def announce(user_id: int, *, new_in: str | None = None) -> None:
    tell_user(user_id, "notifications", match=new_in)


def give(
    user_id: int, match_id: str, kind: Kind, actor_id: int | None = None, *, read: bool = False
) -> None:
    """It replaces the user's earlier notice of this kind in this match."""
    now = clock.now()
    notice = Notice(user_id=user_id, match_id=match_id, kind=kind, actor_id=actor_id)
    notice.created_at = now
    if read:
        notice.read_at = now
    else:
        notice.mail_due = now + timedelta(seconds=settings.MAIL_DELAY_SECONDS)
    Notice.objects.bulk_create(
        [notice],
        update_conflicts=True,
        unique_fields=("match", "user", "kind"),
        update_fields=("actor", "created_at", "read_at", "mail_due", "letter"),
    )
    announce(user_id, new_in=None if read else match_id)


def withdraw(user_id: int, match_id: str, *kinds: Kind) -> None:
    """For notices that ask for something no longer needed. Their unsent mail goes with them."""
    deleted, _ = Notice.objects.filter(match=match_id, user=user_id, kind__in=kinds).delete()
    if deleted:
        announce(user_id)


def unread(user_id: int) -> NoticeQuerySet:
    return Notice.objects.filter(user=user_id).unread()


def mark_read(user_id: int, *, match_id: str | None = None, ids: list[int] | None = None) -> None:
    """What has been read in the site is not mailed."""
    chosen = unread(user_id)
    if match_id is not None:
        # A finished match's page shows the offer of a rematch.
        rematch = Match.objects.filter(id=match_id).values("rematch")
        chosen = chosen.filter(Q(match=match_id) | Q(kind=Kind.REMATCH, match__in=rematch))
    if ids is not None:
        chosen = chosen.filter(id__in=ids)
    # Most visits find nothing, and need not queue for the right to write.
    if chosen.exists() and chosen.update(read_at=clock.now(), mail_due=None):
        announce(user_id)


def purge() -> None:
    """One whose mail is still owed stays, however long the mail server is down."""
    old = Notice.objects.filter(created_at__lt=clock.now() - LIFE)
    # As a filter, this would send SQLite to the index of letters, and through every notice.
    old.exclude(mail_due__isnull=False).exclude(letter__isnull=False).delete()
