"""Moves a second and their latency, for each system in turn."""

from collections.abc import Iterator, Sequence
from statistics import median

from benchmarks.load.boardgame_io import BoardgameIo
from benchmarks.load.hall import Hall, Round
from benchmarks.load.report import Target, p99, print_table, progress
from benchmarks.load.system import System

# Not counted. It compiles the cards, opens connections and lets Node's compiler settle.
WARM_UP_MOVES = 300
LEAST_RATIO = 0.5
SLOWEST_P99_MS = 25
HEADER = (
    "Matches",
    "System",
    "Moves a second (range)",
    "× boardgame.io",
    "p50, ms",
    "p99, ms",
    "Servers' CPU a move, ms",
    "Generator's",
    "Replacing a match, ms",
)

Rounds = dict[System, list[Round]]


async def measure(halls: Sequence[Hall], matches: int, rounds: int, seconds: float) -> Rounds:
    """The systems take turns, so that a change in the machine's mood falls on all alike."""
    results: Rounds = {hall.system: [] for hall in halls}
    for hall in halls:
        progress(f"Seating {matches} at {hall.system.name}")
        await hall.grow_to(matches)
        while hall.moves < WARM_UP_MOVES:
            await hall.play(1)
    for number in range(rounds):
        progress(f"Round {number + 1} of {rounds}")
        first = number % len(halls)
        for hall in (*halls[first:], *halls[:first]):
            results[hall.system].append(await hall.play(seconds))
    return results


def _rates(rounds: list[Round]) -> list[float]:
    return [len(each.move_ms) / each.seconds for each in rounds]


def _waits(rounds: list[Round]) -> list[float]:
    return [wait for each in rounds for wait in each.move_ms]


def _ratio(results: Rounds, system: System) -> float | None:
    """The median of each round's own ratio."""
    for other, theirs in results.items():
        if isinstance(other, BoardgameIo) and other is not system:
            pairs = zip(_rates(results[system]), _rates(theirs), strict=True)
            return median(ours / yardstick for ours, yardstick in pairs)
    return None


def _row(matches: int, results: Rounds, system: System) -> list[str]:
    rounds = results[system]
    rates, waits, ratio = _rates(rounds), _waits(rounds), _ratio(results, system)
    openings = [wait for each in rounds for wait in each.opening_ms]
    return [
        str(matches),
        system.name,
        f"{median(rates):,.0f} ({min(rates):,.0f}–{max(rates):,.0f})",
        f"{ratio:.2f}" if ratio else "",
        f"{median(waits):,.1f}",
        f"{p99(waits):,.1f}",
        f"{1000 * sum(each.server_cpu_seconds for each in rounds) / len(waits):.2f}",
        f"{1000 * sum(each.generator_cpu_seconds for each in rounds) / len(waits):.2f}",
        f"{median(openings):,.0f}" if openings else "",
    ]


def report(by_matches: dict[int, Rounds]) -> None:
    rows = (_row(n, results, system) for n, results in by_matches.items() for system in results)
    print_table(HEADER, rows)


def targets(by_matches: dict[int, Rounds]) -> Iterator[Target]:
    for system in next(iter(by_matches.values())):
        if isinstance(system, BoardgameIo):
            continue
        if ratios := [r for results in by_matches.values() if (r := _ratio(results, system))]:
            what, least = "Moves a second against boardgame.io, at worst", min(ratios)
            wanted = f"at least {LEAST_RATIO}×"
            yield Target(what, system.name, f"{least:.2f}×", wanted, least >= LEAST_RATIO)
        if 1 in by_matches:
            slow, wanted = p99(_waits(by_matches[1][system])), f"under {SLOWEST_P99_MS} ms"
            what = "One match's move, p99"
            yield Target(what, system.name, f"{slow:.1f} ms", wanted, slow < SLOWEST_P99_MS)
