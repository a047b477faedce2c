"""What a bot is given, and what it answers."""

import random
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, get_args

from rules.core.cards import DeckList, Json
from rules.core.decisions import Decision
from rules.core.events import Event

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

# The level that may search, and so take its whole budget. The others answer at once.
SEARCHING_LEVEL: Level = "hard"

# The most that a search is given on the site, where its time may run out first.
FULL_STEPS = 20_000
# Enough to exercise a search, and cheap enough for tests.
FEW_STEPS = 50


def _never() -> bool:
    return False


class Budget(NamedTuple):
    """What one decision may cost. With steps alone, a search is repeatable."""

    # Moves made in imagined games.
    steps: int = FEW_STEPS
    # A search asks this every few milliseconds, and when it is true answers with its best so far.
    out_of_time: Callable[[], bool] = _never


class Observation(NamedTuple):
    """All that a person in the seat would know, and no more."""

    seat: int
    view: Json
    decision: Decision
    # Milliseconds since the epoch.
    now: int = 0
    # The seat's own list. None in a game without decks, and in a sandbox.
    deck: DeckList | None = None
    # Every event that the seat was told, oldest first. It is fetched only for a bot that asks.
    history: Callable[[], Sequence[Event]] = tuple
    budget: Budget = Budget()


class BotMove(NamedTuple):
    choose: Sequence[str]
    # In a real-time game: how long after the cue the bot acts.
    delay_ms: int = 0


# None means "do nothing until the next cue", which only a real-time game allows.
Bot = Callable[[Observation, random.Random], BotMove | None]


def random_answer(decision: Decision, rng: random.Random) -> tuple[str, ...]:
    count = rng.randint(decision.min, decision.max)
    return tuple(option.id for option in rng.sample(decision.options, count))
