"""What a sensible player would do, in positions with one clearly right answer."""

import random

import pytest

from cards.shipped import shipped_definitions, shipped_game
from rules.bots.chance import random_bot
from rules.bots.selfplay import play
from rules.bots.table import Table
from rules.core.bots import LEVELS, Budget
from rules.core.events import Step
from rules.core.game import Setup
from rules.core.viewers import REFEREE, Viewer
from rules.magic.game import Magic

careful = pytest.mark.parametrize("level", ["normal", "hard"])


def side(life=20, relics=0, **zones):
    cards = {zone: names.split() for zone, names in zones.items()}
    return {"life": life, "deck": ["10H"] * 30, "relics": ["2H"] * relics, **cards}


class Duel:
    """The bot holds seat 0. Seat 1 passes and never blocks, unless a test moves for it."""

    def __init__(self, mine, theirs, *, turn=0, game=None, steps=100):
        self.game = game or shipped_game("magic")
        position = {"turn": turn, "seats": [mine, theirs]}
        self.table = Table(self.game, self.game.start_position(position, "s", Step()))
        self.table.budget = Budget(steps)

    def opponent(self, *labels):
        ids = {option.label: option.id for option in self.table.observe(1).decision.options}
        self.table.perform(self.table.answer(1, [ids[label] for label in labels]))
        return self

    def bot_plays(self, level):
        """The labels of all that it chooses, until the turn or the opponent's move is over."""
        bot, rng, chosen = self.game.bot(level), random.Random(0), []
        turn = self.table.state.turn
        while self.table.state.turn == turn and not self.winners:
            assert len(chosen) < 50, "The bot is going round in circles."
            if observation := self.table.observe(0):
                choose = bot(observation, rng).choose
                chosen += [
                    o.label for o in observation.decision.resolve(choose) if o.verb != "pass"
                ]
                self.table.perform(self.table.answer(0, choose))
            elif (kind := self.table.observe(1).decision.kind) == "main":
                break
            else:
                self.table.perform(self.table.answer(1, ["pass"] if kind == "stop" else []))
        return chosen

    def names(self, seat, zone):
        view = self.game.view(self.table.state, REFEREE)
        return [card["name"] for card in view["seats"][seat]["zones"][zone]["cards"]]

    @property
    def winners(self):
        result = self.game.result(self.table.state)
        return result and result.winners


def attacked(mine, attackers):
    duel = Duel(mine, side(play=attackers), turn=1).opponent("Attack")
    return duel.opponent(*(f"Attack with {name}" for name in attackers.split()))


@careful
def test_it_lays_the_card_it_cannot_afford_to_summon_the_one_it_can(level):
    duel = Duel(side(relics=2, hand="3S 10C"), side())
    assert duel.bot_plays(level) == ["Play 10C as a relic", "Summon 3S"]


@careful
def test_it_stops_laying_relics_once_it_can_afford_anything(level):
    assert Duel(side(relics=10, hand="9S 8C"), side()).bot_plays(level) == ["Summon 9S"]


@careful
def test_it_summons_haste_for_the_last_points(level):
    duel = Duel(side(relics=6, hand="4H 6S"), side(life=4))
    duel.bot_plays(level)
    assert duel.winners == (0,)


@careful
def test_it_keeps_a_blocker_home_when_the_reply_would_kill_it(level):
    assert Duel(side(life=5, play="6H"), side(play="6C")).bot_plays(level) == []


@careful
def test_it_flies_over_a_bigger_monster(level):
    duel = Duel(side(life=1, play="3D"), side(life=3, play="10C"))
    duel.bot_plays(level)
    assert duel.winners == (0,)


@careful
@pytest.mark.parametrize(
    ("life", "mine", "attackers", "blocks"),
    [
        pytest.param(20, "5C", "5H", ["5C"], id="equal damage does not kill"),
        pytest.param(20, "9C", "2S", [], id="deathtouch is not worth a 9"),
        pytest.param(20, "9C KH", "4S", ["KH"], id="a hero shrugs off deathtouch"),
        pytest.param(6, "2C", "6H", ["2C"], id="a sacrifice to survive"),
        pytest.param(1, "3H 6H", "9C", ["3H", "6H"], id="the cheaper card meets a trampler first"),
        pytest.param(20, "6D 5C", "4H 6D", ["5C", "6D"], id="a flyer is saved for the flyer"),
    ],
)
def test_blocking(level, life, mine, attackers, blocks):
    chosen = attacked(side(life, play=mine), attackers).bot_plays(level)
    assert chosen == [f"Block with {name}" for name in blocks]


@careful
def test_a_diamond_hero_bounces_the_biggest_threat(level):
    duel = Duel(side(play="QD"), side(play="2C 9H"))
    duel.bot_plays(level)
    assert duel.names(1, "play") == ["2C"]


@careful
def test_a_heart_hero_taps_the_only_blocker_to_win(level):
    duel = Duel(side(play="JH 5C"), side(life=5, play="8C"))
    duel.bot_plays(level)
    assert duel.names(1, "play") == ["8C"]
    assert duel.winners == (0,)


