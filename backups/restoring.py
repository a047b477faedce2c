"""Restores a backup. All that can fail is done on a copy, before the site is touched."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from django.conf import settings
from django.core.cache import cache
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.utils import timezone
from redis import Redis, RedisError

from accounts.models import User
from backups import archive, files, postgres, schema, secret_key, site_lock, sqlite
from backups.taking import has_rows, sqlite_file, take_backup
from matches.models import Match

# Both are in the data folder.
SCRATCH = "restoring"
REPLACED = "replaced"
REDIS_SECONDS = 5

Report = Callable[[str], None]


@contextmanager
def _scratch() -> Iterator[Path]:
    """On the site's own disk, so that putting a file in place is only renaming it."""
    folder = settings.DATA_DIR / SCRATCH
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _has_data() -> bool:
    try:
        return any(has_rows(model._meta.db_table) for model in (User, Match))
    except sqlite.Damaged:
        return True


def _bring_up_to_date(database: Path, backup: Path) -> None:
    try:
        sqlite.check(database)
    except sqlite.Damaged as error:
        raise archive.damaged(backup, error) from None
    with sqlite.opened(database) as copy:
        applied = schema.applied_to(copy)
    if not applied:
        raise archive.damaged(backup, "its database holds no site")
    schema.require_known(applied, str(backup))
    sqlite.migrate(database)
    with sqlite.opened(database) as copy:
        for model in schema.models_after():
            try:
                list(model._base_manager.using(copy.alias).order_by().values_list()[:1])
            except DatabaseError as error:
                raise archive.damaged(backup, f"its database has {error}") from None


def _new_folder_for_replaced() -> Path:
    parent = settings.DATA_DIR / REPLACED
    parent.mkdir(mode=0o700, exist_ok=True)
    files.hand_over(parent, settings.DATA_DIR)
    folder = Path(mkdtemp(prefix=f"{timezone.now():%Y-%m-%d-%H%M%S}-", dir=parent))
    files.hand_over(folder, settings.DATA_DIR)
    return folder


def _keep_copies(paths: list[Path], folder: Path) -> None:
    for path in paths:
        if path.exists():
            files.sync(Path(shutil.copy(path, folder)))
    files.sync(folder)


def _keep_what_is_replaced(report: Report) -> None:
    folder = _new_folder_for_replaced()
    try:
        try:
            take_backup(folder / "backup.zip")
            report(f"The site as it was is kept in {folder / 'backup.zip'}")
        except (sqlite.Damaged, schema.UnknownMigration):
            if not (database := sqlite_file()):
                raise
            _keep_copies([*sqlite.with_journals(database), secret_key.path()], folder)
            report(f"This release cannot read the present database. It is kept in {folder}")
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    for kept in folder.iterdir():
        files.hand_over(kept, settings.DATA_DIR)
    files.sync(folder.parent)


def _keep_key_of_sqlite_site(new_key: str, report: Report) -> None:
    """Its database stays in the folder when another site is restored into PostgreSQL."""
    differs = secret_key.in_file() not in ("", new_key)
    if differs and (settings.DATA_DIR / archive.DATABASE).exists():
        _keep_copies([secret_key.path()], folder := _new_folder_for_replaced())
        report(f"The secret key of the SQLite site in this data folder is kept in {folder}")


@contextmanager
def _art_added(unpacked: Path) -> Iterator[None]:
    """A picture is named by its content, so the site's own are never in the way."""
    folder = settings.DATA_DIR / archive.ART
    added = []
    try:
        for picture in list(unpacked.iterdir()):
            folder.mkdir(exist_ok=True)
            if not (folder / picture.name).exists():
                added.append(folder / picture.name)
            # It may be a mount that several machines share.
            draft = Path(shutil.move(picture, folder / f"{picture.name}.part"))
            files.hand_over(draft, settings.DATA_DIR)
            files.sync(draft)
            draft.replace(folder / picture.name)
        if folder.exists():
            files.hand_over(folder, settings.DATA_DIR)
            files.sync(folder)
        yield
    except CommandError:
        # After any other failure, the new database may be in place and need them.
        for picture in added:
            picture.unlink(missing_ok=True)
        raise


def _put_in_place(scratch: Path) -> None:
    database, key = scratch / archive.DATABASE, scratch / archive.SECRET_KEY
    for path in (database, key):
        files.hand_over(path, settings.DATA_DIR)
        files.sync(path)
    with _art_added(scratch / archive.ART):
        if present := sqlite_file():
            sqlite.replace(present, database)
        else:
            postgres.load(database)
    key.replace(secret_key.path())
    files.sync(settings.DATA_DIR)


def _forget_cached(report: Report) -> None:
    """Such as a hint for a position that its match will now never reach.

    `cache.clear` would empty all of Redis's database. Queued tasks may stay: each asks the
    site's database what is owed.
    """
    if not settings.REDIS_URL:
        return
    try:
        with Redis.from_url(settings.REDIS_URL, socket_timeout=REDIS_SECONDS) as redis:
            for key in redis.scan_iter(cache.make_key("*"), count=1000):
                redis.delete(key)
    except RedisError:
        report("Redis is not answering, so any hints that it holds were not cleared.")


def _require_fit_to_replace() -> None:
    if present := sqlite_file():
        connection.close()
        if present.exists():
            with suppress(sqlite.Damaged):
                sqlite.make_self_contained(present)
        return
    try:
        schema.require_known(postgres.applied(), "The database that DATABASE_URL names")
    except schema.UnknownMigration as error:
        raise CommandError(f"{error} Restore into a new, empty database.") from None


def restore_backup(path: Path, *, replace: bool, report: Report) -> archive.Manifest:
    with closing(archive.Reader(path)) as backup, site_lock.exclusive():
        has_data = _has_data()
        if has_data and not replace:
            raise CommandError(
                "This site already has data. To replace it, add --replace; a backup of it is "
                f"then kept in {settings.DATA_DIR / REPLACED}."
            )
        with _scratch() as scratch:
            backup.unpack(scratch)
            key = (scratch / archive.SECRET_KEY).read_text(errors="replace").strip()
            if not key:
                raise archive.damaged(path, "its secret key is empty")
            _bring_up_to_date(scratch / archive.DATABASE, path)
            _require_fit_to_replace()
            if has_data:
                _keep_what_is_replaced(report)
            if not sqlite_file():
                _keep_key_of_sqlite_site(key, report)
            _put_in_place(scratch)
        _forget_cached(report)
        return backup.manifest
