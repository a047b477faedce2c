"""Which questions each standing order takes, and what it answers."""

import random

import pytest

from rules.core.events import Step
from rules.core.orders import OrderBook
from tests.rules.hptcg.harness import YES, duel, side
from tests.rules.hptcg.props import CHARMS, POTIONS, made_up

PREVENT, SMALL, ONLY = "free_prevention", "small_choices", "only_answer"


def spell(*effects):
    return made_up("Test", "Spell", effect=list(effects))


def cast(effects, theirs, *cards):
    me, foe = duel(side(hand=["Test"]), theirs, cards=[spell(*effects), *cards])
    me.play("Test")
    assert foe.decision
    return foe


def obey(player, *keys, present=0):
    """Carries out the seat's orders, and returns how many questions they answered."""
    table, book = player.table, OrderBook()
    book.change(type(table.game), player.seat, dict.fromkeys(keys, True), 1)
    answers = 0
    while answer := book.answer(table.game, table.state, present, random.Random(0)):
        answer.carry_out(table.game, table.state, Step())
        answers += 1
    return answers


@pytest.mark.parametrize(
    ("shield", "taken"),
    [("Fawkes", 6), ("Comet Two Sixty", 9), ("Invisibility Cloak", 0)],
)
def test_free_prevention_stops_all_that_it_can(shield, taken):
    foe = cast([{"damage": 10}], side(play=[shield]))
    assert obey(foe, PREVENT) == 1
    assert foe.damage == taken


@pytest.mark.parametrize("shield", ["Potion Ingredients", "Kelpie", "Once"])
def test_prevention_with_a_price_is_not_free(shield):
    once = made_up("Once", "Item", abilities=[{"prevent": 2, "optional": True, "once_per": "game"}])
    assert obey(cast([{"damage": 3}], side(play=[shield]), once), PREVENT) == 0


def discarding(count, **fields):
    return {"discard": {"count": count, "from": "hand", **fields}, "who": "opponent"}


def may(effect, otherwise):
    return {"may": [effect], "else": [otherwise]}


HAND = [CHARMS, POTIONS, "Pet Rat", "Accio"]


def test_the_bot_chooses_one_card():
    foe = cast([discarding(1)], side(hand=HAND))
    assert obey(foe, SMALL) == 1
    assert len(foe.hand) == 3


@pytest.mark.parametrize(
    "effect",
    [
        discarding(2),
        may(discarding(3), {"damage": 8}),
        may(discarding(1), discarding(3, if_able=True)),
        # Just one card fits, but to answer for that reason would show it.
        discarding(2, type="Creature", if_able=True),
    ],
)
def test_a_choice_about_several_cards_is_not_small(effect):
    assert obey(cast([effect], side(hand=HAND)), SMALL) == 0


@pytest.mark.parametrize(("deck", "answers"), [(11, 1), (10, 0)])
def test_nothing_is_small_with_a_low_deck(deck, answers):
    assert obey(cast([discarding(1)], side(hand=HAND, blanks=deck)), SMALL) == answers


def test_a_player_who_has_just_answered_goes_on_choosing():
    foe = cast([may(discarding(1), {"damage": 5})], side(hand=HAND))
    foe.answer(YES)
    assert obey(foe, SMALL, present=foe.seat) == 0


def test_no_order_makes_a_choice_in_the_players_own_turn():
    effect = {"discard": {"count": 1, "from": "hand", "type": "Creature"}}
    me, _ = duel(side(hand=["Test", *HAND]), cards=[spell(effect)])
    me.play("Test")
    assert me.decision.kind == "cards"
    assert obey(me, PREVENT, SMALL, ONLY, present=None) == 0


@pytest.mark.parametrize(
    ("hand", "answers", "left"),
    [(["Accio"], 1, 1), (["Accio", CHARMS], 1, 1), ([CHARMS, POTIONS], 0, 2)],
)
def test_a_question_with_one_answer_or_none_is_taken(hand, answers, left):
    foe = cast([discarding(1, type="Lesson", if_able=True)], side(hand=hand))
    assert obey(foe, ONLY) == answers
    assert foe.table.view()["seats"][1]["zones"]["hand"]["count"] == left


def test_a_price_that_cannot_be_paid_is_declined():
    foe = cast([may(discarding(1, type="Lesson"), {"damage": 5})], side(hand=["Accio"]))
    assert obey(foe, ONLY) == 1
    assert foe.damage == 5
