"""Caches, copies and the unworded path for searches must never change what happens in a game."""

import random

import msgspec
import pytest

from cards.shipped import shipped_game
from rules.core.decisions import Move
from rules.core.events import Step
from rules.core.game import Game
from rules.core.viewers import REFEREE
from rules.registry import GAMES

MAX_DECISIONS = 120

pytestmark = pytest.mark.parametrize("key", [key for key in GAMES if not GAMES[key].real_time])


def random_play(key, seed):
    """Yields a running state, its decision and the places to be chosen, before each move."""
    game, rng = shipped_game(key), random.Random(seed)
    state = game.start(game.sample_setup(rng), Step())
    for _ in range(MAX_DECISIONS):
        if game.result(state):
            return
        asked = game.decision(state, game.waiting_on(state)[0])
        # Seldom ending the turn, which comes last, puts more cards to use.
        busy = asked.kind in ("action", "main") and len(asked.options) > 1 and rng.random() < 0.9
        places = rng.sample(range(len(asked.options) - busy), rng.randint(asked.min, asked.max))
        yield game, state, asked, places
        game.apply(state, move_of(asked, places), Step())


def move_of(asked, places):
    return Move(asked.seat, tuple(asked.options[place].id for place in places))


def changeable_parts(value):
    if isinstance(value, msgspec.Struct):
        own = set() if value.__struct_config__.frozen else {id(value)}
        return own.union(*map(changeable_parts, msgspec.structs.astuple(value)))
    if isinstance(value, list | dict | set):
        inner = value.values() if isinstance(value, dict) else value
        return {id(value)}.union(*map(changeable_parts, inner))
    return set()


@pytest.mark.parametrize("seed", range(10))
def test_a_running_state_agrees_with_a_freshly_loaded_one(key, seed):
    for game, state, asked, _ in random_play(key, seed):
        fresh = game.load(game.dump(state))
        assert game.decision(fresh, asked.seat) == asked
        assert game.menu(fresh) == game.menu(state)
        assert game.view(fresh, REFEREE) == game.view(state, REFEREE)


@pytest.mark.parametrize("seed", range(10, 16))
def test_loud_quiet_and_unworded_play_reach_the_same_state(key, seed):
    reached = []
    for game, state, asked, places in random_play(key, seed):
        assert all(other == state for other in reached)
        quiet, taken, by_default = reached = [game.copy(state) for _ in range(3)]
        game.apply(quiet, move_of(asked, places), Step(quiet=True))
        game.take(taken, [game.menu(state).choices[place] for place in places])
        Game.take(game, by_default, [Game.menu(game, state).choices[place] for place in places])
    assert all(other == state for other in reached)
    assert (game.menu(state) is None) == (game.result(state) is not None)


@pytest.mark.parametrize("seed", range(16, 20))
def test_a_menu_is_its_decision_without_the_words(key, seed):
    for game, state, asked, _ in random_play(key, seed):
        menu = game.menu(state)
        assert (menu.seat, menu.kind) == (asked.seat, asked.kind)
        assert (menu.min, menu.max) == (asked.min, asked.max)
        assert len(set(menu.choices)) == len(menu.choices)
        for choice, option in zip(menu.choices, asked.options, strict=True):
            assert choice.verb == option.verb
            assert {state.keys[card] for card in choice.cards} <= {c.key for c in option.cards}


@pytest.mark.parametrize("seed", range(20, 23))
def test_a_copy_is_equal_and_shares_nothing_that_can_change(key, seed):
    for game, state, _, _ in random_play(key, seed):
        copy = game.copy(state)
        assert copy == state
        assert not vars(copy)
        assert changeable_parts(copy).isdisjoint(changeable_parts(state))
