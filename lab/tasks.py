"""Celery tasks. Each may run late, twice or not at all: the database says what is owed."""

import logging

from celery import shared_task
from django.conf import settings

from cards.pools import rules_for
from lab import batches
from lab.games import Trial, play_deals
from lab.models import Batch
from lab.tally import Outcome
from matches.processes.pool import JobFailed, PoolClosed, Priority, ProcessPool

logger = logging.getLogger(__name__)

POOL = ProcessPool(settings.LAB_PROCESSES, Priority(settings.LAB_NICENESS))
# A batch needs about a second, but gets only the time that nothing else wants.
BATCH_SECONDS = 300
# Past this, it is the batch that keeps killing its worker.
MAX_CLAIMS = 5


@shared_task(time_limit=2 * BATCH_SECONDS)
def work() -> None:
    """Play one batch, and come back for another."""
    batch = batches.claim()
    if batch is None:
        return
    try:
        batches.count(batch, _play(batch))
    except PoolClosed:
        batches.give_back(batch)
        return
    except JobFailed:
        logger.exception("Could not play %s; it will be tried again", batch)
    batches.queue_work()


def _play(batch: Batch) -> list[list[Outcome]]:
    playtest = batch.playtest
    if batch.claims > MAX_CLAIMS:
        failure = Outcome("failed", fault=f"{MAX_CLAIMS} workers in turn did not finish it.")
        return [[failure] * playtest.games_a_deal for _ in batch.deals]
    trial = Trial(
        playtest.seed,
        [version.as_list() for version in playtest.versions],
        [each.version.as_list() for each in playtest.opponents.select_related("version")],
    )
    if not trial.opponents:
        return []  # The playtest has just been deleted.
    game = rules_for(playtest.pool_id)
    return POOL.call(play_deals, game, trial, batch.deals, seconds=BATCH_SECONDS)


@shared_task
def sweep() -> None:
    """Finds the work that a restart or a lost message dropped."""
    if batches.is_stalled():
        batches.wake_workers()
