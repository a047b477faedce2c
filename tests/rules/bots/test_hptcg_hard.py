"""The Harry Potter TCG's `hard` bot: what it imagines, what it may know, and when it thinks."""

import random
from collections import Counter

import pytest

from cards.shipped import shipped_game
from decks.shipped import shipped_decks
from rules.bots.chance import random_bot
from rules.bots.table import Table
from rules.core.bots import LEVELS, Budget
from rules.core.game import Setup
from rules.core.viewers import Viewer
from rules.hptcg.bot.hard.thinking import ImaginedDuels, Thinker
from rules.hptcg.game import HarryPotterTcg
from tests.rules.bots.positions import Position, side, with_cards

GAME = shipped_game("hptcg")
CREATURES = "Care of Magical Creatures"
SPELL = {"type": "Spell", "lesson": "Charms", "cost": 1}


def shipped_table(*decks):
    return Table.start(GAME, Setup("s", tuple(shipped_decks()[deck].as_list() for deck in decks)))


def observations(table, rng):
    """Of a whole game of random play."""
    while not GAME.result(table.state):
        yield table.observe(GAME.waiting_on(table.state)[0])
        table.perform(table.next_input([random_bot] * 2, [rng, rng]), quiet=True)


def imagined(observation, rng):
    thinker = Thinker(GAME)
    return thinker.game, ImaginedDuels(thinker, observation).imagine(rng)


def searches(position):
    """A search looks at the clock before each playout."""
    looks = []
    observation = position.table.observe(0)._replace(budget=Budget(500, lambda: looks.append(1)))
    position.table.game.bot("hard")(observation, random.Random(0))
    return bool(looks)


@pytest.mark.parametrize(
    "decks",
    [
        ("twin-trouble", "angelina-match-day"),
        ("flitwick-passwords", "snape-cauldron"),
        ("sprout-greenhouse", "draco-shopping"),
    ],
)
def test_an_imagined_duel_gives_back_the_same_view_and_options(decks):
    rng = random.Random(0)
    seen = observations(shipped_table(*decks), rng)
    at_actions = [each for each in seen if each.decision.kind == "action"]
    assert len(at_actions) > 20
    for observation in at_actions:
        game, state = imagined(observation, rng)
        assert game.view(state, Viewer(observation.seat)) == observation.view
        assert game.decision(state, observation.seat) == observation.decision


def test_it_imagines_its_own_list_and_only_what_the_other_player_has_shown():
    rng, table = random.Random(0), shipped_table("ron-menagerie", "percy-potions")
    for observation in observations(table, rng):
        if observation.seat == 1 or observation.decision.kind != "action":
            continue
        _, state = imagined(observation, rng)
        assert Counter(state.keys[1 : state.split]) == observation.deck.cards
        zones = observation.view["seats"][1]["zones"].values()
        shown = {card["key"] for zone in zones for card in zone["cards"]}
        assert set(state.keys[state.split :]) & set(GAME.definitions) == shown


@pytest.mark.parametrize("level", LEVELS)
def test_moves_alike_whatever_the_hidden_cards_and_the_other_list(level):
    rng, table = random.Random(0), shipped_table("draco-starter", "hermione-starter")
    table.budget = Budget(250)
    own = [observation for observation in _with_twins(table, rng) if observation[0].seat == 0]
    assert len(own) > 12
    for number, (observation, twin_game, twin) in enumerate(own[::3]):
        moves = [
            game.bot(level)(seen, random.Random(number))
            for game, seen in ((GAME, observation), (twin_game, twin))
        ]
        assert moves[0] == moves[1]


def _with_twins(table, rng):
    """Beside each observation, that of a match whose seat 1 hides quite other cards."""
    pool = {key: GAME.definitions[key] for key in (*table.state.keys, "norbert")}
    game = HarryPotterTcg(pool)
    for observation in observations(table, rng):
        if observation.decision.kind == "action" and len(observation.decision.options) > 2:
            state = GAME.redeal(table.state, Viewer(0), rng)
            for card in state.sides[1].deck + state.sides[1].hand:
                state.keys[card] = "norbert"
            twin = table.with_state(state)
            twin.game = game
            yield observation, game, twin.observe(observation.seat)


def test_finds_a_win_that_only_the_rules_can_see():
    mine = side(
        play=["Quidditch"] * 7, hand=["Hawkshead Formation", "Biased Commentary", "Flacking"]
    )
    position = Position(mine, side(deck=11, play=["Mountain Troll"] * 8))
    assert position.bot_plays("hard") == ["Play Biased Commentary", "Play Hawkshead Formation"]
    assert position.winners == (0,)


def test_aims_by_playing_each_target_out():
    """Only the search sees that this harmless-looking Creature wins the game for its player."""
    doom = {"when": "end_of_turn", "do": [{"win": "game"}]}
    omen = {"name": "Omen", "type": "Creature", "lesson": CREATURES, "cost": 30, "health": 1}
    game = with_cards(omen | {"abilities": [doom]})
    mine = side(play=["Charms"] * 4 + ["Mountain Troll"], hand=["Vermillious"])
    position = Position(mine, side(play=["Vicious Wolf", "Omen"]), game=game)
    position.bot_plays("hard")
    assert position.names(1, "discard") == ["Omen"]


def test_thinks_about_a_real_choice():
    assert searches(Position(side(play=["Charms"] * 4, hand=["Charms", "Vermillious"])))


def test_does_not_think_when_it_can_only_end_its_turn():
    position = Position(side())
    for _ in range(2):
        position.table.perform(position.table.answer(0, ["draw"]))
    assert not searches(position)


def test_does_not_think_about_which_copy_to_pick():
    cost = {"discard": {"count": 1, "from": "hand"}}
    game = with_cards({"name": "Toll", **SPELL, "pay": [cost], "effect": [{"damage": 9}]})
    position = Position(side(play=["Charms"], hand=["Toll", "Stupefy", "Stupefy"]), game=game)
    position.table.perform(position.table.answer(0, [position.option("Play Toll")]))
    assert len(position.table.observe(0).decision.options) == 2
    assert not searches(position)


def test_does_not_think_long_about_a_win_on_the_spot():
    position = Position(side(play=["Charms"] * 6, hand=["Charms", "Stupefy"]), side(deck=5))
    assert not searches(position)
    assert position.bot_plays("hard") == ["Play Stupefy"]


def test_answers_well_with_no_time_at_all():
    position = Position(side(play=["Charms"] * 8, hand=["Charms", "Stupefy"]))
    observation = position.table.observe(0)._replace(budget=Budget(10**9, lambda: True))
    move = GAME.bot("hard")(observation, random.Random(0))
    assert list(move.choose) == [position.option("Play Stupefy")]


def test_soon_stops_comparing_two_orders_of_one_plan():
    looks = []
    mine = side(deck=2, play=["Charms"] * 6, hand=["Stupefy", "Magical Mishap"])
    observation = Position(mine, side(deck=25)).table.observe(0)
    budget = Budget(10**6, lambda: looks.append(1))
    GAME.bot("hard")(observation._replace(budget=budget), random.Random(0))
    # To show by statistics that the two Spells tie would take 50 worlds each.
    assert 0 < len(looks) < 50
