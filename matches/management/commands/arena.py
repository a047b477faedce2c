import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from statistics import fmean
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from cards.shipped import shipped_game
from decks.shipped import shipped_decks, shipped_pairs
from matches.processes.bouts import PLAYERS, Outcome, play_bout
from matches.processes.pool import JobFailed, Priority, ProcessPool
from rules.bots.arena import GAMES_A_SETUP, Bout, Score, bouts, paired_setups, sample_setups
from rules.core.bots import FULL_STEPS
from rules.core.game import Game, Setup
from rules.registry import GAMES

PAIRINGS = (("normal", "random"), ("normal", "easy"), ("hard", "normal"))
SAMPLED = "sampled"
DEFAULT_STEPS = 1000
MOST_GAMES = 100_000
MOST_JOBS = 64
MOST_STEPS = 10_000_000
# Where progress goes to a file, and so cannot be overwritten.
SECONDS_BETWEEN_LINES = 10


def _pairing(text: str) -> tuple[str, str]:
    bot, _, rival = text.partition(":")
    if not {bot, rival} <= set(PLAYERS):
        raise ArgumentTypeError(f"“{text}” is not two of {', '.join(PLAYERS)}, as in hard:normal.")
    return bot, rival


def _up_to(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and 1 <= int(text) <= most):
            raise ArgumentTypeError(f"“{text}” is not a whole number from 1 to {most:,}.")
        return int(text)

    return read


def _setups(game: Game[Any], decks: Sequence[str], seed: int) -> Iterator[Setup]:
    if not game.uses_decks and decks:
        raise CommandError(f"{game.title} has no decks to choose from.")
    if not game.uses_decks or list(decks) == [SAMPLED]:
        return sample_setups(game, seed)
    known = [key for key, deck in shipped_decks().items() if deck.game == game.key]
    if unknown := [key for key in decks if key not in known]:
        raise CommandError(
            f"There is no deck “{unknown[0]}”. Give {SAMPLED} alone, or any of: {', '.join(known)}."
        )
    return paired_setups(shipped_pairs(game.key, decks), seed)


def _score(outcomes: Sequence[Outcome]) -> Score:
    return Score(sum(outcome.won is True for outcome in outcomes), len(outcomes))


class Command(BaseCommand):
    help = "Play bots against each other, with seats and decks swapped, and print their win rates."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "pairings",
            nargs="*",
            type=_pairing,
            default=PAIRINGS,
            metavar="BOT:RIVAL",
            help=f"Each of {', '.join(PLAYERS)}. Default: {' '.join(map(':'.join, PAIRINGS))}.",
        )
        parser.add_argument(
            "--game", choices=GAMES, default=next(iter(GAMES)), help="Default: %(default)s."
        )
        parser.add_argument(
            "--games",
            type=_up_to(MOST_GAMES),
            default=200,
            help=f"For each pairing, rounded up to a multiple of {GAMES_A_SETUP}. Default: 200.",
        )
        parser.add_argument(
            "--decks",
            nargs="+",
            default=(),
            metavar="ID",
            help=f"Shipped decks, or `{SAMPLED}` for random legal ones. Default: all that ship.",
        )
        parser.add_argument("--seed", type=int, default=0, help="Default: %(default)s.")
        parser.add_argument(
            "--steps",
            type=_up_to(MOST_STEPS),
            default=DEFAULT_STEPS,
            help=f"For a search. Default: %(default)s; the site allows up to {FULL_STEPS}.",
        )
        parser.add_argument(
            "--jobs", type=_up_to(MOST_JOBS), default=1, help="Processes. Default: %(default)s."
        )

    def handle(
        self,
        *args: Any,
        pairings: Sequence[tuple[str, str]],
        games: int,
        seed: int,
        steps: int,
        jobs: int,
        **options: Any,
    ) -> None:
        game = shipped_game(options["game"])
        games += -games % GAMES_A_SETUP
        schedule = list(islice(bouts(_setups(game, options["decks"], seed)), games))
        self.stdout.write(f"{game.title}, seed {seed}, {steps:,} steps a search, 95% intervals")
        self._shows_progress, self._shown_at = options["verbosity"] > 0, 0.0
        pool = ProcessPool(jobs, Priority.NORMAL)

        def play(pairing: tuple[str, str], bout: Bout) -> Outcome:
            try:
                return pool.call(play_bout, game, pairing, bout, steps)
            except JobFailed as error:
                raise CommandError(f"The game dealt as {bout.setup.seed} failed. {error}") from None

        threads = ThreadPoolExecutor(jobs)
        try:
            for pairing in pairings:
                self._follow(pairing, threads.map(play, [pairing] * games, schedule), games)
        finally:
            pool.close()
            threads.shutdown(cancel_futures=True)

    def _follow(self, pairing: tuple[str, str], results: Iterator[Outcome], games: int) -> None:
        title = " beats ".join(pairing)
        outcomes: list[Outcome] = []
        try:
            for outcome in results:
                outcomes.append(outcome)
                self._show_progress(title, outcomes, games)
        except KeyboardInterrupt:
            raise CommandError(f"Stopped after {len(outcomes):,} of {games:,} games.") from None
        finally:
            if self.stderr.isatty():
                self.stderr.write("\r\x1b[K", style_func=str, ending="")
            if outcomes:
                self._report(title, outcomes)

    def _show_progress(self, title: str, outcomes: Sequence[Outcome], games: int) -> None:
        live = self.stderr.isatty()
        due = live or time.monotonic() - self._shown_at >= SECONDS_BETWEEN_LINES
        if self._shows_progress and due:
            self._shown_at = time.monotonic()
            line = f"{title}: {len(outcomes):,} of {games:,} games, {_score(outcomes).rate:.0%}"
            self.stderr.write(line, style_func=str, ending="\x1b[K\r" if live else "\n")

    def _report(self, title: str, outcomes: Sequence[Outcome]) -> None:
        undecided = sum(outcome.won is None for outcome in outcomes)
        decisions = [seconds for outcome in outcomes for seconds in outcome.decisions] or [0]
        self.stdout.write(
            f"{title}: {_score(outcomes)}, {undecided} drawn or unfinished\n"
            f"  CPU: {fmean(outcome.cpu_seconds for outcome in outcomes) * 1000:,.0f} ms a game, "
            f"{fmean(decisions) * 1000:,.1f} ms a decision, longest {max(decisions) * 1000:,.0f} ms"
        )
        self.stdout.flush()
