"""Two newcomers move by 200² + 8² over twice c, where c = 332.1: by 60 points."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import IntegrityError, connection

from accounts.ownership import erase_user, export_user
from matches.models import Match, Seat, Status
from standings import applying
from standings.models import Outcome, OwedRating, RatingChange
from standings.ratings import ratings_for
from standings.tasks import apply_owed_ratings
from tests.conftest import api_client_for
from tests.matches.playing import Player, answer
from tests.server import PATIENCE_SECONDS
from tests.standings.staging import BOT, end, give_rating, play, seat, standing

pytestmark = pytest.mark.django_db

WON, LOST = [(1560, 1)], [(1440, 1)]


@pytest.fixture
def committed(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


@pytest.fixture
def duel(ann, bob):
    """A rated match in which both have moved, and Ann is to move again."""
    first, second = Player(api_client_for(ann)), Player(api_client_for(bob))
    match = first.create("me", "open", rated=True, clock={"seconds_per_move": 60})["id"]
    second.post(match, "join")
    first.play(match, "add")
    second.play(match, "add")
    return match, first, second


def ratings_of(client, match):
    found = answer(client.get(f"/api/v1/matches/{match}/ratings/"))
    return found["pending"], [(each["rating"], each["change"]) for each in found["seats"]]


def fail(*args, **kwargs):
    raise ZeroDivisionError


def test_a_win_counts_once_whatever_follows(duel, ann, bob, committed, time, client):
    match, first, second = duel
    assert ratings_of(client, match) == (False, [(1500, None), (1500, None)])
    with committed():
        first.play(match, "win")
    assert ratings_of(client, match) == (False, [(1500, 60), (1500, -60)])
    with committed():
        second.post(match, "rematch")
    applying.apply(match)
    time.advance(hours=1)
    apply_owed_ratings()
    assert (standing(ann), standing(bob)) == (WON, LOST)


def test_the_task_makes_up_for_a_crash_after_the_commit(duel, ann, bob, time, client):
    match, first, _ = duel
    first.post(match, "resign")
    assert ratings_of(client, match) == (True, [(1500, None), (1500, None)])
    time.advance(seconds=10)
    apply_owed_ratings()
    assert (standing(ann), standing(bob)) == (LOST, WON)


def test_a_fault_half_way_loses_neither_move_nor_rating(duel, ann, committed, monkeypatch, time):
    match, first, _ = duel
    with monkeypatch.context() as broken:
        broken.setattr(applying.Rating.objects, "bulk_update", fail)
        with committed():
            assert first.play(match, "win")["result"] == {"winners": [0], "reason": "won"}
        time.advance(seconds=10)
        apply_owed_ratings()
    assert (standing(ann), RatingChange.objects.count()) == ([], 0)
    time.advance(minutes=5)
    apply_owed_ratings()
    assert standing(ann) == WON


def test_a_match_that_always_fails_holds_up_no_other(ann, bob, monkeypatch, time):
    monkeypatch.setattr("standings.limits.RETRY_BATCH", 1)
    Outcome.objects.filter(seat__match=end(seat(bob, ann, rated=True))).update(verdict="?")
    Outcome.objects.filter(seat__user=ann).update(verdict="win")
    time.advance(seconds=1)
    end(seat(ann, bob, rated=True))
    time.advance(seconds=10)
    apply_owed_ratings()
    apply_owed_ratings()
    assert standing(ann) == WON


def test_the_database_refuses_a_second_application(ann, bob, time):
    match = play(ann, bob)
    OwedRating.objects.create(match_id=match, due=time.now)
    with pytest.raises(IntegrityError):
        applying.apply(match)
    assert standing(ann) == WON


def test_the_database_refuses_a_change_from_a_stale_rating(ann, bob, cat, monkeypatch):
    give_rating(ann, 1500)
    stale = ann.ratings.get()
    play(ann, bob)
    lock = applying._lock_ratings
    monkeypatch.setattr(applying, "_lock_ratings", lambda *args: lock(*args) | {ann.pk: stale})
    with pytest.raises(IntegrityError):
        play(ann, cat)
    assert OwedRating.objects.count() == 1


def test_matches_that_end_at_once_form_one_chain(transactional_db, ann, bob, cat):
    matches = [end(seat(*pair, rated=True)) for pair in ((ann, bob), (cat, ann), (bob, cat))]
    start = Barrier(6)

    def apply(match):
        start.wait(PATIENCE_SECONDS)
        try:
            applying.apply(match)
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(apply, matches * 2))
    for user in (ann, bob, cat):
        first, second = RatingChange.objects.filter(rating__user=user).order_by("number")
        assert (first.before, first.after) == (1500, second.before)
        assert standing(user) == [(second.after, 2)]


def test_an_agreed_draw_brings_ratings_together(duel, ann, bob, committed):
    match, first, second = duel
    give_rating(ann, 1800, game="tally")
    first.post(match, "draw/offer")
    with committed():
        second.post(match, "draw/accept")
    [(stronger, _)], [(weaker, played)] = standing(ann), standing(bob)
    assert 1500 < weaker < stronger < 1800
    assert played == 1


def test_running_out_of_time_is_a_loss(duel, ann, committed, time, worker):
    time.advance(seconds=60)
    with committed():
        worker.sweep()
    assert standing(ann) == LOST


def test_a_match_called_off_after_a_fault_does_not_count(duel, ann, committed):
    match, first, second = duel
    first.try_play(match, "crash")
    first.post(match, "cancel")
    with committed():
        assert second.post(match, "cancel")["status"] == "finished"
    assert standing(ann) == []


def test_provoking_a_fault_is_no_way_to_resign_for_nothing(duel, ann, committed):
    match, first, _ = duel
    first.try_play(match, "crash")
    with committed():
        first.post(match, "resign")
    assert standing(ann) == LOST


def test_what_does_not_count(ann, bob, owner):
    play(ann, bob, rated=False)
    play(ann, bob, winners=(), reason="aborted")
    play(ann, bob, winners=(), reason="abandoned")
    play(ann, BOT)
    play(ann, owner)
    play(ann, None, sandbox=True)
    assert (standing(ann), OwedRating.objects.count()) == ([], 0)


def test_each_game_has_its_own_rating(ann, bob, cat, django_assert_num_queries):
    play(ann, bob)
    play(ann, bob, cat, game="gnome-toss", winners=(1,))
    with django_assert_num_queries(1):
        book = ratings_for([ann.pk, bob.pk, None])
    games = ("magic", "gnome-toss", "hptcg")
    assert [str(book.of(ann.pk, game)) for game in games] == ["1560?", "1470?", "1500?"]
    assert [str(book.of(bob.pk, game)) for game in games] == ["1440?", "1560?", "1500?"]


def test_a_seat_that_was_given_up_loses_even_if_nobody_wins(ann, bob, cat):
    match = seat(ann, bob, cat, game="gnome-toss", rated=True)
    Seat.objects.filter(user=ann).update(resigned=True)
    applying.apply(end(match, (), "out_of_cards"))
    assert [standing(user) for user in (ann, bob, cat)] == [LOST, [(1530, 1)], [(1530, 1)]]


def test_the_tenth_match_settles_a_rating(ann, bob):
    give_rating(ann, 1500, played=8)
    provisional = []
    for _ in range(2):
        play(ann, bob)
        provisional.append(ratings_for([ann.pk]).of(ann.pk, "magic").provisional)
    assert provisional == [True, False]


def test_deleting_an_account_gives_the_opponent_the_win_it_was_worth(duel, ann, bob, client):
    match, *_ = duel
    give_rating(ann, 1900, game="tally")
    erase_user(ann)
    assert Match.objects.get(id=match).status == Status.FINISHED
    _, [gone, (before, change)] = ratings_of(client, match)
    assert (gone, before) == ((None, None), 1500)
    assert change > 100


def test_an_opponent_deleted_before_the_rating_counts_as_a_newcomer(ann, bob):
    match = end(seat(ann, bob, rated=True))
    bob.delete()
    applying.apply(match)
    assert standing(ann) == WON


def test_the_export_holds_only_your_own_ratings(ann, bob, time):
    match = play(ann, bob)
    exported = export_user(ann)["standings"]
    assert [rating["game"] for rating in exported["ratings"]] == ["magic"]
    assert exported["rating_changes"] == [
        {"game": "magic", "match": match, "finished_at": time.now, "before": 1500, "after": 1560}
    ]
