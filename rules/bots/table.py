"""One game in memory, with a simulated clock in place of the server's."""

import random
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

import msgspec

from rules.bots.chance import random_bot
from rules.core.bots import Bot, Budget, Observation
from rules.core.cards import DeckList
from rules.core.decisions import Move
from rules.core.events import Event, Step, witnessed
from rules.core.game import Game, Setup
from rules.core.orders import OrderBook
from rules.core.viewers import Viewer

# Any fixed moment will do, but not 0, which would hide a time mistaken for a duration.
START_MS = 1_800_000_000_000


class Input(msgspec.Struct, frozen=True):
    """A move at a time or, without a move, the passing of time."""

    now: int
    move: Move | None = None


class Table:
    def __init__(self, game: Game[Any], state: Any, now: int = START_MS, version: int = 0) -> None:
        self.game = game
        self.state = state
        self.now = now
        self.version = version
        # What the latest change told.
        self.events: list[Event] = []
        self.decks: Sequence[DeckList | None] = ()
        self.budget = Budget()
        self._told: list[Event] = []
        # Where quiet play began, and its inputs: enough to tell its events if a bot asks.
        self._untold: tuple[Table, list[Input]] | None = None
        self._history_wanted = False
        # As on the server, a bot plans once for each cue. None is a plan to do nothing more.
        self._cue: int | None = None
        self._plans: dict[int, Input | None] = {}

    @classmethod
    def start(cls, game: Game[Any], setup: Setup, inputs: Iterable[Input] = ()) -> "Table":
        """A new game, played on through `inputs`."""
        step = Step(START_MS)
        table = cls(game, game.start(setup, step))
        table.events, table._told, table.decks = step.events, list(step.events), setup.decks
        for entry in inputs:
            table.perform(entry)
        return table

    def with_state(self, state: Any) -> "Table":
        """A table with the same past, decks and budget."""
        table = Table(self.game, state, self.now, self.version)
        table.decks, table.budget, table._told = self.decks, self.budget, list(self._all_told())
        return table

    def fork(self) -> "Table":
        return self.with_state(self.game.copy(self.state))

    def perform(self, entry: Input, *, quiet: bool = False) -> None:
        quiet = quiet and not self._history_wanted
        if quiet and self._untold is None:
            self._untold = Table(self.game, self.game.copy(self.state), self.now, self.version), []
        step = Step(entry.now, self.version + 1, quiet=quiet)
        if entry.move is None:
            self.game.advance(self.state, step)
        else:
            self.game.apply(self.state, entry.move, step)
            self._plans[entry.move.seat] = None
        self.now, self.version, self.events = step.now, step.version, step.events
        if self._untold:
            self._untold[1].append(entry)
        else:
            self._told += step.events

    def history(self, seat: int) -> list[Event]:
        """Once a bot has asked, play is no longer quiet, since it will ask again."""
        self._history_wanted = True
        return witnessed(Viewer(seat), self._all_told())

    def _all_told(self) -> list[Event]:
        if self._untold:
            (earlier, inputs), self._untold = self._untold, None
            for entry in inputs:
                earlier.perform(entry)
            self._told += earlier._told
        return self._told

    def observe(self, seat: int, *, with_view: bool = True) -> Observation | None:
        decision = self.game.decision(self.state, seat)
        if decision is None:
            return None
        view = self.game.view(self.state, Viewer(seat)) if with_view else {}
        deck = self.decks[seat] if self.decks else None
        history = partial(self.history, seat)
        return Observation(seat, view, decision, self.now, deck, history, self.budget)

    def answer(self, seat: int, choose: Sequence[str], delay_ms: int = 0) -> Input:
        """The input of a seat that is looking at the table as it is now."""
        if not self.game.real_time:
            return Input(self.now, Move(seat, tuple(choose)))
        return Input(self.now + delay_ms, Move(seat, tuple(choose), self.version, delay_ms))

    def ordered_input(
        self, book: OrderBook, present: int | None, rng: random.Random
    ) -> Input | None:
        """The answer of a standing order, if one applies. `present` is the last seat asked."""
        book.drop_spent(self.game, self.state, Step(quiet=True))
        given = book.answer(self.game, self.state, present, rng)
        return given and Input(self.now, Move(given.decision.seat, given.choose, by_bot=True))

    def next_input(self, bots: Sequence[Bot], rngs: Sequence[random.Random]) -> Input | None:
        """Whatever comes first: a timer or a bot's move. None if nothing ever would."""
        due = self.game.due(self.state)
        candidates = [] if due is None else [Input(max(due, self.now))]
        # In a game that names no cues, every version is one.
        cue = self.game.cue(self.state) or self.version
        if cue != self._cue:
            self._cue, self._plans = cue, {}
        for seat in self.game.waiting_on(self.state):
            if seat not in self._plans:
                self._plans[seat] = self._plan(seat, bots[seat], rngs[seat])
            if plan := self._plans[seat]:
                candidates.append(plan)
        return min(candidates, key=lambda entry: entry.now, default=None)

    def _plan(self, seat: int, bot: Bot, rng: random.Random) -> Input | None:
        # A view costs more than a move, and random play never reads it.
        observation = self.observe(seat, with_view=bot is not random_bot)
        move = bot(observation, rng) if observation else None
        return self.answer(seat, move.choose, move.delay_ms) if move else None
