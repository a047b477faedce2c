"""Keeps matches going while it kills parts of the site, and checks that nothing came of it.

python -m benchmarks.drill [--embedded FAULTS] [--scaled FAULTS] [--matches N]
"""

import argparse
import asyncio
import itertools
import os
import random
import sys
import time
from contextlib import ExitStack
from typing import Any

from benchmarks.drill.report import report
from benchmarks.drill.set_ups import SET_UPS, UNTHROTTLED, scratch_folder
from benchmarks.drill.sites import Site
from benchmarks.drill.trial import Trial


async def drill(site: Site, kills: int, matches: int) -> bool:
    faults = list(itertools.islice(itertools.cycle(site.faults()), kills))
    random.shuffle(faults)
    trial = Trial(site, matches)
    async with trial.under_way():
        for number, fault in enumerate(faults, 1):
            print(f"{site.name} {number}/{kills}: {fault.name}", file=sys.stderr, flush=True)
            await trial.deal(fault)
    report(trial)
    return not trial.violations


async def side_by_side(kills: dict[Site, int], matches: int) -> bool:
    return all(await asyncio.gather(*(drill(site, n, matches) for site, n in kills.items())))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.drill")
    parser.add_argument("--embedded", type=int, default=35, metavar="FAULTS")
    parser.add_argument("--scaled", type=int, default=70, metavar="FAULTS")
    parser.add_argument("--matches", type=int, default=50, help="on each site")
    asked, began = parser.parse_args(), time.monotonic()
    with ExitStack() as held:
        kills: dict[Site, int] = {}
        for name, set_up in SET_UPS.items():
            if count := getattr(asked, name):
                folder = held.enter_context(scratch_folder())
                site: Any = held.enter_context(set_up(folder, UNTHROTTLED))
                kills[site] = count
        passed = asyncio.run(side_by_side(kills, asked.matches))
    minutes = (time.monotonic() - began) / 60
    print(f"{minutes:.1f} minutes; load average {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
