"""Expected values follow Algorithm 1 of Weng and Lin (2011), with gamma = 1."""

import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from standings.skill import NEWCOMER, Skill, after_match

skills = st.builds(Skill, st.floats(600, 2600), st.floats(40, 200))


def published(mine, theirs, score):
    variance, other = mine.sigma**2 + 8**2, theirs.sigma**2 + 8**2
    c = math.sqrt(variance + other + (400 / math.log(10)) ** 2)
    p = math.exp(mine.mu / c) / (math.exp(mine.mu / c) + math.exp(theirs.mu / c))
    return (
        mine.mu + variance / c * (score - p),
        math.sqrt(variance * (1 - variance / c**2 * p * (1 - p))),
    )


@pytest.mark.parametrize(
    ("verdicts", "score"), [(("win", "loss"), 1), (("loss", "win"), 0), (("draw", "draw"), 0.5)]
)
@settings(max_examples=25)
@given(skills, skills)
def test_a_duel_follows_the_paper(verdicts, score, first, second):
    one, two = after_match([first, second], verdicts)
    assert one == pytest.approx(published(first, second, score))
    assert two == pytest.approx(published(second, first, 1 - score))


@settings(max_examples=25)
@given(st.lists(skills, min_size=3, max_size=6), st.data())
def test_at_a_larger_table_only_the_winner_gains(table, data):
    winner = data.draw(st.integers(0, len(table) - 1))
    verdicts = ["win" if seat == winner else "loss" for seat in range(len(table))]
    for before, after, verdict in zip(table, after_match(table, verdicts), verdicts, strict=True):
        assert after.mu > before.mu if verdict == "win" else after.mu < before.mu


def test_the_losers_share_the_cost_of_one_duel():
    gain = published(NEWCOMER, NEWCOMER, 1)[0] - 1500
    after = after_match([NEWCOMER] * 4, ["loss", "win", "loss", "loss"])
    changes = [skill.mu - 1500 for skill in after]
    assert changes == pytest.approx([-gain / 3, gain, -gain / 3, -gain / 3])


def test_winning_three_in_four_is_worth_what_it_is_in_chess():
    dice, pair, gaps = random.Random(1), [NEWCOMER, NEWCOMER], []
    for _ in range(1000):
        pair = after_match(pair, ("win", "loss") if dice.random() < 0.75 else ("loss", "win"))
        gaps.append(pair[0].mu - pair[1].mu)
    assert sum(gaps) / len(gaps) == pytest.approx(400 * math.log10(3), rel=0.25)
