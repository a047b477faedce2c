"""The suite passes sound games, and each of its checks can fail."""

import random

import pytest

from rules.bots.chance import random_bot
from rules.bots.table import Table
from rules.conformance import ConformanceFailure, check_game
from rules.core.errors import IllegalMove
from tests.rules.conformance.broken import BROKEN, LosesTheSecondCard, NeverEnds, RefusesPairs
from tests.rules.conformance.toys import Flip, Shed


def first_failure(game, **options):
    with pytest.raises(ConformanceFailure) as caught:  # noqa: PT012
        for seed in range(3):
            check_game(game, seed, **options)
    return caught.value


def test_a_sound_turn_based_game_passes():
    report = check_game(Shed(), 1)
    assert report.result.reason == "empty deck"
    assert report.checked_in_depth == report.length + 1


def test_a_sound_real_time_game_passes_though_random_play_would_never_end_it():
    assert check_game(Flip(), 1, depth=0.1).result.reason == "empty deck"


@pytest.mark.parametrize("game", BROKEN, ids=lambda game: game.__name__)
def test_each_fault_is_found_by_its_check(game):
    check, words = BROKEN[game]
    slow_to_show = game.real_time or game is NeverEnds
    failure = first_failure(game(), depth=0.05 if slow_to_show else 1, max_inputs=500)
    assert failure.check == check
    assert words in str(failure).splitlines()[0]


def test_a_bot_that_peeks_is_caught():
    class Peeks(Shed):
        def view(self, state, viewer):
            self.glimpsed = state
            return super().view(state, viewer)

        def bot(self, level):
            return lambda seen, rng: random_bot(seen, random.Random(str(self.glimpsed.sides)))

    assert first_failure(Peeks(), level="hard").check == "cheating"


def test_a_failure_carries_what_reproduces_it():
    failure = first_failure(RefusesPairs())
    assert f"seed {failure.seed}" in str(failure)
    assert failure.setup.seed in str(failure)
    table = Table.start(RefusesPairs(), failure.setup, failure.inputs)
    with pytest.raises(IllegalMove, match="Not those two"):
        table.perform(failure.attempt)


def test_depth_changes_the_checking_but_not_the_game():
    deep, shallow = check_game(Shed(), 2), check_game(Shed(), 2, depth=0)
    assert shallow.checked_in_depth == 1  # the final position
    assert shallow.digest == deep.digest != check_game(Shed(), 3, depth=0).digest


def test_cheap_checks_still_run_at_no_depth():
    assert first_failure(LosesTheSecondCard(), depth=0).check == "conservation"
