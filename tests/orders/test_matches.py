"""Orders in a match: what they do, and what the others can tell."""

import pytest

from matches.inputs.playing import Play
from matches.models import Move, Seat
from orders import giving
from rules.hptcg.orders import FreePrevention
from tests.matches.playing import MATCHES, answer, refusal
from tests.orders.calls import give, play, try_give

pytestmark = pytest.mark.django_db

DAY = 24 * 60 * 60
DECK = ["Potions"] * 20
CASTER = {"character": "Dean Thomas", "deck": DECK, "hand": ["Stupefy"], "play": ["Charms"] * 8}
SHIELDED = {"character": "Hannah Abbott", "deck": DECK, "play": ["Fawkes"]}
# Stupefy does 5 damage, and Fawkes can prevent 4.
SHIELDED_DECK = 19


@pytest.fixture
def match(staged):
    return staged("hptcg", CASTER, SHIELDED, clock={"seconds_per_move": DAY})


def oscars_deck(view):
    return view["seats"][1]["zones"]["deck"]["count"]


def test_an_order_answers_within_the_move_that_asks(match, olive, oscar):
    assert give(oscar, match, free_prevention=True) == {"free_prevention": True}
    before = olive.view(match)["version"]
    view = play(olive, match, "Play Stupefy")
    assert (view["version"], view["waiting_on"]) == (before + 1, [0])
    assert oscars_deck(view) == SHIELDED_DECK
    assert not view["can_take_back"]
    (told,) = (event for event in oscar.events(match) if event["kind"] == "order")
    assert told["data"] == {"order": "free_prevention", "choose": ["4"]}
    assert told["text"].startswith("Your standing order answered “Use Fawkes to prevent")
    assert oscar.view(match)["orders"] == {"free_prevention": True}


def test_giving_and_cancelling_change_nothing_for_the_others(match, olive, oscar, spectator, time):
    def seen():
        return [(each.view(match), each.events(match)) for each in (olive, spectator)]

    time.advance(hours=1)
    before = seen()
    give(oscar, match, free_prevention=True, small_choices=True, only_answer=True)
    assert seen() == before
    assert answer(oscar.client.delete(f"{MATCHES}{match}/orders/"))["orders"] == {}
    assert seen() == before
    assert (before[0][0]["orders"], before[1][0]["orders"]) == ({}, None)


def test_the_others_are_told_what_an_answer_by_hand_tells(staged, olive, oscar, spectator):
    by_order, by_hand = (staged("hptcg", CASTER, SHIELDED) for _ in range(2))
    give(oscar, by_order, free_prevention=True)
    for match in (by_order, by_hand):
        play(olive, match, "Play Stupefy")
    oscar.play(by_hand, "4")
    for other in (olive, spectator):
        assert other.log(by_order) == other.log(by_hand)
        assert other.view(by_order)["seats"] == other.view(by_hand)["seats"]


def test_a_cancelled_order_does_nothing(match, olive, oscar):
    give(oscar, match, free_prevention=True, small_choices=True)
    assert give(oscar, match, small_choices=False) == {"free_prevention": True}
    assert give(oscar, match, free_prevention=None) == {}
    assert play(olive, match, "Play Stupefy")["waiting_on"] == [1]


def test_a_new_order_answers_the_open_question(match, olive, oscar, time):
    play(olive, match, "Play Stupefy")
    time.advance(hours=5)
    give(oscar, match, only_answer=True)
    view = olive.view(match)
    assert (view["waiting_on"], view["deadline"]) == ([1], "2030-01-02T00:00:00.000Z")
    give(oscar, match, free_prevention=True)
    view = olive.view(match)
    assert (view["waiting_on"], view["deadline"]) == ([0], "2030-01-02T05:00:00.000Z")
    assert oscars_deck(view) == SHIELDED_DECK


