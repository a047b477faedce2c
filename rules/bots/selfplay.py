"""Plays bots against each other. A bot gets its seat's `Observation` and never the state."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

from rules.bots.table import START_MS, Input, Table
from rules.core.bots import FEW_STEPS, Bot, Budget
from rules.core.events import Event
from rules.core.game import Game, Result, Setup

MAX_INPUTS = 20_000


class Record(NamedTuple):
    # None if the game stalled or ran past the limit.
    result: Result | None
    inputs: list[Input]
    # Simulated time, which passes only in a real-time game.
    duration_ms: int
    # Empty unless asked for. Secrets are included: filter with `seen_by`.
    events: list[Event]

    @property
    def length(self) -> int:
        return len(self.inputs)


def seat_rngs(seed: int | str, seats: int) -> list[random.Random]:
    """One generator a seat, so that changing one bot leaves the others' luck alone."""
    return [random.Random(f"{seed}:{seat}") for seat in range(seats)]


def play(
    game: Game[Any],
    setup: Setup,
    bots: Sequence[Bot],
    seed: int | str = 0,
    *,
    keep_events: bool = False,
    max_inputs: int = MAX_INPUTS,
    steps: int = FEW_STEPS,
) -> Record:
    """Play one game. `seed` drives the bots, and the set-up's own seed the cards.

    A bot that searches may take `steps` over each decision.
    """
    if len(bots) != len(setup.decks):
        raise ValueError(f"The set-up has {len(setup.decks)} seats, but {len(bots)} bots came.")
    table = Table.start(game, setup)
    table.budget = Budget(steps)
    rngs = seat_rngs(seed, len(bots))
    events = list(table.events) if keep_events else []
    inputs: list[Input] = []
    while game.result(table.state) is None and len(inputs) < max_inputs:
        entry = table.next_input(bots, rngs)
        if entry is None:
            break
        table.perform(entry, quiet=not keep_events)
        inputs.append(entry)
        events += table.events
    return Record(game.result(table.state), inputs, table.now - START_MS, events)
