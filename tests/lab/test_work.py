"""Tasks may be lost, repeated or cut short."""

from datetime import timedelta

from django.utils import timezone

from lab import batches, tasks
from lab.models import Batch, Playtest, Usage
from matches.processes.pool import JobFailed, PoolClosed
from tests.lab.calls import PLAYTESTS, WON, read, start

BATCH = [[WON]] * batches.GAMES_A_BATCH


def lapse():
    long_ago = timezone.now() - timedelta(hours=1)
    Batch.objects.update(free_at=long_ago)
    Usage.objects.update(served_at=long_ago)


def fail_with(monkeypatch, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(tasks, "play_deals", fail)


def test_users_take_turns_however_much_they_ask_for(owner_api, outsider_api, owner, outsider):
    for _ in range(2):
        start(owner_api, "draco-starter")
    served = [batches.claim()]
    start(outsider_api, "draco-starter")
    served += iter(batches.claim, None)
    users = [batch.playtest.user for batch in served]
    assert users == [owner, outsider, owner, outsider, owner, owner]


def test_a_slow_batch_is_not_begun_again_while_another_waits(owner_api):
    start(owner_api, "draco-starter")
    assert batches.claim().start == 0
    lapse()
    assert [batch.start for batch in iter(batches.claim, None)] == [6, 0]


def test_a_batch_played_twice_counts_once(owner_api, monkeypatch):
    playtest = start(owner_api, "draco-starter")
    slow, _ = batches.claim(), batches.claim()
    lapse()
    again = batches.claim()
    assert again.deals == slow.deals
    told = []
    monkeypatch.setattr(batches, "tell_user", lambda _, topic, **facts: told.append((topic, facts)))
    for batch in (again, slow):
        batches.count(batch, BATCH)
    assert read(owner_api, playtest)["overall"]["won"] == Usage.objects.get().games == 6
    assert told == [("playtest", {"id": playtest, "status": "running", "played": 6, "total": 12})]


def test_a_batch_that_ends_after_a_cancel_or_a_deletion_is_dropped(owner_api):
    playtest = start(owner_api, "draco-starter")
    first, second = batches.claim(), batches.claim()
    owner_api.post(f"{PLAYTESTS}{playtest}/cancel/")
    batches.count(first, BATCH)
    assert read(owner_api, playtest)["played"] == 0
    owner_api.delete(f"{PLAYTESTS}{playtest}/")
    batches.count(second, BATCH)
    assert not Playtest.objects.exists()


def test_the_sweep_wakes_workers_only_for_work_that_has_stalled(owner_api, queued, settings):
    settings.LAB_PROCESSES = 2
    tasks.sweep()
    start(owner_api, "draco-starter")
    Usage.objects.update(served_at=timezone.now() + timedelta(hours=1))
    tasks.sweep()
    assert queued == []
    lapse()
    tasks.sweep()
    assert queued == ["work", "work"]


def test_stopping_the_site_gives_the_batch_back(owner_api, monkeypatch, queued):
    start(owner_api, "draco-starter")
    fail_with(monkeypatch, PoolClosed())
    tasks.work()
    batch = batches.claim()
    assert (batch.start, batch.claims, queued) == (0, 1, [])


def test_a_batch_that_keeps_killing_its_worker_fails_in_the_end(owner_api, monkeypatch):
    playtest = start(owner_api, "draco-starter", games=12)
    fail_with(monkeypatch, JobFailed("The job lost its process."))
    for _ in range(2 * tasks.MAX_CLAIMS):
        assert read(owner_api, playtest)["status"] == "running"
        lapse()
        tasks.work()
    for _ in range(2):
        lapse()
        tasks.work()
    report = read(owner_api, playtest)
    assert (report["status"], report["failed"]) == ("finished", 12)
