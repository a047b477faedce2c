"""What the periodic tasks cost as open matches pile up: python -m benchmarks.sweep

The clock is simulated. Tasks that a periodic task queues are run at once, and counted in its time.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from datetime import timedelta
from itertools import cycle, islice
from typing import Any

import django
from django.conf import settings
from django.db import connection, models, transaction
from django.utils import timezone
from django.utils.module_loading import import_string

ROUNDS = 50
DUE_COUNTS = (10, 100)
PLAYERS = 2000
OUTAGE = timedelta(days=4)


def copy(row: models.Model, changes: list[dict[str, Any]]) -> None:
    """Insert the row once for each set of changes. Model instances would take minutes."""
    fields = [field for field in row._meta.fields if not isinstance(field, models.AutoField)]
    same = {
        field.column: field.get_db_prep_save(field.value_from_object(row), connection)
        for field in fields
    }
    columns = ", ".join(connection.ops.quote_name(str(column)) for column in same)
    insert = (
        f"INSERT INTO {row._meta.db_table} ({columns}) VALUES ({', '.join(['%s'] * len(same))})"
    )
    with connection.cursor() as cursor:
        cursor.executemany(insert, [list((same | change).values()) for change in changes])


class Site:
    """Copies of one real Harry Potter match at 3 days a move, each with a notice and a reminder."""

    def __init__(self) -> None:
        from accounts.models import User
        from config.celery import app
        from config.preparation import prepare_database
        from matches import clock, creating
        from matches.models import Seat

        prepare_database()
        app.conf.task_always_eager = True
        self.now = timezone.now()
        clock.now = lambda: self.now
        users = User.objects.bulk_create(User(username=f"player{n}") for n in range(PLAYERS))
        self.user_ids = [user.pk for user in users]
        seats = [creating.SeatRequest("me", "hermione-starter"), creating.SeatRequest("open")]
        table = creating.create_match(users[0], "hptcg", seats, seconds_per_move=3 * 86400)
        self.original = creating.join_match(users[1], table.match.id, "draco-starter").match
        Seat.objects.update(has_moved=True)

    @transaction.atomic
    def add(self, count: int, *, due: bool = False) -> None:
        from matches.models import Match, Seat, new_match_id
        from notifications.models import Notice, Reminder

        ids, original = sorted(new_match_id() for _ in range(count)), self.original.id
        copy(Match.objects.get(id=original), [{"id": each} for each in ids])
        copy(Reminder.objects.get(match=original), [{"match_id": each} for each in ids])
        notice = Notice.objects.get(match=original, kind="your_move")
        for offset, row in enumerate((*Seat.objects.filter(match=original), notice)):
            users = islice(cycle(self.user_ids), offset, None)
            copy(row, [{"match_id": each, "user_id": next(users)} for each in ids])
        if due:
            Match.objects.filter(id__in=ids).update(deadline=self.now, timer_due=self.now)

    def grow_to(self, count: int) -> None:
        from matches.models import Match

        self.add(count - Match.objects.filter(status="playing").count())
        # Closing writes the log back, which the first timed write would otherwise pay for.
        connection.close()


def timed(work: Callable[[], object]) -> float:
    """Milliseconds of this process's CPU time, which other load on the machine hardly changes."""
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def measure_size(site: Site, count: int) -> dict[str, float]:
    from matches import tasks
    from matches.models import Match

    site.grow_to(count)
    figures = {}
    for entry in settings.CELERY_BEAT_SCHEDULE.values():
        task, times = import_string(str(entry["task"])), []
        for _ in range(ROUNDS):
            site.now += timedelta(milliseconds=1)
            times.append(timed(task))
        figures[f"{entry['task']}, nothing due"] = statistics.median(times)
    for due in DUE_COUNTS:
        site.add(due, due=True)
        figures[f"matches.tasks.sweep, ending {due} on time"] = timed(tasks.sweep)
        if Match.objects.filter(deadline__lte=site.now).exists():
            raise SystemExit("The sweep left a match that was due.")
    return figures


def measure_outage(site: Site) -> None:
    from matches import attendance, tasks
    from matches.models import Match

    tasks.beat()
    site.now += OUTAGE
    print(f"After an outage of {OUTAGE.days} days, longer than every clock:")
    print(f"  Start-up {timed(attendance.resume_after_restart):.1f} ms")
    print(f"  The first sweep {timed(tasks.sweep):.1f} ms")
    beats = []
    unpaid = Match.objects.filter(deadline__isnull=False, downtime__lt=OUTAGE)
    while unpaid.exists():
        beats.append(timed(tasks.beat))
    print(f"  Writing the deadlines: {len(beats)} beats of {statistics.median(beats):.0f} ms")
    deadlines = Match.objects.exclude(deadline=None).values_list("deadline", flat=True)
    if {deadline and deadline - OUTAGE for deadline in deadlines} != {site.original.deadline}:
        raise SystemExit("A match was given back too little, or too much.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100_000, help="the larger site's size")
    sizes = (1000, parser.parse_args().matches)
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"DUELING_CLUB_DATA": folder, "DUELING_CLUB_THROTTLE": "off"}
        os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
        django.setup()
        site = Site()
        small, large = (measure_size(site, size) for size in sizes)
        print(f"{'CPU ms, by open matches':46}{sizes[0]:10,}{sizes[1]:10,}")
        for name in small:
            print(f"{name:46}{small[name]:10.2f}{large[name]:10.2f}")
        measure_outage(site)


if __name__ == "__main__":
    main()
