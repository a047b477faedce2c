"""Plays one seeded game under every check."""

import random
from collections import Counter
from hashlib import sha256
from itertools import chain
from typing import Any, NamedTuple

import msgspec

from rules.bots.chance import random_bot
from rules.bots.selfplay import MAX_INPUTS, seat_rngs
from rules.bots.table import Input, Table
from rules.conformance import answers, orders, secrecy, shapes, storage
from rules.conformance.bots import check_fair
from rules.conformance.failure import ConformanceFailure, Violation, require, require_same
from rules.conformance.redeal import Redealer
from rules.conformance.sight import cards_in, layout, sent_to, viewers
from rules.core.bots import Bot, Level
from rules.core.errors import IllegalMove
from rules.core.events import Event
from rules.core.game import Game, Result, Setup
from rules.core.orders import OrderBook
from rules.core.viewers import REFEREE

# Where a wrong move is legal and costs cards, random players need never finish. So in a
# real-time game the game's own bots take over after this many inputs.
RANDOM_REAL_TIME_INPUTS = 300
# When sparing, the share of games whose start, end and replay are checked, as a multiple of depth.
ENDS_PER_DEPTH = 10


class Report(NamedTuple):
    result: Result
    length: int
    checked_in_depth: int
    # How often each card was in a chosen option, by verb and key.
    chosen: Counter[tuple[str, str]]
    # The keys of the cards that the game put to use.
    played: set[str]
    # Of every event: equal digests mean equal games.
    digest: str
    # How many of the inputs came from standing orders.
    by_order: int


def check_game(
    game: Game[Any],
    seed: int,
    *,
    depth: float = 1.0,
    level: Level | None = None,
    setup: Setup | None = None,
    max_inputs: int = MAX_INPUTS,
    sparing: bool = False,
    book: OrderBook | None = None,
) -> Report:
    """Play a game to its end, or raise `ConformanceFailure`.

    `depth` is the share of positions that get the costly checks; it never changes the game.
    Play is random unless `level` names the bot for every seat. `setup` replaces the sample one.
    `sparing` is for long runs: the checks that would play the whole game again become costly ones.
    `book` holds the standing orders that the seats have given.
    """
    run = _Run(game, setup or game.sample_setup(random.Random(seed)), seed, depth, sparing)
    try:
        return run.play(level, max_inputs, book or OrderBook())
    except Exception as error:
        violation = error if isinstance(error, Violation) else Violation("crash", repr(error))
        violation.attempt = violation.attempt or run.attempt
        raise ConformanceFailure(game.key, seed, violation, run.setup, run.inputs) from error


