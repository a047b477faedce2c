"""Chooses an answer by playing each candidate out in worlds that fit what a seat has seen.

Every candidate meets the same worlds and the same luck, so only their differences are measured.
Those that fall behind are dropped, half at a time, and the rest get their share of the budget.
"""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil, log2, sqrt
from typing import Generic, NamedTuple

from rules.core.decisions import Move
from rules.core.events import UNTOLD
from rules.core.game import Game, State

Answer = tuple[str, ...]


class Candidate(NamedTuple):
    choose: Answer
    # What the bot expects it to score. Only the differences between candidates count.
    prior: float = 0.0


class Tuning(NamedTuple):
    """Scores run from 0, a loss, to 1, a win."""

    # How far a prior is apt to be out.
    doubt: float = 0.08
    # The spread of a difference in one world, assumed until playouts have shown it.
    noise: float = 0.2
    # In standard errors: the lead that overturns the prior, and the gap that settles a question.
    evidence: float = 0.5
    certainty: float = 2.5
    # A gain smaller than this is not worth more search.
    negligible: float = 0.005
    # Nothing is dropped or settled on fewer worlds.
    min_worlds: int = 4
    # A playout that is still going after this many steps counts as level.
    max_playout: int = 2000
    # Scores are so fine that two candidates which always tie are one plan in another order.
    merge_ties: bool = False


class Playout(NamedTuple):
    # None if the steps ran out first.
    score: float | None
    steps: int


class Imagination(ABC, Generic[State]):
    """What a game's bot tells the search about one decision."""

    tuning = Tuning()

    def __init__(self, game: Game[State], seat: int) -> None:
        self.game = game
        self.seat = seat

    @abstractmethod
    def imagine(self, rng: random.Random) -> State:
        """A state in which the seat faces this decision, built from its observation alone."""

    @abstractmethod
    def play_out(self, state: State, choose: Answer, rng: random.Random, steps: int) -> Playout:
        """Give a candidate's answer, and play on for at most `steps` moves in all."""


class Model(Imagination[State]):
    """Plays a world out one move at a time."""

    def play_out(self, state: State, choose: Answer, rng: random.Random, steps: int) -> Playout:
        self.begin(state, choose)
        for spent in range(1, self.tuning.max_playout + 1):
            if result := self.game.result(state):
                won = float(self.seat in result.winners) if len(result.winners) == 1 else 0.5
                return Playout(won, spent)
            if (score := self.score(state)) is not None or spent >= steps:
                return Playout(score, spent)
            self.play(state, rng)
        return Playout(0.5, self.tuning.max_playout + 1)

    def begin(self, state: State, choose: Answer) -> None:
        """Give a candidate's answer."""
        self.game.apply(state, Move(self.seat, choose), UNTOLD)

    @abstractmethod
    def play(self, state: State, rng: random.Random) -> None:
        """The playout policy: make one move, for whichever seat must decide."""

    @abstractmethod
    def score(self, state: State) -> float | None:
        """The seat's chance of winning an unfinished game, or None to play on."""


class Verdict(NamedTuple):
    choose: Answer
    # What the search cost.
    steps: int = 0
    worlds: int = 0


class Lead(NamedTuple):
    """How much better one candidate is thought to be than another."""

    mean: float
    error: float


@dataclass(eq=False)
class _Runner:
    candidate: Candidate
    # One for each world so far.
    scores: list[float] = field(default_factory=list)

    def lead_over(self, rival: "_Runner", tuning: Tuning) -> Lead:
        """The priors and the playouts, each weighed by how sure it is."""
        gaps = [own - other for own, other in zip(self.scores, rival.scores, strict=True)]
        seen = sum(gaps) / len(gaps)
        variance = (tuning.noise**2 + sum((gap - seen) ** 2 for gap in gaps)) / len(gaps)
        on_playouts, on_prior = len(gaps) / variance, tuning.doubt**-2
        expected = self.candidate.prior - rival.candidate.prior
        weight = on_playouts + on_prior
        return Lead((seen * on_playouts + expected * on_prior) / weight, 1 / sqrt(weight))


def search(
    model: Imagination[State],
    candidates: Sequence[Candidate],
    rng: random.Random,
    steps: int,
    out_of_time: Callable[[], bool] | None = None,
) -> Verdict:
    """The best of `candidates`, found in at most `steps` moves of the engine."""
    runners = [_Runner(each) for each in sorted(candidates, key=lambda each: -each.prior)]
    playouts, tuning = _Playouts(model, steps, out_of_time), model.tuning
    rounds = ceil(log2(len(runners)))
    while len(runners) > 1 and (scores := playouts.in_a_new_world(runners, rng)):
        for runner, score in zip(runners, scores, strict=True):
            runner.scores.append(score)
        if len(runners[0].scores) >= tuning.min_worlds:
            room = ceil(len(candidates) / 2 ** (rounds * playouts.spent // steps))
            runners = _survivors(runners, max(room, 2), tuning)
    best = _ranked(runners, tuning)[0] if runners[0].scores else runners[0]
    return Verdict(best.candidate.choose, playouts.spent, len(best.scores))


def _ranked(runners: list[_Runner], tuning: Tuning) -> list[_Runner]:
    """Best first. To pass the one with the best prior, a lead must be more than luck."""
    favourite = runners[0]

    def proven_lead(runner: _Runner) -> float:
        if runner is favourite:
            return 0.0
        lead = runner.lead_over(favourite, tuning)
        return lead.mean - tuning.evidence * lead.error

    return sorted(runners, key=proven_lead, reverse=True)


def _survivors(runners: list[_Runner], room: int, tuning: Tuning) -> list[_Runner]:
    """The best `room` of those that might still beat the leader by a margin that matters."""
    leader, *others = _ranked(runners, tuning)

    def has_hope(runner: _Runner) -> bool:
        lead = runner.lead_over(leader, tuning)
        return lead.mean + tuning.certainty * lead.error > tuning.negligible

    kept = [leader, *filter(has_hope, others)]
    if tuning.merge_ties:
        kept = [one for n, one in enumerate(kept) if all(one.scores != o.scores for o in kept[:n])]
    return [runner for runner in runners if runner in kept[:room]]


class _Playouts(Generic[State]):
    """Plays worlds out, and counts what that costs."""

    def __init__(
        self, model: Imagination[State], steps: int, out_of_time: Callable[[], bool] | None
    ) -> None:
        self.model = model
        self.steps = steps
        self.out_of_time = out_of_time
        self.spent = 0

    def in_a_new_world(self, runners: Sequence[_Runner], rng: random.Random) -> list[float] | None:
        """A score for each runner, or None if the budget ends before all have had their turn."""
        world, luck = self.model.imagine(rng), rng.getrandbits(64)
        scores = []
        for runner in runners:
            if self.spent >= self.steps or (self.out_of_time and self.out_of_time()):
                return None
            state = self.model.game.copy(world)
            choose, left = runner.candidate.choose, self.steps - self.spent
            score, steps = self.model.play_out(state, choose, random.Random(luck), left)
            self.spent += steps
            if score is None:
                return None
            scores.append(score)
        return scores
