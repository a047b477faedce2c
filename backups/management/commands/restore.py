from datetime import UTC
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from backups import secret_key
from backups.failures import explained
from backups.restoring import restore_backup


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
            manifest = restore_backup(file, replace=replace, report=self.stdout.write)
        if secret_key.in_environment() not in ("", secret_key.in_file()):
            self.stderr.write(
                f"{secret_key.VARIABLE} is not this backup's key. Before you start the site, set "
                f"it to the content of {secret_key.path()}, or every browser is signed out and "
                "guests lose their matches."
            )
        if verbosity:
            taken_at = manifest.taken_at.astimezone(UTC)
            self.stdout.write(
                f"Restored the site as it was at {taken_at:%Y-%m-%d %H:%M:%S} "
                f"UTC, from release {manifest.release}. You can start it now."
            )
