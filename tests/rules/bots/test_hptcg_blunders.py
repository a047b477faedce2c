"""The `normal` bot around cards that are easy to misread."""

import pytest

from tests.rules.bots.positions import Position, side


def actions(mine, theirs=None):
    return Position(mine, theirs).bot_plays("normal")


def test_does_not_mistake_swapping_its_hand_for_healing():
    # As many cards are drawn as go under the deck, so the Wolf would still finish it.
    play = ["Charms"] * 9 + ["Colour-Changing Ink"]
    mine = side(deck=3, play=play, hand=["Stupefy"] * 6)
    assert actions(mine, side(deck=10, play=["Vicious Wolf"])) == ["Play Stupefy"] * 2


def test_counts_damage_that_is_set_by_the_cost_of_its_own_card():
    mine = side(character="Arthur Weasley", play=["Charms"] * 6 + ["Winged Keys"], hand=["Stupefy"])
    position = Position(mine, side(deck=10))
    assert position.bot_plays("normal")[0] == "Use Arthur Weasley"
    assert position.winners == (0,)


@pytest.mark.parametrize(("their_deck", "played"), [(30, True), (45, False)])
def test_plays_the_snitch_only_if_it_would_be_the_one_to_win(their_deck, played):
    mine = side(play=["Quidditch"] * 6 + ["Charms"] * 5, hand=["Golden Snitch", *["Stupefy"] * 2])
    taken = actions(mine, side(deck=their_deck))
    assert (taken[0] == "Play Golden Snitch") == played
    assert ("Play Golden Snitch" in taken) == played


@pytest.mark.parametrize(("my_deck", "removed"), [(30, True), (45, False)])
def test_removes_their_snitch_only_if_they_would_be_the_one_to_win(my_deck, removed):
    mine = side(deck=my_deck, play=["Transfiguration"] * 6, hand=["Lost Notes"])
    position = Position(mine, side(play=["Rogue Bludger", "Golden Snitch"]))
    position.bot_plays("normal")
    assert ("Golden Snitch" in position.names(1, "discard")) == removed


@pytest.mark.parametrize("outgunned", [True, False])
def test_clears_the_table_only_when_it_has_less_to_lose(outgunned):
    beasts, power = ["Vicious Wolf"] * 4, ["Transfiguration"] * 9
    mine = side(deck=50, play=power + ([] if outgunned else beasts), hand=["Dumbledore's Watch"])
    theirs = side(deck=50, play=power + (beasts if outgunned else []))
    assert ("Play Dumbledore's Watch" in actions(mine, theirs)) == outgunned


@pytest.mark.parametrize(("beasts", "solved"), [([], False), (["Vicious Wolf"] * 2, True)])
def test_pays_to_lift_a_shield_against_creatures_only_if_it_has_some(beasts, solved):
    mine = side(play=["Charms"] * 9 + beasts)
    taken = actions(mine, side(play=["Riding the Centaur"]))
    assert ("Solve Riding the Centaur" in taken) == solved


def test_does_not_take_ten_damage_to_end_a_threat_that_has_yet_to_show_itself():
    taken = actions(side(deck=50), side(deck=50, play=["In the Spider's Lair"]))
    assert "Solve In the Spider's Lair" not in taken


def test_does_not_buy_an_action_that_it_has_no_use_for():
    mine = side(deck=10, character="Seamus Finnigan", play=["Charms"] * 9, hand=["Nurture"] * 6)
    assert "Use Seamus Finnigan" not in actions(mine)


def test_buys_an_action_for_a_third_spell():
    hand = ["Nurture"] * 4 + ["Stupefy"] * 3
    mine = side(character="Seamus Finnigan", play=["Charms"] * 9, hand=hand)
    assert actions(mine).count("Play Stupefy") == 3
