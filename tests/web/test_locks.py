"""On SQLite a transaction has the whole database, so these matter most in a --scaled run."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event

import pytest
from django.db import transaction

from accounts.models import User
from decks import limits
from decks.saving import copy_deck
from tests.processes import PATIENCE_SECONDS
from tests.threads import outcome_of
from web.locks import giving_way

pytestmark = pytest.mark.django_db(transaction=True)


def test_requests_that_come_together_cannot_share_the_last_of_a_quota(owner, monkeypatch, settings):
    settings.THROTTLE = True
    monkeypatch.setattr(limits, "MAX_DECKS_PER_USER", 1)
    together = Barrier(4)

    def copy(_):
        together.wait()
        return outcome_of(copy_deck, owner, "draco-starter", "Mine")

    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(copy, range(4))) == ["saved"] + ["too_many_decks"] * 3


@pytest.mark.scaled
def test_a_change_that_gives_way_lets_go_of_its_rows_and_starts_again(owner, outsider, monkeypatch):
    monkeypatch.setattr("web.locks.ATTEMPTS", 1000)
    holds_the_first = Event()

    def rename(user, name):
        User.objects.filter(pk=user.pk).update(username=name)

    @giving_way
    def rename_both():
        rename(owner, "First")
        holds_the_first.set()
        rename(outsider, "Second")

    with ThreadPoolExecutor(1) as thread, transaction.atomic():
        # The other order, which would be a deadlock.
        rename(outsider, "Two")
        renaming = thread.submit(outcome_of, rename_both)
        assert holds_the_first.wait(PATIENCE_SECONDS)
        rename(owner, "One")
    assert renaming.result() == "saved"
    assert list(User.objects.order_by("pk").values_list("username", flat=True)) == [
        "First",
        "Second",
    ]
