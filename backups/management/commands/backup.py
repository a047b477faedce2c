from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.template.defaultfilters import filesizeformat

from backups import site_lock
from backups.failures import explained
from backups.taking import take_backup


class Command(BaseCommand):
    help = "Saves the database, the secret key and the art to one file. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="A new file, such as club.zip.")

    def handle(self, *args: Any, file: Path, verbosity: int, **options: Any) -> None:
        with explained(f"Cannot back up to {file}"), site_lock.shared("backup"):
            missing = take_backup(file)
        if missing:
            self.stderr.write(
                f"The backup lacks {len(missing)} of the pictures that cards use, such as "
                f"{missing[0]}. Is {settings.DATA_DIR} the site's data folder?"
            )
        if verbosity:
            size = filesizeformat(file.stat().st_size).replace("\xa0", " ")
            self.stdout.write(f"Saved {file} ({size}). Keep it private: it holds the site's key.")
