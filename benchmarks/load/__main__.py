"""Harry Potter TCG moves through real sockets, beside boardgame.io. See docs/performance.md."""

import argparse
import asyncio
import signal
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from pathlib import Path

from benchmarks.load import idle, long_match, machine, storage, throughput
from benchmarks.load.boardgame_io import boardgame_io
from benchmarks.load.club import Club, embedded, scaled
from benchmarks.load.duel import SEATS, Failure
from benchmarks.load.hall import Hall
from benchmarks.load.report import Target, print_table, print_targets, progress
from benchmarks.load.samples import LIKENESS, Samples, likeness, sample_duels
from benchmarks.load.system import System
from tests.services import NotInstalledError

PARTS = ("moves", "storage", "long", "idle")
SYSTEMS = ("embedded", "scaled", "boardgame.io")
HTTP_THREADS = 64


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default, all")
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=SYSTEMS)
    parser.add_argument("--matches", nargs="+", type=int, default=[1, 20, 200], metavar="N")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=3, help="for each system in each round")
    parser.add_argument("--duels", type=int, default=50, help="the fewest that `storage` weighs")
    parser.add_argument("--sockets", type=int, default=2000, help="how many `idle` holds")
    asked = parser.parse_args()
    if unknown := sorted(set(asked.parts) - set(PARTS)):
        parser.error(f"there is no part called {unknown[0]}; choose from {', '.join(PARTS)}")
    if not all(
        n >= 1 for n in (*asked.matches, asked.rounds, asked.seconds, asked.duels, asked.sockets)
    ):
        parser.error("every number must be at least 1")
    asked.parts = asked.parts or PARTS
    wanted = set(asked.systems) - (set() if "moves" in asked.parts else {"boardgame.io"})
    if not wanted:
        parser.error("boardgame.io takes part only in `moves`")
    asked.systems = sorted(wanted, key=SYSTEMS.index)
    return asked


async def compare(
    halls: Sequence[Hall], samples: Samples, asked: argparse.Namespace
) -> list[Target]:
    results = {
        matches: await throughput.measure(halls, matches, asked.rounds, asked.seconds)
        for matches in sorted(set(asked.matches))
    }
    throughput.report(results)
    print_table(LIKENESS, [await likeness(hall, samples) for hall in halls])
    return list(throughput.targets(results))


async def run(systems: Sequence[System], samples: Samples, asked: argparse.Namespace) -> None:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(HTTP_THREADS))
    halls = [Hall(system, samples.lengths) for system in systems]
    clubs = {hall: hall.system for hall in halls if isinstance(hall.system, Club)}
    targets = []
    if "moves" in asked.parts:
        targets += await compare(halls, samples, asked)
    if "storage" in asked.parts:
        targets += [await storage.measure(hall, club, asked.duels) for hall, club in clubs.items()]
    if "long" in asked.parts:
        targets += [await long_match.measure(club) for club in clubs.values()]
    if "idle" in asked.parts:
        targets += await idle.measure(list(clubs), asked.sockets)
    if targets:
        print_targets(targets)


def main(asked: argparse.Namespace) -> None:
    started, disk = time.monotonic(), Path(tempfile.gettempdir()).resolve()
    machine.require_disk(disk)
    idle_sockets = asked.sockets if "idle" in asked.parts else 0
    machine.allow_sockets(len(asked.systems) * max(idle_sockets, len(SEATS) * max(asked.matches)))
    print(machine.describe(disk), end="\n\n", flush=True)
    samples = sample_duels()
    starters: dict[str, Callable[[Path], AbstractContextManager[System]]] = {
        "embedded": embedded,
        "scaled": scaled,
        "boardgame.io": partial(boardgame_io, lengths=samples.lengths),
    }
    with ExitStack() as stack:
        systems = []
        for name in asked.systems:
            progress(f"Starting {name}")
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="dueling-club-load-"))
            systems.append(stack.enter_context(starters[name](Path(folder))))
        asyncio.run(run(systems, samples, asked))
    progress(f"Done in {time.monotonic() - started:.0f} s")


if __name__ == "__main__":
    # Ended either way, it stops its servers first.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        main(parse_arguments())
    except (Failure, NotInstalledError) as error:
        raise SystemExit(str(error)) from None
    except KeyboardInterrupt:
        raise SystemExit("Interrupted.") from None
