"""What the Harry Potter TCG bots do in set positions."""

import pytest

from rules.core.bots import LEVELS
from tests.rules.bots.positions import Position, side, with_cards

CREATURES = "Care of Magical Creatures"
sound_levels = pytest.mark.parametrize("level", ["normal", "hard"])


@sound_levels
def test_builds_power_first(level):
    position = Position(side(hand=["Charms", "Charms", "Stupefy", "Vermillious"]))
    assert position.bot_plays(level) == ["Play Charms", "Play Charms"]


@sound_levels
def test_spends_power_once_it_has_enough(level):
    position = Position(
        side(play=[CREATURES] * 4 + ["Charms"] * 4, hand=["Charms", "Stupefy", "Vicious Wolf"])
    )
    assert sorted(position.bot_plays(level)) == ["Play Stupefy", "Play Vicious Wolf"]


@sound_levels
def test_plays_the_lesson_that_its_hand_needs(level):
    hand = ["Charms", CREATURES, "Boa Constrictor"]
    position = Position(side(play=["Charms"] * 3, hand=hand))
    assert position.bot_plays(level) == [f"Play {CREATURES}", "Play Boa Constrictor"]


@sound_levels
def test_draws_when_it_has_nothing_to_play(level):
    assert Position(side()).bot_plays(level)[0] == "Draw a card"


@pytest.mark.parametrize("level", LEVELS)
def test_never_draws_its_last_card(level):
    position = Position(side(deck=1, character="Dean Thomas"))
    assert position.bot_plays(level) == []


@sound_levels
def test_kills_a_dangerous_creature_rather_than_hit_the_player(level):
    theirs = side(play=["Curious Raven", "Vicious Wolf"])
    position = Position(side(play=["Charms"] * 4 + ["Norbert"], hand=["Vermillious"]), theirs)
    position.bot_plays(level)
    assert (position.names(0, "discard"), position.names(1, "discard")) == (
        ["Vermillious"],
        ["Vicious Wolf"],
    )


@sound_levels
def test_takes_the_win_rather_than_kill_a_creature(level):
    theirs = side(deck=3, play=["Vicious Wolf"])
    position = Position(side(play=["Charms"] * 4, hand=["Charms", "Vermillious"]), theirs)
    assert position.bot_plays(level) == ["Play Vermillious"]
    assert position.winners == (0,)


def test_hard_finds_a_win_that_takes_both_actions():
    mine = side(play=["Charms"] * 4 + [CREATURES], hand=["Vermillious", "Charms", "Stupefy"])
    position = Position(mine, side(deck=5, play=["Vicious Wolf"]))
    assert position.bot_plays("hard") == ["Play Charms", "Play Stupefy"]
    assert position.winners == (0,)


def test_hard_shields_itself_from_a_killing_blow():
    mine = side(deck=4, play=["Charms"] * 6, hand=["Stupefy", "Stupefy", "Wingardium Leviosa!"])
    position = Position(mine, side(deck=12, play=["Vicious Wolf"]))
    assert "Play Wingardium Leviosa!" in position.bot_plays("hard")


@sound_levels
def test_keeps_a_spell_that_would_only_hurt_its_own_side(level):
    mine = side(play=["Charms"] * 7 + ["Boa Constrictor"], hand=["Fumos", "Incendio"])
    position = Position(mine)
    position.bot_plays(level)
    assert position.names(0, "discard") == []


@sound_levels
def test_solves_an_adventure_that_costs_it_little(level):
    mine = side(play=["Curious Raven", "Pet Toad", "Mountain Troll"])
    position = Position(mine, side(play=["Unusual Pets"]))
    assert "Solve Unusual Pets" in position.bot_plays(level)
    assert sorted(position.names(0, "discard")) == ["Curious Raven", "Pet Toad"]


@sound_levels
def test_puts_up_with_an_adventure_that_would_cost_too_much(level):
    position = Position(side(play=["Charms"] * 4), side(play=["Reptile House"]))
    assert "Solve Reptile House" not in position.bot_plays(level)


@sound_levels
def test_heals_with_its_character_when_low(level):
    position = Position(side(deck=3, character="Professor Severus Snape", discard=["Charms"] * 9))
    assert "Use Professor Severus Snape" in position.bot_plays(level)
    assert len(position.names(0, "discard")) == 2


@sound_levels
def test_saves_a_once_a_game_ability_for_when_it_counts(level):
    position = Position(side(character="Professor Severus Snape", discard=["Charms"]))
    assert "Use Professor Severus Snape" not in position.bot_plays(level)


@sound_levels
def test_gives_up_its_least_creature(level):
    theirs = side(play=["Transfiguration"] * 5, hand=["Take Root"])
    position = Position(side(play=["Vicious Wolf", "Curious Raven", "Guard Dog"]), theirs, turn=1)
    position.opponent_plays("Take Root").bot_plays(level)
    assert position.names(0, "discard") == ["Curious Raven"]


@sound_levels
def test_lets_a_toad_take_a_big_spell(level):
    theirs = side(play=["Charms"] * 6, hand=["Stupefy"])
    position = Position(side(play=["Pet Toad"]), theirs, turn=1)
    position.opponent_plays("Stupefy").bot_plays(level)
    assert position.names(0, "discard") == ["Pet Toad"]


@sound_levels
def test_reads_new_cards_by_what_they_do(level):
    spell = {"type": "Spell", "lesson": "Charms", "cost": 1}
    game = with_cards(
        {"name": "Blessing", **spell, "effect": [{"damage": 6, "to": "you"}]},
        {"name": "Blunder", **spell, "effect": [{"damage": 6}]},
    )
    position = Position(side(play=["Charms"], hand=["Blessing", "Blunder"]), game=game)
    position.bot_plays(level)
    assert position.names(0, "discard") == ["Blunder"]


@sound_levels
def test_tries_a_card_whose_word_it_has_not_learnt(level):
    game = with_cards(
        {
            "name": "Oddity",
            "type": "Spell",
            "lesson": "Charms",
            "cost": 1,
            "effect": [{"say": "Nitwit"}],
        }
    )
    position = Position(side(deck=5, play=["Charms"], hand=["Oddity"]), game=game)
    assert "Play Oddity" in position.bot_plays(level)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "ability",
    [{"use": [{"say": "Again"}]}, {"use": [{"gain_actions": 3}], "actions": 1}],
    ids=["free", "earns-actions"],
)
def test_stops_using_an_endless_ability(level, ability):
    item = {"name": "Treadmill", "type": "Item", "lesson": "Charms", "cost": 1}
    position = Position(side(play=["Treadmill"]), game=with_cards(item | {"abilities": [ability]}))
    assert len(position.bot_plays(level)) < 100