class _Run:
    def __init__(
        self, game: Game[Any], setup: Setup, seed: int, depth: float, sparing: bool
    ) -> None:
        self.game = game
        self.setup = setup
        self.seats = len(setup.decks)
        self.depth = depth
        self.sparing = sparing
        self.player_rngs = seat_rngs(seed, self.seats)
        self.rng = random.Random(f"{seed}:checks")
        # A position is checked in depth each time this passes 1, so they are evenly spread.
        self.owed = self.rng.random()
        self.checks_ends = not sparing or self.rng.random() < ENDS_PER_DEPTH * depth
        self.redealer = Redealer(self.rng)
        self.inputs: list[Input] = []
        self.attempt: Input | None = None
        self.told: list[list[Event]] = []
        self.chosen: Counter[tuple[str, str]] = Counter()
        self.checked_in_depth = self.by_order = 0
        self.order_rng = random.Random(f"{seed}:orders")
        # The last seat to have answered in person.
        self.present: int | None = None

    def play(self, level: Level | None, max_inputs: int, book: OrderBook) -> Report:
        table = Table.start(self.game, self.setup)
        self.told.append(table.events)
        self.census = self.game.census(table.state)
        answers.check_can_move_on(table, self.seats)
        if self.checks_ends:
            shapes.check_events(table, self.seats)
            secrecy.check_start(table, self.seats)
        bots = self._bots(level)
        while (result := self.game.result(table.state)) is None:
            require(len(self.inputs) < max_inputs, "ends", "the game is still going")
            if self.game.real_time and not level and len(self.inputs) == RANDOM_REAL_TIME_INPUTS:
                bots = self._bots("normal")
            self._take_turn(table, bots, book)
        if self.checks_ends or not self.checked_in_depth:
            self._check_position(table)
        if self.checks_ends:
            storage.check_replay(table, self.setup, self.inputs, self.told)
        played = self.game.cards_played(table.state, chain.from_iterable(self.told))
        digest = sha256(msgspec.json.encode(self.told)).hexdigest()
        length, checked = len(self.inputs), self.checked_in_depth
        return Report(result, length, checked, self.chosen, played, digest, self.by_order)

    def _bots(self, level: Level | None) -> list[Bot]:
        return [self.game.bot(level) if level else random_bot for _ in range(self.seats)]

    def _next_input(self, table: Table, bots: list[Bot], book: OrderBook) -> Input:
        if ordered := table.ordered_input(book, self.present, self.order_rng):
            self.by_order += 1
            return ordered
        entry = table.next_input(bots, self.player_rngs)
        if entry is None:
            raise Violation("stuck", "no bot will move and nothing is due")
        self.present = entry.move.seat if entry.move else None
        return entry

    def _take_turn(self, table: Table, bots: list[Bot], book: OrderBook) -> None:
        in_depth, self.owed = divmod(self.owed + self.depth, 1)
        witnesses = self._check_position(table) if in_depth else []
        if witnesses and bots[0] is not random_bot:
            check_fair(table, bots, witnesses, luck=len(self.inputs))
        before = table.fork() if in_depth else None
        saved = storage.reloaded(table) if in_depth or not self.sparing else None
        check_views_last = storage.keep_views(table, self.seats) if in_depth else None
        if book.seats:
            orders.check_discreet(table, book, self.rng)
        entry = self.attempt = self._next_input(table, bots, book)
        self._perform(table, entry)
        answers.check_conserved(table, self.census)
        answers.check_can_move_on(table, self.seats)
        if saved:
            storage.check_same_outcome(table, saved, entry)
        if check_views_last:
            check_views_last()
        if before:
            shapes.check_events(table, self.seats)
            secrecy.check_move(before, entry, table, witnesses, self.seats)
            storage.check_quiet_outcome(table, before, entry)
        self.inputs.append(entry)
        self.told.append(table.events)
        self.attempt = None

    def _perform(self, table: Table, entry: Input) -> None:
        try:
            if entry.move and (decision := self.game.decision(table.state, entry.move.seat)):
                for option in decision.resolve(entry.move.choose):
                    for card in option.cards:
                        self.chosen[option.verb, card.key] += 1
            table.perform(entry)
        except IllegalMove as error:
            raise Violation("offered", f"a player's answer was refused: {error}") from error

    def _check_position(self, table: Table) -> list[secrecy.Witness]:
        self.checked_in_depth += 1
        untouched = storage.stored(table)
        sent = {viewer: sent_to(table, viewer) for viewer in (REFEREE, *viewers(self.seats))}
        shapes.check_views(sent, self.seats)
        storage.check_reloaded_view(table, sent[REFEREE])
        answers.check_answers(table, self.seats, self.rng)
        answers.check_early_timer(table)
        witnesses, truth = [], layout(sent[REFEREE]["view"])
        for viewer in viewers(self.seats):
            visible = cards_in(sent[viewer])
            twin = self.redealer.checked_twin(table, viewer, sent[viewer], visible, truth)
            witnesses.append(secrecy.Witness(viewer, visible, twin))
        detail = "looking at the state, or playing on a copy, changed it"
        require_same(untouched, storage.stored(table), "purity", detail)
        return witnesses