@careful
def test_a_club_hero_pays_for_a_summons_and_otherwise_rests(level):
    def uses(hand):
        return "Use QC" in Duel(side(relics=7, play="QC 2H 3H", hand=hand), side()).bot_plays(level)

    assert uses("9D")
    assert not uses("7D")


@careful
def test_a_spade_hero_fetches_a_monster_to_summon(level):
    duel = Duel(side(relics=8, play="KS", graveyard="2C 8D"), side())
    duel.bot_plays(level)
    assert duel.names(0, "play") == ["KS", "8D"]


@careful
def test_it_casts_for_the_win_rather_than_lay_a_relic(level):
    duel = Duel(side(hand="8H 9C 10D"), side(life=1, play="2C"))
    duel.bot_plays(level)
    assert duel.winners == (0,)


@careful
def test_it_destroys_the_attacker_that_would_kill_it(level):
    duel = attacked(side(life=5, hand="9H 9C 9D"), "2H 7D")
    duel.bot_plays(level)
    assert duel.names(1, "exile") == ["7D"]


@careful
@pytest.mark.parametrize(("life", "answers"), [(1, True), (40, False)])
def test_it_counters_only_a_spell_that_matters(level, life, answers):
    duel = Duel(side(life, relics=10, hand="9H 9C 9D"), side(hand="2H 3C 4D"), turn=1)
    duel.opponent("Cast Straight of 3: 2H 3C 4D").opponent("Your opponent")
    assert duel.bot_plays(level) == ["Cast Three of a kind: 9H 9C 9D"] * answers


@careful
def test_it_reads_what_an_edited_spell_does(level):
    definitions = shipped_definitions("magic")
    definitions["spell-pair"] = {**definitions["spell-pair"], "effects": [{"damage": 20}]}
    duel = Duel(side(hand="7H 7S"), side(), game=Magic(definitions))
    duel.bot_plays(level)
    assert duel.winners == (0,)


@careful
def test_it_does_not_draw_itself_to_death(level):
    mine = side(life=2, relics=10, hand="JH JC Joker Joker") | {"deck": []}
    assert not [label for label in Duel(mine, side()).bot_plays(level) if "Cast" in label]


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        pytest.param(side(play="JH JH 5C"), side(5, play="8C 9C"), id="tap both blockers"),
        pytest.param(side(play="3D", hand="8H 9C 10S"), side(7), id="fly in, then burn"),
        pytest.param(
            side(relics=5, play="QD", hand="6H 9S"), side(6, play="9C"), id="relic, bounce, haste"
        ),
    ],
)
def test_hard_finds_a_forced_win_of_several_steps(mine, theirs):
    duel = Duel(mine, theirs, steps=600)
    duel.bot_plays("hard")
    assert duel.winners == (0,)


@pytest.mark.parametrize(
    ("mine", "attacker", "searches"),
    [
        pytest.param(side(hand="2H 7C"), "5H", False, id="a stop with no spell"),
        pytest.param(side(6, play="9C"), "6H", False, id="a free block that saves the game"),
        pytest.param(side(play="3C"), "6H", True, id="a block that costs a card"),
    ],
)
def test_hard_searches_only_when_there_is_something_to_decide(mine, attacker, searches):
    duel, polls = attacked(mine, attacker), []
    duel.table.budget = Budget(100, lambda: polls.append(1))
    duel.bot_plays("hard")
    assert bool(polls) == searches


@careful
def test_on_a_crowded_table_it_still_aims_at_the_biggest_threat(level):
    duel = Duel(side(life=99, play="QD"), side(play="2C " * 5 + "10D" + " 2C" * 5))
    duel.bot_plays(level)
    assert duel.names(1, "play") == ["2C"] * 10


def test_hard_lets_the_other_turn_end_without_a_search_when_its_spell_can_wait():
    duel = Duel(side(hand="9H 9C"), side(), turn=1).opponent("End turn")
    duel.table.budget = Budget(100, lambda: pytest.fail("It searched."))
    assert duel.table.observe(0).decision.extra == {"stop": "turn_end"}
    assert duel.bot_plays("hard") == []


def test_hard_with_no_time_plays_as_normal_does():
    hurried, calm = (Duel(side(relics=2, hand="3S 10C 7D 7H"), side(play="4C")) for _ in range(2))
    hurried.table.budget = Budget(10_000, lambda: True)
    assert hurried.bot_plays("hard") == calm.bot_plays("normal") != []


@pytest.mark.parametrize("level", LEVELS)
def test_it_beats_random_play_and_cannot_be_swayed_by_hidden_cards(level):
    game, setup = shipped_game("magic"), Setup("bots", (None, None))
    bot = game.bot(level)
    record = play(game, setup, [bot, random_bot])
    assert record.result.winners == (0,)
    table = Table.start(game, setup)
    for entry in record.inputs:
        if seen := table.observe(0):
            redealt = table.with_state(game.redeal(table.state, Viewer(0), random.Random(1)))
            assert bot(redealt.observe(0), random.Random(2)) == bot(seen, random.Random(2))
        table.perform(entry)
