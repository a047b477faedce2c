"""Which questions each standing order takes, and when passing ends."""

import random

import pytest

from rules.core.orders import OrderBook
from rules.magic.game import Magic
from tests.rules.magic.harness import GAME, sandbox, seat

ALL_STOPS = "spell attacked blocked turn_end any_action"
JUNK = "2H 9S"


def given(table, number, **orders):
    book = OrderBook()
    book.change(Magic, number, orders, table.view()["turn_number"])
    return book


def obey(table, book, present=0):
    book.drop_spent(GAME, table.state, table.step)
    while answer := book.answer(GAME, table.state, present, random.Random(0)):
        answer.carry_out(GAME, table.state, table.step)
        book.drop_spent(GAME, table.state, table.step)
    return table.asked


def against(hand, play="", theirs="4S"):
    return sandbox(seat(hand=hand, play=play), seat(hand=JUNK, play=theirs), stops=ALL_STOPS)


def test_a_spell_that_leaves_me_alone_is_passed():
    table = against("7H 7S 8H 8S").cast("Two pair", "7H 7S 8H 8S")
    assert obey(table, given(table, 1, pass_until="my_turn")) == (0, "main")
    assert table.side(0)["life"] == 26


@pytest.mark.parametrize(
    "cast",
    [
        lambda: against("5C 6D 7S").cast("Straight of 3", "5C 6D 7S").pick_player(1),
        lambda: against("5C 6D 7S").cast("Straight of 3", "5C 6D 7S").pick("4S"),
        lambda: against("7C 7D 7H 7S").cast("Four of a kind", "7C 7D 7H 7S"),
    ],
)
def test_i_am_asked_when_targeted(cast):
    table = cast()
    assert obey(table, given(table, 1, pass_until=True)) == (1, "spell")


def test_i_am_asked_when_my_spell_is_answered():
    table = sandbox(seat(hand=f"7H 7S {JUNK}"), seat(hand="3H 3S 4H 4S"), stops="spell")
    table.cast("Pair", "7H 7S").cast("Two pair", "3H 3S 4H 4S")
    assert obey(table, given(table, 0, pass_until=True), present=1) == (0, "spell")


def test_i_am_asked_when_attacked():
    table = against("", play="5C").attack("5C")
    assert obey(table, given(table, 1, pass_until=True)) == (1, "attacked")


@pytest.mark.parametrize(
    ("until", "asked", "stands"),
    [("turn_end", "turn_end", False), ("my_turn", "main", False), ("match_end", "main", True)],
)
def test_passing_ends_at_the_chosen_point(until, asked, stands):
    table = against("8H")
    book = given(table, 1, pass_until=until)
    assert obey(table.do("relic", "8H"), book) == (0, "main")
    assert obey(table.pass_(), book) == (1, asked)
    assert bool(book.seats) == stands


def test_given_in_my_own_turn_it_lasts_through_my_opponents():
    table = sandbox(seat(hand=JUNK), seat(), stops="turn_end")
    book = given(table, 0, pass_until="my_turn")
    assert obey(table.pass_(), book) == (1, "main")
    assert obey(table.pass_(), book, present=1) == (0, "main")
    assert not book.seats


@pytest.mark.parametrize(("life", "asked"), [(19, (0, "main")), (18, (1, "blockers"))])
def test_the_bot_blocks_only_while_ten_life_would_be_left(life, asked):
    table = sandbox(seat(play="5C 4H"), seat(play="8S 9S", life=life)).attack("5C 4H")
    assert obey(table, given(table, 1, small_choices=True)) == asked
