"""The work that playtests are owed. The database holds it all, so a task carries nothing."""

import logging
from collections.abc import Sequence
from datetime import timedelta

from celery import signature
from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from lab import quotas
from lab.models import Batch, Playtest, Status, Usage
from lab.tally import Outcome, Tally
from web.live import tell_user

logger = logging.getLogger(__name__)

GAMES_A_BATCH = 6
LEASE = timedelta(seconds=30)
# With work waiting and none begun for this long, the tasks are taken to be lost.
STALLED_AFTER = timedelta(seconds=5)


def plan(playtest: Playtest) -> None:
    size = GAMES_A_BATCH // playtest.games_a_deal
    Batch.objects.bulk_create(
        Batch(playtest=playtest, start=start, stop=min(start + size, playtest.deals))
        for start in range(0, playtest.deals, size)
    )
    transaction.on_commit(wake_workers, robust=True)


def queue_work() -> None:
    signature("lab.tasks.work").apply_async(retry=False)


def wake_workers() -> None:
    for _ in range(settings.LAB_PROCESSES):
        queue_work()


def _free() -> QuerySet[Batch]:
    return Batch.objects.filter(free_at__lte=timezone.now())


def is_stalled() -> bool:
    lately = Usage.objects.filter(served_at__gt=timezone.now() - STALLED_AFTER)
    return _free().exists() and not lately.exists()


def claim() -> Batch | None:
    """The next batch of whoever has waited longest, however much they or the others asked for."""
    related = ("playtest__version", "playtest__baseline")
    waiting = Usage.objects.filter(user__in=_free().values("playtest__user"))
    while turn := waiting.order_by(F("served_at").asc(nulls_first=True), "user").first():
        # Lapsed claims come last: on a busy machine their workers are more often slow than dead.
        theirs = _free().filter(playtest__user=turn.pk).order_by("claims", "pk")
        batch = theirs.select_related(*related).first()
        if batch and _take(batch):
            return batch
    return None


@transaction.atomic
def _take(batch: Batch) -> bool:
    now = timezone.now()
    Usage.objects.filter(user=batch.playtest.user_id).update(served_at=now)
    unclaimed = Batch.objects.filter(pk=batch.pk, claims=batch.claims)
    batch.claims += 1
    return bool(unclaimed.update(claims=batch.claims, free_at=now + LEASE))


def give_back(batch: Batch) -> None:
    """Undoes a claim, so that the next start need not wait for it to lapse."""
    held = Batch.objects.filter(pk=batch.pk, claims=batch.claims)
    held.update(claims=batch.claims - 1, free_at=timezone.now())


@transaction.atomic
def count(batch: Batch, deals: Sequence[Sequence[Outcome]]) -> None:
    """Adds a batch's games to its playtest, unless they are already there or no longer wanted."""
    usage = Usage.objects.select_for_update().filter(user=batch.playtest.user_id).first()
    # A batch is locked before its playtest, as a cascade does it, so that the two cannot deadlock.
    if not Batch.objects.filter(pk=batch.pk).delete()[0]:
        return
    playtest = Playtest.objects.select_for_update().get(id=batch.playtest_id)
    tally = Tally.load(playtest.tally)
    for deal, games in zip(batch.deals, deals, strict=True):
        tally.add(deal, games)
        for fault in (game.fault for game in games if game.fault):
            logger.error("Deal %s of %s (seed %s) failed: %s", deal, playtest, playtest.seed, fault)
    playtest.tally = tally.dump()
    playtest.deals_played += len(deals)
    if playtest.deals_played == playtest.deals:
        playtest.status, playtest.ended_at = Status.FINISHED, timezone.now()
    playtest.save(update_fields=("tally", "deals_played", "status", "ended_at"))
    # There is none if a guest has just signed in, and their playtests have moved.
    if usage:
        quotas.charge(usage, len(deals) * playtest.games_a_deal)
    announce(playtest)


def announce(playtest: Playtest) -> None:
    tell_user(
        playtest.user_id,
        "playtest",
        id=playtest.id,
        status=playtest.status,
        played=playtest.played,
        total=playtest.total,
    )
