from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from cards.shipped import shipped_definitions
from cards.soaking import soak_in_batches
from rules.conformance.soak import KINDS, Tally
from rules.core.bots import LEVELS, Level
from rules.core.events import counted
from rules.registry import GAMES

PROGRESS_LINES = 40


class Command(BaseCommand):
    help = "Play seeded games from random legal set-ups under the conformance checks."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", choices=GAMES)
        parser.add_argument("--games", type=int, default=2000, help="Default: %(default)s.")
        parser.add_argument("--first-seed", type=int, default=0, help="Default: %(default)s.")
        parser.add_argument("--jobs", type=int, default=1, help="Processes. Default: %(default)s.")
        parser.add_argument(
            "--depth",
            type=float,
            default=0.01,
            help="The share of positions checked in depth, from 0 to 1. Default: %(default)s.",
        )
        parser.add_argument("--level", choices=LEVELS, help="Seat this bot, not random play.")
        parser.add_argument(
            "--allow-unplayed",
            action="store_true",
            help="Pass although some cards were never played, as in any short run.",
        )

    def handle(
        self,
        *args: Any,
        game: str,
        games: int,
        first_seed: int,
        jobs: int,
        depth: float,
        level: Level | None,
        allow_unplayed: bool,
        verbosity: int,
        **options: Any,
    ) -> None:
        if games < 1 or jobs < 1:
            raise CommandError("--games and --jobs must be at least 1.")
        if not 0 <= depth <= 1:
            raise CommandError("--depth must be from 0 to 1.")
        total, reported = Tally(), 0
        seeds = range(first_seed, first_seed + games)
        with suppress(KeyboardInterrupt):
            for batch in soak_in_batches(game, seeds, depth, level, jobs):
                total.add(batch)
                if verbosity and (batch.faults or total.games - reported >= games / PROGRESS_LINES):
                    reported = total.games
                    self._show_progress(total, batch, games)
        self._show_faults(total)
        unplayed = self._show_cards(total, game)
        if total.faults:
            bot = f" --level {level}" if level else ""
            raise CommandError(
                f"{counted(len(total.faults), 'game')} failed. To play one again: "
                f"{settings.COMMAND} soak {game} --games 1 --first-seed {total.faults[0].seed} "
                f"--depth {depth}{bot}"
            )
        if total.games < games:
            raise CommandError(f"Stopped after {total.games:,} of {games:,} games.")
        if unplayed and not allow_unplayed:
            raise CommandError(f"{counted(unplayed, 'card')} never played. Try more games.")

    def _show_progress(self, total: Tally, batch: Tally, games: int) -> None:
        line = f"{total.games:,} of {games:,} games, {len(total.played)} cards played"
        found = "".join(f"\n  seed {fault.seed}: {fault.detail}" for fault in batch.faults)
        self.stderr.write(f"{line}, {len(total.faults)} failed{found}", style_func=str)

    def _show_faults(self, total: Tally) -> None:
        self.stdout.write(
            f"Games: {total.games:,}\nMoves: {total.moves:,}\n"
            f"Positions checked in depth: {total.checked_in_depth:,}\n"
            f"CPU time: {total.cpu_seconds:,.0f} s"
        )
        for kind in KINDS:
            faults = [fault for fault in total.faults if fault.kind == kind]
            self.stdout.write(f"{kind}: {len(faults)}")
            for fault in faults:
                self.stdout.write(f"  seed {fault.seed}: {fault.detail}")

    def _show_cards(self, total: Tally, game: str) -> int:
        """Returns the number of cards never played."""
        names = {key: card["name"] for key, card in shipped_definitions(game).items()}
        unplayed = sorted(name for key, name in names.items() if key not in total.played)
        self.stdout.write(f"Cards played: {len(names) - len(unplayed)} of {len(names)}")
        if unplayed:
            self.stdout.write(f"Never played: {'; '.join(unplayed)}")
        else:
            key, count = total.played.most_common()[-1]
            self.stdout.write(f"Played least: {names[key]}, in {counted(count, 'game')}")
        return len(unplayed)
