"""Fills a site's disk while matches are going, empties it again, and checks for damage.

python -m benchmarks.drill.disk [--only embedded|scaled]

It mounts a small tmpfs, and so needs Linux and root.
"""

import argparse
import asyncio
import sys
import time
from contextlib import closing

from benchmarks.drill.club import KINDS
from benchmarks.drill.errands import Errands
from benchmarks.drill.line import until
from benchmarks.drill.records import Outage
from benchmarks.drill.report import report
from benchmarks.drill.set_ups import SET_UPS, UNTHROTTLED, scratch_folder
from benchmarks.drill.sites import Site
from benchmarks.drill.small_disk import Ballast, ballast_on, keep_mounts_private, small_disk
from benchmarks.drill.trial import PATIENCE_SECONDS, Stuck, Trial

# Longer than any live clock in the drill.
SECONDS_FULL = 50
MOST_LOG_LINES = 15
# A letter that was being sent as the database filled waits out its lease.
MAIL_SECONDS = 300


async def keep_full(ballast: Ballast) -> None:
    """A database gives back a little room now and then."""
    while True:
        await asyncio.sleep(0.1)
        ballast.fill()


async def _while_full(trial: Trial, errands: Errands) -> float:
    """Returns when the first move was refused. Until then the database had room in its files."""
    violations = trial.violations
    trying = asyncio.create_task(asyncio.to_thread(list, errands.while_full()))
    if not await until(lambda: trial.line.refusals["disk_full"], PATIENCE_SECONDS):
        violations.append("No move was refused, though the disk was full.")
    began = time.time()
    violations += await trying
    violations += await asyncio.to_thread(list, errands.reading(trial.club.matches[0].id))
    said = set[str]()
    while time.time() < began + SECONDS_FULL or not said:
        said.add(await asyncio.to_thread(errands.health))
        await asyncio.sleep(1)
    if said != {"disk_full"}:
        violations.append(f"While the disk was full, /healthz said {sorted(said)}.")
    return began


async def drill(site: Site, ballast: Ballast) -> bool:
    trial = Trial(site, len(KINDS))
    with closing(Errands(site)) as errands:
        async with trial.under_way():
            earlier_lines = len(site.log().splitlines())
            ballast.fill()
            filling = asyncio.create_task(keep_full(ballast))
            began = await _while_full(trial, errands)
            filling.cancel()
            ballast.drop()
            await trial.recover("A full disk", Outage(began, time.time()), True)
            if not await until(lambda: errands.health() == "ok", PATIENCE_SECONDS):
                raise Stuck(f"With room to spare, /healthz says {errands.health()}.")
            trial.violations += await asyncio.to_thread(list, errands.afterwards())
            if (lines := len(site.log().splitlines()) - earlier_lines) > MOST_LOG_LINES:
                trial.violations.append(f"The full disk put {lines} lines in the log.")
        if not await until(lambda: not errands.unsent(), MAIL_SECONDS):
            trial.violations.append(f"No mail came for {', '.join(errands.unsent())}.")
    trial.violations += (f"{path} was left half written." for path in site.data.glob("*/*.part"))
    report(trial)
    return not trial.violations


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.drill.disk")
    parser.add_argument("--only", choices=SET_UPS)
    only, passed = parser.parse_args().only, True
    keep_mounts_private()
    for name in [only] if only else SET_UPS:
        with (
            scratch_folder() as folder,
            small_disk(folder / "disk") as disk,
            ballast_on(disk) as ballast,
            SET_UPS[name](folder, UNTHROTTLED, disk) as site,
        ):
            passed &= asyncio.run(drill(site, ballast))
    sys.exit(not passed)


if __name__ == "__main__":
    main()
