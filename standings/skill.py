"""The arithmetic of ratings: Weng and Lin's Bradley-Terry model, on the scale of chess."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from standings.models import Verdict


class Skill(NamedTuple):
    mu: float
    sigma: float


NEWCOMER = Skill(1500, 200)
# Between two players whose skill is known, 400 points are then odds of ten to one.
BETA = 400 / math.log(10) / math.sqrt(2)
# The doubt added before each match, so that a rating can always follow a player who improves.
TAU = 8

# The paper's damping of sigma is meant for large teams. Here it would only delay settling.
MODEL = BradleyTerryFull(beta=BETA, tau=TAU, gamma=lambda *_: 1.0)
PLACES = {Verdict.WIN.value: 1.0, Verdict.DRAW.value: 2.0, Verdict.LOSS.value: 3.0}


def after_match(skills: Sequence[Skill], verdicts: Sequence[str]) -> list[Skill]:
    """A larger table is a duel between each pair, which together weigh as much as one.

    Two who both lost, or both won, are not compared. As a tie, a loss could raise a rating.
    """
    weight = 1 / (len(skills) - 1)
    updated = list(skills)
    for pair in combinations(range(len(skills)), 2):
        if verdicts[pair[0]] == verdicts[pair[1]] != Verdict.DRAW:
            continue
        teams = [[MODEL.rating(*skills[seat])] for seat in pair]
        places = [PLACES[verdicts[seat]] for seat in pair]
        for seat, [rated] in zip(pair, MODEL.rate(teams, ranks=places), strict=True):
            updated[seat] = Skill(
                updated[seat].mu + weight * (rated.mu - skills[seat].mu),
                updated[seat].sigma + weight * (rated.sigma - skills[seat].sigma),
            )
    return updated
