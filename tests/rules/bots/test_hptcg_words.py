"""The bots cope with every word of the card language, as soon as it is added."""

import random

import pytest
import yaml

from rules.core.bots import LEVELS, Budget
from rules.core.language import words_of
from rules.hptcg.language.base import Ability, Effect
from rules.hptcg.language.goals import Goal
from tests.rules.bots.positions import Position, side, with_cards

COSTED = {"name": "Novelty", "lesson": "Charms", "cost": 1}


def cards_from_examples():
    for word in words_of(Effect):
        yield word.word, COSTED | {"type": "Spell", "effect": [yaml.safe_load(word.example)]}
    for word in words_of(Ability):
        creature = {"type": "Creature", "health": 2}
        yield word.word, COSTED | creature | {"abilities": [yaml.safe_load(word.example)]}
    for word in words_of(Goal):
        quest = {"goal": yaml.safe_load(word.example), "reward": [{"draw": 1}]}
        yield f"goal-{word.word}", {"name": "Novelty", "type": "Adventure", **quest}


EXAMPLES = dict(cards_from_examples())


@pytest.mark.parametrize("word", EXAMPLES)
def test_both_sides_play_on_around_a_card_made_of_the_word(word):
    zones = {
        "play": ["Charms"] * 3 + ["Surly Hound"],
        "hand": ["Novelty", "Novelty", "Potions", "Stupefy"],
        "discard": ["Charms", "Accio"],
    }
    position = Position(side(**zones), side(**zones), game=with_cards(EXAMPLES[word]))
    table, rng = position.table, random.Random(0)
    table.budget = Budget()
    # Played for seat 0 if it can be, so that its questions come up even if no bot would play it.
    for option in table.observe(0).decision.options:
        if option.label == "Play Novelty":
            table.perform(table.answer(0, [option.id]))
            break
    bots = [table.game.bot(level) for level in LEVELS[1:]]
    while table.state.turn_number < 4 and not table.game.result(table.state):
        assert table.version < 60, "The bots are going round in circles."
        table.perform(table.next_input(bots, [rng, rng]))
