"""Plays many seeded games under the checks, and adds up what they find."""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rules.conformance.failure import ConformanceFailure
from rules.conformance.suite import check_game
from rules.core.bots import Level
from rules.core.game import STEP_LIMIT_REASON, Game

EXCEPTIONS = "Exceptions"
STUCK = "Stuck games"
LEAKS = "Leaks"
LOOPS = "Step-limit draws"
OTHER = "Other failed checks"
KINDS = (EXCEPTIONS, STUCK, LEAKS, LOOPS, OTHER)
_KIND_OF_CHECK = {
    "crash": EXCEPTIONS,
    "stuck": STUCK,
    "ends": STUCK,
    "leak": LEAKS,
    "cheating": LEAKS,
}


class Fault(NamedTuple):
    kind: str
    seed: int
    detail: str


@dataclass
class Tally:
    games: int = 0
    moves: int = 0
    checked_in_depth: int = 0
    cpu_seconds: float = 0
    # By key: the number of games in which the card was played.
    played: Counter[str] = field(default_factory=Counter)
    faults: list[Fault] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.moves += other.moves
        self.checked_in_depth += other.checked_in_depth
        self.cpu_seconds += other.cpu_seconds
        self.played += other.played
        self.faults += other.faults


def soak(game: Game[Any], seeds: Iterable[int], depth: float, level: Level | None = None) -> Tally:
    """A game that fails is noted, and the run goes on."""
    tally, began = Tally(), time.process_time()
    for seed in seeds:
        tally.games += 1
        try:
            report = check_game(game, seed, depth=depth, level=level, sparing=True)
        except ConformanceFailure as failure:
            detail = f"after {len(failure.inputs)} moves, {failure.check}: {failure.detail}"
            tally.faults.append(Fault(_KIND_OF_CHECK.get(failure.check, OTHER), seed, detail))
            continue
        tally.moves += report.length
        tally.checked_in_depth += report.checked_in_depth
        tally.played.update(report.played)
        if report.result.reason == STEP_LIMIT_REASON:
            tally.faults.append(Fault(LOOPS, seed, f"after {report.length} moves"))
    tally.cpu_seconds = time.process_time() - began
    return tally
