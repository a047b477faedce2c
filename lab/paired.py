"""Whether two versions that played the same deals really differ.

A deal that both won, or neither, says nothing about which is better. If they are equally good, each
of the other deals is a toss of a fair coin.
"""

from math import comb, sqrt
from statistics import NormalDist

from lab.tally import Pairs

SIGNIFICANCE = 0.05
_Z = NormalDist().inv_cdf(1 - SIGNIFICANCE / 2)


def p_value(pairs: Pairs) -> float:
    """McNemar's exact test, two-sided."""
    tosses = pairs.only_version + pairs.only_baseline
    fewer = min(pairs.only_version, pairs.only_baseline)
    ways = sum(comb(tosses, heads) for heads in range(fewer + 1))
    return min(2 * ways / (1 << tosses), 1.0)


def is_noise(pairs: Pairs) -> bool:
    return p_value(pairs) >= SIGNIFICANCE


def difference(pairs: Pairs) -> float:
    return (pairs.only_version - pairs.only_baseline) / pairs.deals


def interval(pairs: Pairs) -> tuple[float, float]:
    """Bonett and Price's 95% interval for the difference: Wald's, with a deal added to each side.

    The exact test is slightly the stricter, so where it finds only noise this is widened to zero.
    """
    deals = pairs.deals + 2
    ahead, behind = (pairs.only_version + 1) / deals, (pairs.only_baseline + 1) / deals
    centre = ahead - behind
    half = _Z * sqrt((ahead + behind - centre**2) / deals)
    low, high = max(centre - half, -1), min(centre + half, 1)
    return (min(low, 0), max(high, 0)) if is_noise(pairs) else (low, high)
