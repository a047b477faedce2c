"""Prints a trial's figures, as docs/faults.md holds them."""

import tempfile
from collections import Counter
from statistics import median

from benchmarks.drill import checks, ratings
from benchmarks.drill.trial import Trial

MOST_VIOLATIONS_SHOWN = 30


def _spread(seconds: list[float]) -> str:
    return f"{median(seconds):.1f} / {max(seconds):.1f}"


def _figures(trial: Trial) -> dict[str, int]:
    matches = trial.club.matches
    moves = [move for match in matches for diary in match.diaries for move in diary.moves]
    doubts = sum(map(checks.doubts, matches), Counter[str]())
    ended = [match for match in matches if match.result]
    reasons = Counter(match.result["reason"] for match in ended if match.result)
    return {
        "Moves acknowledged": sum(move.acknowledged is not None for move in moves),
        "Moves left in doubt": doubts.total(),
        "Of those, saved already": doubts["saved"],
        "Answers of 503": trial.line.refusals.total(),
        "Matches finished": len(ended),
        "Of those, rated": sum(map(ratings.counts, ended)),
        "Of those, lost on time by idle players": reasons["timeout"],
        **{f"Kills during {task}": n for task, n in trial.site.interrupted_tasks.items()},
        "Violations": len(trial.violations),
    }


def report(trial: Trial) -> None:
    print(f"\n| The {trial.site.name} site | Times | Down, s | Until all have moved on, s |")
    print("|---|---:|---:|---:|")
    for name, recoveries in sorted(trial.recoveries.items()):
        down, moving_on = (_spread(list(column)) for column in zip(*recoveries, strict=True))
        print(f"| {name} | {len(recoveries)} | {down} | {moving_on} |")
    print("Times are median / worst.\n")
    for name, figure in _figures(trial).items():
        print(f"{name}: {figure:,}")
    complain(trial.violations, trial.site.log())


def complain(violations: list[str], log: str) -> None:
    for violation in violations[:MOST_VIOLATIONS_SHOWN]:
        print(f"VIOLATION: {violation}")
    if violations:
        with tempfile.NamedTemporaryFile("w", prefix="drill-", suffix=".log", delete=False) as kept:
            kept.write(log)
        print(f"The site's log is in {kept.name}")
    print(flush=True)
