"""Duels played without a server, which say how long and how large the yardstick's should be."""

import random
from statistics import mean
from typing import NamedTuple

import msgspec

from benchmarks.load.boardgame_io import BoardgameIo
from benchmarks.load.club import CLASSIC_DECKS
from benchmarks.load.duel import SEATS, Decision, at_random
from benchmarks.load.hall import Hall
from cards.shipped import shipped_game
from decks.shipped import shipped_decks
from rules.bots.table import Table
from rules.core.game import Setup

DUELS = 100
LIKENESS = ("System", "A state, KB", "A view as sent, KB", "Moves in a match")


class Samples(NamedTuple):
    lengths: list[int]
    state_bytes: float


def sample_duels() -> Samples:
    game, rng = shipped_game("hptcg"), random.Random(0)
    lengths, sizes = [], []
    for number in range(DUELS):
        decks = (shipped_decks()[key].as_list() for key in rng.choices(CLASSIC_DECKS, k=len(SEATS)))
        table = Table.start(game, Setup(str(number), tuple(decks)))
        while not game.result(table.state):
            seat = game.waiting_on(table.state)[0]
            asked = msgspec.convert(
                game.decision(table.state, seat), Decision, from_attributes=True
            )
            table.perform(table.answer(seat, at_random(asked, rng)), quiet=True)
            sizes.append(len(game.dump(table.state)))
        lengths.append(table.version)
    return Samples(lengths, mean(sizes))


async def likeness(hall: Hall, samples: Samples) -> list[str]:
    """A row of `LIKENESS`, which shows whether the systems were given similar work."""
    system, duels = hall.system, [*hall.finished, *hall.duels]
    state = (
        await system.state_bytes(duels[0])
        if isinstance(system, BoardgameIo)
        else samples.state_bytes
    )
    views = len(SEATS) * sum(duel.moves + 1 for duel in duels)
    return [
        system.name,
        f"{state / 1000:.1f}",
        f"{sum(duel.view_bytes for duel in duels) / views / 1000:.1f}",
        f"{mean(duel.moves for duel in hall.finished):.0f}" if hall.finished else "",
    ]
