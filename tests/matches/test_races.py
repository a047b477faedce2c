"""Each race is staged: the rival gets in after the loser has been judged, and before it saves."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event, current_thread

import pytest

from matches import clock, creating, gate, tasks, vacations
from matches.inputs.ending import Tick
from matches.inputs.playing import Play
from matches.models import Match, Move
from tests.matches.playing import DAY, refusal
from tests.server import PATIENCE_SECONDS
from tests.threads import outcome_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def overtake(monkeypatch):
    def stage(rival, module=gate, step="_save"):
        original = getattr(module, step)

        def late(*args):
            monkeypatch.setattr(module, step, original)
            rival()
            return original(*args)

        monkeypatch.setattr(module, step, late)

    return stage


@pytest.fixture
def last_moment(time, duel, olive):
    match = duel(clock={"seconds_per_move": 60})
    olive.play(match, "peek")
    time.advance(seconds=60, milliseconds=-1)
    return match


def test_a_timeout_that_saves_first_beats_the_move(last_moment, overtake, time, olive):
    overtake(lambda: (time.advance(milliseconds=1), tasks.fire_timer(last_moment)))
    assert refusal(olive.try_play(last_moment, "add")) == (409, "match_finished")
    view = olive.view(last_moment)
    assert (view["version"], view["total"], view["result"]["reason"]) == (4, 0, "timeout")


def test_a_move_that_saves_first_beats_the_timeout(last_moment, overtake, time, olive):
    overtake(lambda: (time.advance(milliseconds=-1), olive.play(last_moment, "add")))
    time.advance(milliseconds=1)
    tasks.fire_timer(last_moment)
    view = olive.view(last_moment)
    assert (view["version"], view["total"], view["result"]) == (4, 1, None)


def test_the_last_seat_goes_to_one_player(overtake, olive, oscar, django_user_model):
    match = olive.create("me", "open")["id"]
    sam = django_user_model.objects.create_user("Sam")
    overtake(lambda: creating.join_match(sam, match, None))
    assert refusal(oscar.try_post(match, "join")) == (409, "table_full")
    assert [seat["name"] for seat in olive.view(match)["seats"]] == ["Olive", "Sam"]


def test_two_offers_of_a_rematch_make_one_match(match, overtake, olive, oscar):
    olive.play(match, "win")
    overtake(lambda: oscar.post(match, "rematch"), creating, "_new_match")
    assert olive.post(match, "rematch")["status"] == "playing"
    assert Match.objects.count() == 2


def test_an_overtaken_real_time_move_is_played_on_the_newer_state(duel, overtake, olive, oscar):
    match = duel("scramble")
    overtake(lambda: oscar.play(match, "add"))
    assert olive.play(match, "add")["total"] == 2


@pytest.mark.django_db(transaction=True)
def test_one_move_sent_from_many_threads_has_one_effect(match, owner, olive):
    together = Barrier(6)

    def click(_):
        together.wait()
        return outcome_of(gate.perform, match, Play(owner.pk, 2, ("aim",)))

    with ThreadPoolExecutor(6) as threads:
        assert sorted(threads.map(click, range(6))) == ["saved"] + ["stale_version"] * 5
    assert olive.view(match)["aiming"] == 1


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("first", ["move", "timeout", None])
def test_a_move_and_its_timeout_on_two_threads_have_one_winner(
    last_moment, time, owner, olive, monkeypatch, first
):
    """Each is judged sound on version 3 before either saves. With no `first`, they then race."""
    move = Play(owner.pk, 3, ("add",), arrived_at=clock.to_milliseconds(time.now))
    time.advance(milliseconds=1)
    judged, first_done, save = Barrier(2, timeout=PATIENCE_SECONDS), Event(), gate._save

    def staged_save(*args):
        judged.wait()
        if first not in (None, current_thread().name):
            assert first_done.wait(PATIENCE_SECONDS)
        return save(*args)

    def send(name, given):
        current_thread().name = name
        try:
            return outcome_of(gate.perform, last_moment, given)
        finally:
            first_done.set()

    monkeypatch.setattr(gate, "_save", staged_save)
    with ThreadPoolExecutor(2) as threads:
        outcome = tuple(threads.map(send, ("move", "timeout"), (move, Tick())))
    view = olive.view(last_moment)
    endings = {
        "move": (("saved", "nothing_due"), 1, None),
        "timeout": (("match_finished", "saved"), 0, {"winners": [1], "reason": "timeout"}),
    }
    allowed = [endings[first]] if first else list(endings.values())
    assert (outcome, view["total"], view["result"]) in allowed
    assert (view["version"], Move.objects.count()) == (4, 4)


def test_a_claim_loses_to_a_late_move_that_saves_first(timed, overtake, time, olive, oscar):
    match = timed(on_timeout="claim")
    time.advance(hours=1)
    overtake(lambda: olive.play(match, "add"))
    assert refusal(oscar.try_post(match, "claim")) == (409, "cannot_claim")


def test_a_draw_cannot_be_accepted_as_it_is_withdrawn(match, overtake, olive, oscar):
    olive.post(match, "draw/offer")
    overtake(lambda: olive.post(match, "draw/withdraw"))
    assert refusal(oscar.try_post(match, "draw/accept")) == (409, "no_draw_offer")


def test_a_move_in_flight_heeds_a_vacation_that_overtakes_it(timed, overtake, olive, outsider):
    match = timed(DAY)
    overtake(lambda: vacations.start(outsider))
    assert olive.play(match, "add")["deadline"] == "2030-01-23T00:00:00.000Z"
