"""The states that `hard` imagines, and the quick player that plays them out."""

import random
from collections import Counter

import pytest

from cards.shipped import shipped_definitions, shipped_game
from rules.bots.chance import random_bot
from rules.bots.table import Table
from rules.core.events import Step
from rules.core.game import Setup
from rules.core.viewers import Viewer
from rules.magic.bot.glance import Glance
from rules.magic.bot.hard import MagicModel
from rules.magic.bot.playout import quick_answer
from rules.magic.game import Magic
from rules.magic.stops import STOPS
from tests.rules.magic.test_bot import Duel, side


def imagined(game, observation, seed=0):
    return MagicModel(game, observation).imagine(random.Random(seed))


def agenda(state):
    return [
        (t.kind, t.seat, t.stop, t.spell, [state.ids[c] for c in t.cards]) for t in state.agenda
    ]


def test_an_imagined_state_gives_back_the_same_view_decision_and_rest_of_turn():
    game, met = shipped_game("magic"), set()
    rngs = [random.Random(0), random.Random(1)]
    for number in range(6):
        table = Table.start(game, Setup(f"imagined-{number}", (None, None)))
        game.configure(table.state, 0, {"stops": {"any_action": True}}, Step())
        while not game.result(table.state):
            (seat,) = game.waiting_on(table.state)
            seen = table.observe(seat)
            state = imagined(game, seen)
            assert game.view(state, Viewer(seat)) == seen.view
            assert game.decision(state, seat) == seen.decision
            assert agenda(state) == agenda(table.state)
            assert game.census(state) == game.census(table.state)
            met.add((seen.decision.extra or {}).get("stop", seen.decision.kind))
            bot = random_bot if rngs[0].random() < 0.3 else game.bot("normal")
            table.perform(table.next_input([bot, bot], rngs))
    assert met >= {"main", "target", "attackers", "blockers", *STOPS}


def test_a_discard_is_imagined_too():
    duel = Duel(side(hand="2H 4C 6D 8S 10H QC AD 2S"), side())
    duel.table.perform(duel.table.answer(0, ["pass"]))
    state = imagined(duel.game, duel.table.observe(0))
    assert agenda(state) == agenda(duel.table.state)
    assert agenda(state)[-1][0] == "discard"


def test_a_card_seen_returning_to_the_other_hand_is_expected_there():
    duel = Duel(side(play="QD", hand="5H"), side(play="9H", hand="2C 3C"))
    use = next(o for o in duel.table.observe(0).decision.options if o.verb == "use")
    duel.table.perform(duel.table.answer(0, [use.id]))
    seen, held = duel.table.observe(0), Counter()
    for seed in range(20):
        state = imagined(duel.game, seen, seed)
        held.update(duel.game.library.faces[state.keys[c]].name for c in state.sides[1].hand)
    assert held["9H"] >= 18
    assert held["2C"] <= 5


def test_a_sandbox_may_hide_more_cards_than_a_deck_has():
    duel = Duel(side(hand="5H") | {"deck": ["2C"] * 60}, side(relics=40, hand="2C 2C"))
    seen = duel.table.observe(0)
    assert duel.game.view(imagined(duel.game, seen), Viewer(0)) == seen.view


@pytest.mark.parametrize(
    "effects",
    [
        None,
        [{"bounce": "monster", "up_to": 2}, {"ether_per_monster": 2}],
        [{"tap_or_untap": "monster"}, {"untap_relics": True}, {"draw": 2}],
        [{"destroy": "hero"}, {"gain_life": 9}],
    ],
)
def test_the_quick_player_gives_only_legal_answers_whatever_the_spells_do(effects):
    definitions = shipped_definitions("magic")
    if effects:
        definitions["spell-pair"] = {**definitions["spell-pair"], "effects": effects}
    game = Magic(definitions)
    for number in range(4):
        state = game.start(Setup(f"quick-{number}", (None, None)), Step())
        glance = Glance(game, state.keys)
        while menu := game.menu(state):
            answer = quick_answer(glance, state)
            assert menu.min <= len(set(answer)) == len(answer) <= menu.max
            assert set(answer) <= set(menu.choices)
            game.take(state, answer)
