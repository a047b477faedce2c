"""Moves that share a commit, and states that are kept warm between moves."""

import asyncio

import pytest
from django.db import OperationalError

from matches import batches, gate, storage
from matches.inputs.playing import Play
from matches.models import Match, Move
from matches.signals import match_changed
from tests.matches.playing import call, refusal
from tests.matches.toys import Tally

pytestmark = pytest.mark.django_db


def verdicts(outcomes):
    return [
        getattr(outcome, "code", type(outcome))
        if isinstance(outcome, Exception)
        else outcome.match.version
        for outcome in outcomes
    ]


def together(owner, **choices):
    plays = {match: Play(owner.pk, 2, (choice,)) for match, choice in choices.items()}
    return verdicts(gate.perform_together(plays).values())


def test_a_bad_move_in_a_batch_costs_the_others_nothing(duel, owner, olive):
    first, illegal, crashing, last = (duel() for _ in range(4))
    choices = {first: "add", illegal: "fly", "missing": "add", crashing: "crash", last: "add"}
    assert together(owner, **choices) == [3, "illegal_move", "not_found", "rules_fault", 3]
    assert [olive.view(match)["total"] for match in (first, illegal, crashing, last)] == [
        1,
        0,
        0,
        1,
    ]


def test_a_move_that_is_overtaken_in_a_batch_is_judged_afresh(duel, owner, olive, monkeypatch):
    overtaken, other = duel(), duel()
    save = gate._save_together

    def late(changes):
        olive.play(overtaken, "aim")
        return save(changes)

    monkeypatch.setattr(gate, "_save_together", late)
    assert together(owner, **{overtaken: "add", other: "add"}) == ["stale_version", 3]
    assert (olive.view(overtaken)["total"], olive.view(other)["total"]) == (0, 1)


@pytest.mark.django_db(transaction=True)
def test_a_save_that_fails_takes_no_other_move_with_it_and_doubles_none(duel, owner, olive):
    matches = [duel() for _ in range(3)]

    def fail_for_one(table, **_):
        if table.match.id == matches[1]:
            raise ZeroDivisionError

    match_changed.connect(fail_for_one)
    try:
        assert together(owner, **dict.fromkeys(matches, "add")) == [3, ZeroDivisionError, 3]
    finally:
        match_changed.disconnect(fail_for_one)
    assert [olive.view(match)["total"] for match in matches] == [1, 0, 1]
    assert Move.objects.filter(version=3).count() == 2


@pytest.mark.django_db(transaction=True)
def test_nothing_is_shown_until_the_whole_batch_is_saved(duel, owner, monkeypatch):
    matches, shown, written = [duel() for _ in range(2)], [], []
    write = storage.write

    def fill_the_disk(move, orders):
        if written:
            raise OperationalError from OSError(28, "No space left on device")
        written.append(move)
        return write(move, orders)

    monkeypatch.setattr(gate, "broadcast", shown.append)
    monkeypatch.setattr(storage, "write", fill_the_disk)
    with pytest.raises(OperationalError):
        together(owner, **dict.fromkeys(matches, "add"))
    assert (len(written), shown) == (1, [])
    assert set(Match.objects.values_list("version", flat=True)) == {2}


@pytest.mark.django_db(transaction=True)
async def test_moves_that_arrive_together_share_a_batch_but_never_two_of_a_match(
    duel, owner, monkeypatch
):
    a, b, c = [await call(duel) for _ in range(3)]
    sizes = []

    def counted(plays):
        sizes.append(len(plays))
        return gate.perform_together(plays)

    monkeypatch.setattr(batches, "perform_together", counted)
    monkeypatch.setattr(batches, "PATIENCE_SECONDS", 3600)
    moves = (batches.play(match, Play(owner.pk, 2, ("aim",))) for match in (a, b, b, c))
    outcomes = await asyncio.gather(*moves, return_exceptions=True)
    assert verdicts(outcomes) == [3, 3, "stale_version", 3]
    assert sizes == [1, 2, 1]


@pytest.mark.django_db(transaction=True)
class TestWarmStates:
    def test_a_move_does_not_unpack_what_the_last_one_left(self, match, olive, monkeypatch):
        olive.play(match, "aim")
        monkeypatch.setattr(Tally, "load", None)
        assert olive.play(match, "aim")["aiming"] == 2

    def test_a_move_that_failed_half_way_leaves_no_trace(self, match, olive, oscar):
        olive.play(match, "add")
        assert refusal(oscar.try_play(match, "crash")) == (500, "rules_fault")
        assert oscar.play(match, "add")["total"] == 2

    def test_another_processs_move_is_not_forgotten(self, match, olive, oscar, monkeypatch):
        olive.play(match, "add")
        with monkeypatch.context() as elsewhere:
            elsewhere.setattr(gate, "SHELF", type(gate.SHELF)())
            oscar.play(match, "add")
        assert olive.play(match, "add")["total"] == 3