def test_an_order_given_too_late_loses_to_the_clock(match, olive, oscar, time):
    play(olive, match, "Play Stupefy")
    Seat.objects.update(has_moved=True)
    time.advance(days=1, seconds=1)
    give(oscar, match, free_prevention=True)
    assert olive.view(match)["result"] == {"winners": [0], "reason": "timeout"}


def test_a_player_for_whom_only_orders_spoke_never_moved(match, olive, oscar, time, worker):
    give(oscar, match, free_prevention=True)
    play(olive, match, "Play Stupefy")
    play(olive, match, "End")
    time.advance(days=1, seconds=1)
    worker.sweep()
    assert olive.view(match)["result"] == {"winners": [], "reason": "aborted"}


@pytest.mark.parametrize("given", [True, False])
def test_a_change_that_overtakes_a_move_is_heeded(
    match, olive, oscar, outsider, monkeypatch, given
):
    give(oscar, match, free_prevention=not given)
    apply = Play.apply

    def overtaken(self, table):
        monkeypatch.setattr(Play, "apply", apply)
        giving.change(match, outsider.pk, {"free_prevention": given})
        return apply(self, table)

    monkeypatch.setattr(Play, "apply", overtaken)
    assert play(olive, match, "Play Stupefy")["waiting_on"] == [0 if given else 1]
    assert bool(oscar.view(match)["orders"]) == given


def test_a_faulty_order_leaves_the_question_to_its_player(match, olive, oscar, monkeypatch, caplog):
    monkeypatch.setattr(FreePrevention, "choose", lambda *_: ["no such option"])
    give(oscar, match, free_prevention=True)
    view = play(olive, match, "Play Stupefy")
    assert (view["waiting_on"], view["faulted"]) == ([1], False)
    assert "A standing order failed" in caplog.text


def test_passing_runs_out_and_tells_only_its_owner(staged, olive, oscar):
    holding = {"hand": ["2H", "9S"], "deck": ["3C", "4C"]}
    match = staged("magic", holding, holding)
    assert give(oscar, match, pass_until="my_turn") == {"pass_until": "my_turn"}
    assert play(olive, match, "End turn")["turn"] == 1
    assert oscar.view(match)["orders"] == {}
    assert oscar.log(match)[-1].endswith("attacked or targeted” has run out.")
    assert all(event["kind"] != "order" for event in olive.events(match))


@pytest.mark.parametrize(
    "orders", [{"pass_until": True}, {"free_prevention": "my_turn"}, {"free_prevention": 1}]
)
def test_a_bad_order_is_refused_whole(match, oscar, orders):
    assert refusal(try_give(oscar, match, small_choices=True, **orders)) == (400, "invalid_orders")
    assert oscar.view(match)["orders"] == {}


def test_only_a_player_in_a_match_under_way_gives_orders(match, olive, sam, spectator):
    assert refusal(try_give(sam, match, free_prevention=True)) == (403, "not_seated")
    assert try_give(spectator, match, free_prevention=True).status_code == 401
    waiting = olive.create("me", "open", game="magic")["id"]
    assert refusal(try_give(olive, waiting, pass_until=True)) == (409, "not_started")
    sandbox = olive.create(game="magic", position={"seats": [{}, {}]})["id"]
    assert refusal(try_give(olive, sandbox, pass_until=True)) == (409, "no_orders")
    assert Move.objects.filter(input__kind="order").count() == 0


def test_a_take_back_returns_to_a_question_that_waits(staged, olive, oscar):
    match = staged("magic", {"deck": ["3C"]}, {"hand": ["5C", "6D", "7S"], "deck": ["3C"]})
    play(olive, match, "End turn")
    aiming = play(oscar, match, "Cast Straight of 3")
    give(oscar, match, pass_until=True)
    view = oscar.post(match, "take-back", version=aiming["version"])
    assert (view["decision"]["stop"], view["orders"]) == ("turn_end", {"pass_until": "match_end"})
