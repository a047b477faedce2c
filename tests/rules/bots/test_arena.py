from itertools import islice

import pytest

from rules.bots.arena import Score, bouts, paired_setups, wins
from rules.core.bots import BotMove
from rules.core.game import Setup
from tests.rules.conformance.toys import Shed


def always(verb):
    return lambda observation, rng: BotMove([verb])


def final_score(game, bot, rival, decks=(None, None)):
    won = [wins(game, bot, rival, bout) for bout in bouts([Setup("seed", decks)])]
    return Score(sum(won), len(won))


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (81, 263, (0.2553, 0.3662))],
)
def test_wilson_interval(wins, games, interval):
    assert Score(wins, games).interval == pytest.approx(interval, abs=1e-4)


def test_the_better_bot_wins_from_both_seats():
    assert final_score(Shed(), always("draw"), always("show")) == Score(4, 4)
    assert final_score(Shed(), always("show"), always("draw")) == Score(0, 4)


def test_going_first_is_cancelled_out():
    assert final_score(Shed(), always("draw"), always("draw")) == Score(2, 4)


def test_the_better_deck_is_cancelled_out():
    class ShortDeckWins(Shed):
        def start(self, setup, step):
            state = super().start(setup, step)
            del state.sides[setup.decks.index("short")].deck[2:]
            return state

    score = final_score(ShortDeckWins(), always("draw"), always("draw"), ("short", "long"))
    assert score == Score(2, 4)


def test_each_pair_comes_once_a_round_and_no_deal_comes_twice():
    pairs = [("a", "a"), ("a", "b"), ("b", "b")]
    setups = list(islice(paired_setups(pairs, seed=1), 6))
    for one_round in (setups[:3], setups[3:]):
        assert sorted(setup.decks for setup in one_round) == pairs
    assert len({bout.setup.seed for bout in bouts(setups)}) == 24
