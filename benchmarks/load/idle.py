"""The memory and CPU of a site whose players are connected and do nothing."""

import asyncio
import time
from collections.abc import Sequence

from benchmarks.load.duel import PATIENCE_SECONDS, SEATS, Failure
from benchmarks.load.hall import Hall
from benchmarks.load.report import Target, progress

HEARTBEAT_SECONDS = 20
MOST_MEGABYTES = 500


async def measure(halls: Sequence[Hall], sockets: int) -> list[Target]:
    """Every socket is a different player's, which takes the most users and matches."""
    for hall in halls:
        progress(f"Opening {sockets:,} sockets at {hall.system.name}")
        await hall.grow_to(-(-sockets // len(SEATS)), aged=False)
    progress("Holding them")
    return await asyncio.gather(*map(_hold, halls))


async def _hold(hall: Hall) -> Target:
    system, duels = hall.system, hall.duels
    for duel in duels:
        duel.pings = [0 for _ in SEATS]
    started, cpu_seconds = time.monotonic(), system.cpu_seconds()
    await asyncio.sleep(HEARTBEAT_SECONDS)
    while not all(all(duel.pings) for duel in duels):
        if time.monotonic() > started + PATIENCE_SECONDS:
            raise Failure(f"The {system.name} site has stopped pinging some of its sockets.")
        await asyncio.sleep(0.5)
    busy = (system.cpu_seconds() - cpu_seconds) / (time.monotonic() - started)
    for duel in duels:
        duel.check()
    parts = system.megabytes()
    total = sum(parts.values())
    shares = ", ".join(f"{part} {size:.0f}" for part, size in parts.items())
    memory = f"{total:.0f} MB ({shares})" if len(parts) > 1 else f"{total:.0f} MB"
    return Target(
        f"{len(duels) * len(SEATS):,} idle sockets",
        system.name,
        f"{memory}; {busy:.1%} of a core",
        f"under {MOST_MEGABYTES} MB",
        total < MOST_MEGABYTES,
    )
