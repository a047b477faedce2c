"""The `normal` bot around Matches, Locations and Items that are used up."""

from tests.rules.bots.positions import Position, side


def test_races_for_a_match_instead_of_fighting_a_creature():
    mine = side(play=["Charms"] * 7, hand=["Bluebell Flames"] * 2)
    for match, creature_lives in (([], False), (["Hufflepuff Match"], True)):
        position = Position(mine, side(play=["Surly Hound", *match]))
        position.bot_plays("normal")
        assert "Hufflepuff Match" not in position.names(1, "play")
        assert ("Surly Hound" in position.names(1, "play")) == creature_lives


def test_catches_the_snitch():
    position = Position(
        side(play=["Quidditch"] * 7, hand=["Catch the Snitch", "Ouch!", "Ouch!"]),
        side(play=["Three-Month-Long Match"]),
    )
    assert "Play Catch the Snitch" in position.bot_plays("normal")


def test_starts_a_match_only_if_it_is_not_outgunned():
    power, hand, beasts = ["Quidditch"] * 6, ["Hufflepuff Match"], ["Vicious Wolf"] * 2
    ahead = Position(side(play=power + beasts, hand=hand))
    behind = Position(side(play=power, hand=hand), side(play=beasts))
    assert "Play Hufflepuff Match" in ahead.bot_plays("normal")
    assert "Play Hufflepuff Match" not in behind.bot_plays("normal")


def test_spends_spare_cards_on_muddy_practice():
    position = Position(
        side(play=["Charms"] * 9, hand=["Charms"] * 6), side(play=["Muddy Practice"])
    )
    position.bot_plays("normal")
    assert position.names(0, "discard") == ["Charms"] * 2


def test_plays_a_location_that_suits_it():
    position = Position(
        side(character="Draco Malfoy", play=["Potions"] * 6, hand=["Slytherin Common Room"])
    )
    assert "Play Slytherin Common Room" in position.bot_plays("normal")


def test_reads_a_book_when_its_hand_is_empty_and_it_has_power_to_spare():
    book = "Magical Drafts and Potions"
    position = Position(side(deck=40, play=["Potions"] * 7 + [book], discard=["Stupefy"] * 3))
    position.bot_plays("normal")
    assert book in position.names(0, "discard")


def test_reveals_a_hand_of_lessons_to_play_them_all():
    hand = ["Aparecium", "Charms", "Charms", "Charms", "Titillando"]
    position = Position(side(play=["Transfiguration"] * 5, hand=hand))
    assert "Play Aparecium" in position.bot_plays("normal")


def test_values_a_password_at_the_damage_it_is_likely_to_do():
    position = Position(side(play=["Charms"] * 7, hand=["Magical Mishap"] * 2 + ["Wattlebird"]))
    assert "Play Wattlebird" in position.bot_plays("normal")
