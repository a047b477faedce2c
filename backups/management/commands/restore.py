import os
from datetime import UTC
from pathlib import Path
from typing import Any

from django.core.cache import cache
from django.core.management import BaseCommand, CommandParser

from backups.failures import explained
from backups.restoring import restore_backup
from web.outages import unless_out

KEY_VARIABLE = "DUELING_CLUB_SECRET_KEY"


class Command(BaseCommand):
    help = "Brings a site back from a backup of either database. The site must be stopped."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="A file that `backup` made.")
        parser.add_argument(
            "--replace",
            action="store_true",
            help="Replace a site that has data, after backing it up.",
        )

    def handle(self, *args: Any, file: Path, replace: bool, verbosity: int, **options: Any) -> None:
        with explained(f"Cannot restore {file}"):
            manifest, key = restore_backup(file, replace=replace, report=self.stdout.write)
        # Such as a hint for a position that the match will now not reach.
        with unless_out():
            cache.clear()
        if os.environ.get(KEY_VARIABLE, "").strip() not in ("", key):
            self.stderr.write(
                f"{KEY_VARIABLE} is not this backup's key. Before you start the site, set it to "
                "the content of secret-key in the data folder, or every browser is signed out and "
                "guests lose their matches."
            )
        if verbosity:
            taken_at = manifest.taken_at.astimezone(UTC)
            self.stdout.write(
                f"Restored the site as it was at {taken_at:%Y-%m-%d %H:%M:%S} "
                f"UTC, from release {manifest.release}. You can start it now."
            )
