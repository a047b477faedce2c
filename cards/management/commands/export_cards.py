from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from cards.bulk import export_catalogue
from rules.registry import GAMES


class Command(BaseCommand):
    help = "Export sets and published cards as JSON, which import_cards reads."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="Default: standard output.")
        parser.add_argument("--game", choices=list(GAMES), help="Default: every game.")

    def handle(self, *args: Any, file: Path | None, game: str | None, **options: Any) -> None:
        content = export_catalogue(game)
        if file is None:
            self.stdout.write(content.decode())
            return
        try:
            file.write_bytes(content)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
