"""Figures as Markdown."""

import sys
import time
from collections.abc import Iterable, Sequence
from statistics import quantiles
from typing import NamedTuple


class Target(NamedTuple):
    what: str
    system: str
    measured: str
    target: str
    met: bool


def p99(values: Sequence[float]) -> float:
    return quantiles(values, n=100, method="inclusive")[-1]


def progress(news: str) -> None:
    print(f"{time.strftime('%X')} {news}", file=sys.stderr)


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(row)} |")
    print(flush=True)


def print_targets(targets: Iterable[Target]) -> None:
    rows = ((*target[:-1], "yes" if target.met else "**no**") for target in targets)
    print_table(("Measure", "Set-up", "Result", "Target", "Met"), rows)
