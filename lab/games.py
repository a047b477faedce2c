"""Plays a playtest's games. It runs in a worker process, so it imports nothing of Django."""

import traceback
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from lab.tally import Outcome, opponent_of
from lab.watching import Watcher
from rules.bots.selfplay import MAX_INPUTS, seat_rngs
from rules.bots.table import Table
from rules.core.bots import Level
from rules.core.cards import DeckList
from rules.core.events import Step
from rules.core.randomness import Rng
from rules.hptcg import dealing
from rules.hptcg.game import HarryPotterTcg

LEVEL: Level = "normal"


class Trial(NamedTuple):
    seed: str
    # The version under test, then the baseline if there is one.
    versions: Sequence[DeckList]
    opponents: Sequence[DeckList]


def play_deals(game: HarryPotterTcg, trial: Trial, deals: range) -> list[list[Outcome]]:
    """For each deal, each version's game. The same deal always goes the same way."""
    versions = list(zip(trial.versions, line_up(trial.versions), strict=True))
    played = []
    for deal in deals:
        opponent = trial.opponents[opponent_of(deal, len(trial.opponents))]
        seed = f"{trial.seed}:{deal}"
        played.append([_attempt(game, (deck, opponent), pile, seed) for deck, pile in versions])
    return played


def line_up(versions: Sequence[DeckList]) -> list[list[str]]:
    """Each version's cards, with those that all share first and in the same places.

    One shuffle then puts a new card just where the card that it replaced would have been, so two
    games differ only from the moment that it matters.
    """
    counts = [Counter(version.cards) for version in versions]
    shared = counts[0]
    for count in counts[1:]:
        shared = shared & count
    return [sorted(shared.elements()) + sorted((count - shared).elements()) for count in counts]


def start(game: HarryPotterTcg, decks: Sequence[DeckList], pile: list[str], seed: str) -> Table:
    """The usual deal, but for the first deck, which is shuffled from the order of `pile`."""
    state = dealing.deal(game.cards, decks, seed)
    state.keys[1 : state.split] = Rng(f"{seed}:pile").shuffled(pile)
    table = Table(game, game.begin(state, Step(quiet=True)))
    table.decks = decks
    return table


def _attempt(
    game: HarryPotterTcg, decks: Sequence[DeckList], pile: list[str], seed: str
) -> Outcome:
    try:
        return _play(game, start(game, decks, pile, seed), seed)
    except Exception:
        return Outcome("failed", fault=traceback.format_exc())


def _play(game: HarryPotterTcg, table: Table, seed: str) -> Outcome:
    watcher = Watcher(game, table.state)
    bots, rngs = [game.bot(LEVEL)] * 2, seat_rngs(seed, 2)
    for _ in range(MAX_INPUTS):
        if result := game.result(table.state):
            return watcher.outcome(result)
        entry = table.next_input(bots, rngs)
        if entry is None or entry.move is None:
            return Outcome("failed", fault="Nobody had a move.")
        watcher.before(entry.move)
        table.perform(entry, quiet=True)
    return Outcome("failed", fault=f"The game had not ended after {MAX_INPUTS:,} moves.")
