"""The search, on a game of one bet: each answer has a known worth, and each world its luck."""

import random
from types import SimpleNamespace

import pytest

from rules.bots.search import Candidate, Model, Tuning, search
from rules.core.game import Result

PLENTY = 5000


class Bets:
    def copy(self, state):
        return SimpleNamespace(**vars(state))

    def apply(self, state, move, step):
        (state.bet,) = move.choose

    def result(self, state):
        winners = {"win": (0,), "lose": (1,), "draw": ()}.get(state.bet)
        return None if winners is None else Result(winners, "settled")


class Punter(Model):
    """A playout is the bet and two more moves. `noise` is luck that the bets do not share."""

    def __init__(self, worth, noise=0.0):
        super().__init__(Bets(), 0)
        self.worth, self.noise, self.played = worth, noise, []

    def imagine(self, rng):
        return SimpleNamespace(luck=rng.uniform(-0.3, 0.3), bet=None, moves=0)

    def play(self, state, rng):
        state.moves += 1
        state.luck += rng.uniform(-0.05, 0.05)

    def score(self, state):
        if state.moves < 2:
            return None
        self.played.append(state.bet)
        own_luck = random.Random(f"{state.luck}{state.bet}").uniform(-self.noise, self.noise)
        return self.worth[state.bet] + state.luck + own_luck


def decide(model, priors, steps=PLENTY, out_of_time=None):
    candidates = [Candidate((bet,), prior) for bet, prior in priors.items()]
    return search(model, candidates, random.Random(0), steps, out_of_time)


def test_one_candidate_costs_nothing():
    assert decide(Punter({}), {"only": 0}) == (("only",), 0, 0)


def test_a_small_edge_shows_through_luck_that_the_candidates_share():
    assert decide(Punter({"a": 0.5, "b": 0.52}), {"a": 0.01, "b": 0}, 300).choose == ("b",)


def test_the_budget_goes_to_the_close_contenders():
    worth = {f"poor{number}": 0.3 for number in range(6)} | {"good": 0.5, "best": 0.53}
    model = Punter(worth, noise=0.2)
    assert decide(model, dict.fromkeys(worth, 0)).choose == ("best",)
    assert model.played.count("best") > 3 * model.played.count("poor0")


def test_one_lucky_world_does_not_overturn_the_prior():
    assert decide(Punter({"a": 0.5, "b": 0.55}), {"b": 0, "a": 0.02}, 6) == (("a",), 6, 1)


@pytest.mark.parametrize(
    ("priors", "best"),
    [({"lose": 0.05, "draw": 0}, "draw"), ({"draw": 0.05, "win": 0}, "win")],
)
def test_a_clear_choice_stops_the_search(priors, best):
    verdict = decide(Punter({}), priors)
    assert verdict.choose == (best,)
    assert verdict.steps < 30


def test_a_choice_that_does_not_matter_stops_the_search_and_keeps_the_prior():
    verdict = decide(Punter({"a": 0.5, "b": 0.5}), {"a": 0, "b": 0.001})
    assert verdict.choose == ("b",)
    assert verdict.steps < PLENTY / 4


@pytest.mark.parametrize("steps", [0, 1, 5, 50])
def test_it_never_spends_more_than_its_steps(steps):
    assert decide(Punter({"a": 0.5, "b": 0.5}, 0.2), {"a": 0, "b": 0}, steps).steps == steps


@pytest.mark.parametrize(("playouts", "best"), [(0, "a"), (7, "b")])
def test_stopped_from_outside_it_gives_its_best_so_far(playouts, best):
    model = Punter({"a": 0.3, "b": 0.7})
    verdict = decide(model, {"a": 0.01, "b": 0}, out_of_time=lambda: len(model.played) >= playouts)
    assert (verdict.choose, len(model.played)) == ((best,), playouts)


def test_an_endless_playout_counts_as_level():
    class Endless(Punter):
        tuning = Tuning(max_playout=10)

        def score(self, state):
            return None

    assert decide(Endless({}), {"lose": 0.01, "dither": 0}).choose == ("dither",)
