"""The duel's own shortcuts: the quick check of a hand, and a pilot that answers on the spot."""

import pytest

from rules.core.viewers import Viewer
from rules.hptcg.duel import Paused
from rules.hptcg.play import actions, resolution
from tests.rules.hptcg.harness import duel, side
from tests.rules.test_fast_paths import random_play

ZAP = {
    "name": "Zap",
    "type": "Spell",
    "lesson": "Charms",
    "cost": 1,
    "effect": [
        {"may": [{"damage": 1}]},
        {"either": [[{"damage": 1}], [{"damage": 2}]]},
        {"draw": 3, "up_to": True},
        {"discard": {"count": 1, "from": "hand"}},
    ],
}


@pytest.mark.parametrize("seed", range(8))
def test_a_card_in_hand_is_either_offered_or_says_why_not(seed):
    for game, state, asked, _ in random_play("hptcg", seed):
        if asked.kind == "action":
            hand = game.view(state, Viewer(asked.seat))["seats"][asked.seat]["zones"]["hand"]
            offered = [option.cards[0].id for option in asked.options if option.verb == "play"]
            assert offered == [card["id"] for card in hand["cards"] if "why_not" not in card]


class Greedy:
    """Plays one card, takes the last or the most of everything, and then stops."""

    def __init__(self, flown):
        self.duel, self.played = flown, False

    def act(self):
        if self.played:
            raise Paused
        self.played = True
        actions.begin(self.duel, actions.choices(self.duel)[0])

    def pick(self, seat, among, least, most):
        return among[-most:]

    def confirm(self, seat):
        return True

    def number(self, seat, most):
        return most

    def one_of(self, seat, values):
        return values[-1]


def test_a_pilot_answers_every_question_and_damage_comes_off_the_bottom():
    me, foe = duel(side(hand=["Zap", "Charms"]), side(deck=["Surly Hound"]), cards=[ZAP])
    table = me.table
    flown = table.game.duel(table.state)
    flown.pilot = Greedy(flown)
    resolution.play_on(flown)
    table.state = table.game.copy(table.state)
    assert (me.drawn, me.actions) == (2, 1)
    assert (foe.damage, foe.deck[0]) == (3, "Surly Hound")


def test_the_view_tells_what_the_turn_has_seen_so_far():
    shield = {"during": "next_turn", "who": "opponent", "apply": [{"prevent": 1}]}
    me, _ = duel(side(hand=["Zap"]), cards=[ZAP | {"effect": [{"damage": 2}, shield]}])
    me.play("Zap")
    view = me.table.view(Viewer(1))
    mine, theirs = view["seats"]
    assert (view["actions_used"], theirs["damage_taken"]) == (1, 2)
    assert mine["played"] == mine["played_with_actions"] == ["zap"]
    (lasting,) = view["lasting"]
    assert (lasting["at"], lasting["first_turn"], lasting["last_turn"]) == ("effect.1", 2, 2)
    me.end_turn()
    mine = me.table.view(Viewer(1))["seats"][0]
    assert (mine["played"], mine["played_before"]) == ([], ["zap"])
