"""Every expected value is worked out by hand."""

import pytest

from lab import figures, paired
from lab.tally import Held, Outcome, Pairs, Record, Tally


@pytest.mark.parametrize(
    ("ahead", "behind", "p_value"),
    [
        (0, 0, 1),
        (4, 4, 1),
        (5, 0, 2 / 32),
        (0, 6, 2 / 64),
        (1, 7, 2 * (1 + 8) / 256),
        (9, 1, 2 * (1 + 10) / 1024),
        (15, 5, 2 * (1 + 20 + 190 + 1140 + 4845 + 15504) / 2**20),
    ],
)
def test_the_p_value_is_both_tails_of_a_fair_coin(ahead, behind, p_value):
    pairs = Pairs(100, ahead, behind)
    assert paired.p_value(pairs) == pytest.approx(p_value)
    assert paired.is_noise(pairs) == (p_value > 0.05)


def test_the_largest_playtest_does_not_overflow():
    assert paired.p_value(Pairs(2000, 1000, 1000)) == 1
    assert paired.p_value(Pairs(2000, 2000, 0)) == pytest.approx(0)


def test_the_interval_of_a_difference():
    # 0.30 - 0.10, give or take 1.96 * sqrt((0.30 + 0.10 - 0.04) / 100) = 0.1176.
    assert paired.interval(Pairs(98, 29, 9)) == pytest.approx((0.0824, 0.3176), abs=1e-4)


def test_the_interval_holds_zero_exactly_when_the_verdict_is_noise():
    for ahead in range(41):
        for behind in range(41 - ahead):
            pairs = Pairs(40, ahead, behind)
            low, high = paired.interval(pairs)
            assert (low <= 0 <= high) == paired.is_noise(pairs), pairs


def test_a_win_rate_counts_draws_and_leaves_out_failures():
    rate = figures.win_rate(Record(won=50, lost=40, drawn=10, failed=7))
    # Wilson at one half: 1.96 / (2 * sqrt(100 + 1.96 ** 2)) = 0.0962 on each side.
    assert (rate.rate, rate.low, rate.high) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert figures.win_rate(Record(failed=3)).rate is None


def test_only_deals_that_both_finished_are_paired():
    pairs = Pairs()
    for deal in ("won won", "won lost", "won drawn", "lost won", "drawn lost", "won failed"):
        pairs.add(*deal.split())
    assert pairs == Pairs(deals=5, only_version=2, only_baseline=1)


def test_averages_over_three_games_survive_storage():
    games = [
        Outcome("won", 2, [1, 3], [2], {"accio": Held(2, 2, 1), "charms": Held(1, 0, 0)}),
        Outcome("lost", 2, [2], [0, 4], {"stupefy": Held(1, 1, 1)}),
        Outcome("failed", fault="It broke."),
        Outcome("won", 8, [0, 4], [1, 1], {"accio": Held(6, 4, 2)}),
    ]
    tally = Tally.empty(versions=1, opponents=2)
    for deal, game in enumerate(games):
        tally = Tally.load(tally.dump())
        tally.add(deal, [game])
    (totals,) = tally.versions

    assert totals.by_opponent == [Record(won=1, failed=1), Record(won=1, lost=1)]
    assert figures.lengths(totals) == figures.Lengths(
        mean=4, median=2, counts=[figures.LengthCount(2, 2, 1), figures.LengthCount(8, 1, 1)]
    )
    assert figures.power_by_turn(totals, with_opponents=True) == [
        figures.TurnPower(turn=1, games=3, power=1, opponent_power=1),
        figures.TurnPower(turn=2, games=2, power=3.5, opponent_power=2.5),
    ]
    names = {key: key.title() for key in ("accio", "charms", "stupefy")}
    assert figures.stuck_cards(totals, names) == [
        figures.Stuck("accio", "Accio", 6 / 3, 6 / 8, 3 / 6),
        figures.Stuck("stupefy", "Stupefy", 1 / 3, 1, 1),
    ]
