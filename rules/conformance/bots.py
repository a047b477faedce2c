"""A bot does not cheat: with the same luck, it makes the same move however the hidden cards lie."""

import random
from collections.abc import Sequence

from rules.bots.table import Table
from rules.conformance.failure import require
from rules.conformance.secrecy import Witness
from rules.core.bots import Bot, BotMove


def check_fair(table: Table, bots: Sequence[Bot], witnesses: Sequence[Witness], luck: int) -> None:
    waiting = table.game.waiting_on(table.state)
    for witness in witnesses:
        seat = witness.viewer.seat
        if seat is None or seat not in waiting:
            continue
        twin = witness.twin.fork()
        twin.decks = [deck if number == seat else None for number, deck in enumerate(table.decks)]
        same = _move(table, bots[seat], seat, luck) == _move(twin, bots[seat], seat, luck)
        require(same, "cheating", f"seat {seat}'s bot answers by more than what it sees")


def _move(table: Table, bot: Bot, seat: int, luck: int) -> BotMove | None:
    seen = table.observe(seat)
    return bot(seen, random.Random(luck)) if seen else None
