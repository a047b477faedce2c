"""The duel's own shortcuts: the quick check of a hand, and a pilot that answers on the spot."""

import pytest

from rules.core.decisions import Move
from rules.core.events import Step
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


def item(name, ability):
    return {"name": name, "type": "Item", "lesson": "Charms", "cost": 1, "abilities": [ability]}


def without_reloading(table, *labels):
    """Yields after each move. The harness would load the state afresh, and so empty its caches."""
    for label in labels:
        (option,) = [option for option in table.decision.options if option.label == label]
        table.game.apply(table.state, Move(0, (option.id,)), Step())
        yield


@pytest.mark.parametrize(
    ("order", "gains"),
    [(("Play Lamp", "Play Charms"), [2, 5]), (("Play Charms", "Play Lamp"), [1, 5])],
)
def test_kept_power_follows_a_bonus_and_a_new_lesson(order, gains):
    lamp = item("Lamp", {"bonus": 2, "to": "Power", "cards": {"type": "Lesson"}})
    me, _ = duel(side(hand=["Lamp", "Charms"], play=["Charms"]), cards=[lamp])
    before = me.power
    assert [me.power - before for _ in without_reloading(me.table, *order)] == gains


def test_a_card_that_returns_to_play_is_used_under_its_new_id():
    boomerang = item("Boomerang", {"use": [{"move": "this", "to": "hand"}]})
    me, _ = duel(side(play=["Boomerang"]), cards=[boomerang])
    first_id = me.card("Boomerang")["id"]
    list(without_reloading(me.table, "Use Boomerang", "Play Boomerang"))
    (use,) = [option for option in me.decision.options if option.verb == "use"]
    assert use.cards[0].id == me.card("Boomerang")["id"] != first_id
