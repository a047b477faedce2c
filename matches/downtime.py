"""Clocks stand still while the site is down.

One row holds the site's total downtime, and each match holds the total that its deadline allows
for. The difference is owed. Paying it writes both columns at once, so it cannot be paid twice, and
loading a match pays it in memory, so nothing is ever judged against an unpaid deadline.
"""

import logging
from collections import defaultdict
from datetime import datetime, timedelta

from django.core.cache import cache
from django.db.models import Case, F, Subquery, When

from matches import clock, limits
from matches.models import Heartbeat, Match
from web import outages, room

logger = logging.getLogger(__name__)

WEB_ALIVE_KEY = "web-alive-at"
# A web process is noted every second, so after this long all of them have been away.
LONGEST_WEB_SILENCE = timedelta(seconds=3)
# Small enough that a move never waits long for the database.
SETTLE_BATCH = 500

# Lets the statement that loads a match read the heartbeat too.
HEARTBEAT_COLUMNS = {
    f"site_{column}": Subquery(Heartbeat.objects.values(column))
    for column in ("alive_at", "downtime")
}


def total(
    now: datetime,
    alive_at: datetime | None = None,
    recorded: timedelta | None = None,
    *,
    deadline: datetime | None = None,
) -> timedelta:
    """All downtime so far, including an outage that no heartbeat has yet ended.

    A short one is looked for only if it may have cost somebody their `deadline`.
    """
    if alive_at is None or recorded is None:
        return timedelta()
    silence = now - alive_at
    if silence > limits.LONGEST_SILENCE:
        return recorded + silence
    at_stake = deadline is not None and alive_at < deadline <= now
    return recorded + silence if at_stake and outages.interrupted() else recorded


def total_at(now: datetime) -> timedelta:
    return total(now, *Heartbeat.objects.values_list("alive_at", "downtime").first() or ())


def give_back(match: Match, site_total: timedelta) -> timedelta:
    """Pay what is owed, in memory. A deadline that had passed before the outage stays passed."""
    owed = max(site_total - match.downtime, timedelta())
    match.downtime = site_total
    match.deadline = match.deadline and match.deadline + owed
    match.checkpoint_deadline = match.checkpoint_deadline and match.checkpoint_deadline + owed
    return owed


def note_web_alive() -> None:
    now = clock.now()
    if now - cache.get(WEB_ALIVE_KEY, now) > LONGEST_WEB_SILENCE:
        cache.delete(outages.STEADY_KEY)
    cache.set(WEB_ALIVE_KEY, now, None)


def await_web() -> None:
    """Before a worker starts: until the cache has word of a web process, clocks stand still."""
    cache.add(WEB_ALIVE_KEY, clock.EPOCH, None)


def beat() -> None:
    """From a worker. The site is up only as long as a web process is too."""
    if room.database_is_full():
        return
    now = clock.now()
    alive_at = min(now, cache.get(WEB_ALIVE_KEY, now))
    if not outages.interrupted():
        _record(alive_at, limits.LONGEST_SILENCE)
        return
    _record(alive_at, timedelta())
    if now - alive_at <= LONGEST_WEB_SILENCE:
        outages.note_steady()


def note_restart() -> None:
    """The site is known to have been down, however briefly, and stays so until its first beat."""
    cache.delete(outages.STEADY_KEY)
    _record(clock.now(), timedelta())


def _record(alive_at: datetime, tolerance: timedelta) -> None:
    last, _ = Heartbeat.objects.get_or_create(pk=1, defaults={"alive_at": alive_at})
    silence = alive_at - last.alive_at
    if silence <= timedelta():
        return
    outage = silence if silence > tolerance else timedelta()
    # Of several processes that notice the same silence, only one finds the row unchanged.
    unchanged = Heartbeat.objects.filter(pk=last.pk, alive_at=last.alive_at)
    if unchanged.update(alive_at=alive_at, downtime=last.downtime + outage) and outage:
        logger.info("The site was down for %s. Every running clock gets that back.", outage)


def settle() -> int:
    """Write a batch of what is owed, for lists and the sweep, and return how many matches.

    It makes no version: a move that overtakes it writes the same columns, from its own reckoning.
    """
    recorded = Heartbeat.objects.values_list("downtime", flat=True).first() or timedelta()
    timed = Match.objects.filter(deadline__isnull=False)
    behind = timed.filter(downtime__lt=recorded).order_by("downtime", "deadline")
    batches: defaultdict[timedelta, list[str]] = defaultdict(list)
    for match_id, paid in behind.values_list("id", "downtime")[:SETTLE_BATCH]:
        batches[paid].append(match_id)
    for paid, ids in batches.items():
        owed = recorded - paid
        Match.objects.filter(id__in=ids, downtime=paid).update_free(
            downtime=recorded,
            deadline=F("deadline") + owed,
            checkpoint_deadline=F("checkpoint_deadline") + owed,
            timer_due=Case(When(rules_due=None, then=F("timer_due") + owed), default="timer_due"),
        )
    return sum(map(len, batches.values()))
