"""One reminder for each decision, when 80% of its time has gone."""

from datetime import datetime

from django.db import transaction

from matches import clock, schedule
from matches.table import Table
from notifications import notices
from notifications.models import Kind, Reminder

BATCH = 200


def follow_deadline(table: Table) -> None:
    match = table.match
    if not match.correspondence or match.deadline == table.before.deadline:
        return
    due, pending = schedule.reminder_at(table), Reminder.objects.filter(match=match.id)
    if due and match.asked_at != match.version:
        # The same decision with another deadline. A reminder that was given is not given again.
        pending.update(due=due)
    elif due and due > table.now:
        Reminder.objects.bulk_create(
            [Reminder(match_id=match.id, due=due)],
            update_conflicts=True,
            unique_fields=("match",),
            update_fields=("due",),
        )
    else:
        pending.delete()


def give_due() -> None:
    due = Reminder.objects.filter(due__lte=clock.now()).order_by("due")
    for match_id, was_due in due.values_list("match", "due")[:BATCH]:
        _give(match_id, was_due)


def _give(match_id: str, was_due: datetime) -> None:
    table = Table.load(match_id)
    # A move or another worker that gets there first leaves this empty.
    unchanged = Reminder.objects.filter(match=match_id, due=was_due)
    due = schedule.reminder_at(table)
    if due and due > table.now:
        # Downtime moves a deadline without a new version.
        unchanged.update(due=due)
        return
    with transaction.atomic():
        claimed, _ = unchanged.delete()
        if claimed and due:
            for seat in table.awaited(bots=False):
                if seat.user_id:
                    notices.give(seat.user_id, match_id, Kind.REMINDER)
