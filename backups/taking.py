"""Takes a backup. The site may be running."""

import os
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from backups import archive, files, postgres, schema, sqlite
from cards.models import Card, Pin


def sqlite_file() -> Path | None:
    """The site's database, unless that is PostgreSQL."""
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def has_rows(table: str) -> bool:
    path = sqlite_file()
    return sqlite.has_rows(path, table) if path else postgres.has_rows(table)


def _add_art(writer: archive.Writer) -> None:
    for path in sorted((settings.DATA_DIR / archive.ART).glob("*")):
        name = f"{archive.ART}/{path.name}"
        if archive.KNOWN_NAME.fullmatch(name) and name not in writer.files:
            with suppress(FileNotFoundError), path.open("rb") as picture:
                writer.add(name, picture)


def _art_in_use(database: Path) -> set[str]:
    with sqlite.opened(database) as copy:
        if Pin._meta.db_table not in copy.introspection.table_names():
            return set()
        used = (model.objects.using(copy.alias).exclude(art="") for model in (Card, Pin))
        names = {name for each in used for name in each.values_list("art", flat=True).distinct()}
    return {f"{archive.ART}/{name}" for name in names}


def _write(draft: Path) -> list[str]:
    database = draft.with_name(archive.DATABASE)
    with files.create_private(draft) as target, (writer := archive.Writer(target)).zip:
        # Both before and after the snapshot, since an admin may replace a picture meanwhile.
        _add_art(writer)
        taken_at = timezone.now()
        if source := sqlite_file():
            sqlite.snapshot(source, database)
        else:
            postgres.snapshot(database)
        _add_art(writer)
        sqlite.check(database)
        with sqlite.opened(database) as copy:
            # The manifest would name a release that cannot restore it.
            schema.require_known(schema.applied_to(copy), "The database")
        missing = _art_in_use(database) - writer.files.keys()
        with database.open("rb") as content:
            writer.add(archive.DATABASE, content)
        writer.add(archive.SECRET_KEY, BytesIO(settings.SECRET_KEY.encode()))
        writer.add_manifest(taken_at)
    return sorted(missing)


def take_backup(path: Path) -> list[str]:
    """Returns the pictures that cards use and the data folder lacks."""
    taken = CommandError(f"{path} already exists. Give the name of a new file.")
    if os.path.lexists(path):
        raise taken
    if not path.parent.is_dir():
        raise CommandError(f"There is no folder {path.parent}.")
    if not has_rows("django_migrations"):
        place = settings.DATA_DIR if sqlite_file() else "the database that DATABASE_URL names"
        raise CommandError(
            f"There is no site in {place}. "
            "Set DUELING_CLUB_DATA and DATABASE_URL as they are for the running site."
        )
    # Beside the file, so that a backup to another disk takes no room on the site's.
    with TemporaryDirectory(prefix=".unfinished-backup-", dir=path.parent) as scratch:
        draft = Path(scratch) / "draft.zip"
        missing = _write(draft)
        try:
            files.publish(draft, path)
        except FileExistsError:
            raise taken from None
    return missing
