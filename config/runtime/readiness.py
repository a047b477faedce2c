"""What a process checks before it starts, so that a mistake is one line and not a traceback."""

import sys

from django.conf import settings
from django.core.cache import cache
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.crypto import salted_hmac

from backups import site_lock

# What `serve` calls itself in PostgreSQL's list of connections, without Redis and with it.
ALONE, WHOLE = "serve", "serve with Redis"
ROLES = (ALONE, WHOLE, "web", "worker", "beat")
KEY_MARK_KEY = "secret-key-mark"
KEY_MARK_SECONDS = 5


def _first_line(error: Exception) -> str:
    return " ".join(str(error).partition("\n")[0].split()).rstrip(".")


def require_both_servers(command: str) -> None:
    if not settings.REDIS_URL:
        raise CommandError(
            f"`{command}` is one part of a site, and needs DATABASE_URL and REDIS_URL to reach "
            f"the others. `{settings.COMMAND} serve` runs a whole site without them."
        )


def require_database() -> None:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        where = "DATABASE_URL" if settings.DATABASE_URL else connection.settings_dict["NAME"]
        raise CommandError(f"Cannot use the database at {where}: {_first_line(error)}.") from None


def require_redis() -> None:
    if not settings.REDIS_URL:
        return
    from redis import RedisError

    from config.redis_link import link_to

    try:
        link_to(settings.REDIS_URL).probe()
    except RedisError as error:
        raise CommandError(f"Cannot use Redis at REDIS_URL: {_first_line(error)}.") from None


def require_prepared() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise CommandError(
            f"The database is not ready for this release. Run `{settings.COMMAND} prepare` first."
        )


def _key_mark() -> str:
    return salted_hmac(KEY_MARK_KEY, "", algorithm="sha256").hexdigest()


def note_secret_key() -> None:
    cache.set(KEY_MARK_KEY, _key_mark(), KEY_MARK_SECONDS)


def require_same_secret_key() -> None:
    """With another key it would sign out whoever it served, and a guest cannot sign in again."""
    if cache.get(KEY_MARK_KEY, _key_mark()) != _key_mark():
        raise CommandError(
            "A web process of this site is running with another secret key. Give every machine "
            "the same DUELING_CLUB_SECRET_KEY, or the same DUELING_CLUB_DATA folder."
        )


def _running() -> list[str]:
    """The site's processes, this one among them, as PostgreSQL knows them."""
    if connection.vendor != "postgresql":
        return []
    from backups import database_lock

    with connection.cursor() as cursor:
        cursor.execute(database_lock.HOLDERS, database_lock.KEY)
        return [name for (name,) in cursor if name.partition(" (")[0] in ROLES]


def has_company() -> bool:
    return len(_running()) > 1


def _require_fit_company() -> None:
    """A server without Redis would not hear of the moves that other processes make."""
    running = _running()
    if len(running) > 1 and any(name.startswith(f"{ALONE} (") for name in running):
        raise CommandError(
            "Dueling Club is already running on this database, and several processes need "
            f"the same REDIS_URL. With this one, they are: {', '.join(running)}."
        )


def join_site(role: str) -> None:
    require_database()
    require_redis()
    site_lock.join(role)
    _require_fit_company()
    require_same_secret_key()


def join_as_part(role: str) -> None:
    require_both_servers(role)
    join_site(role)
    require_prepared()
    connection.close()


def join_from_stock_command(role: str) -> None:
    """Daphne's and Celery's own commands would log anything milder than an exit, and carry on."""
    try:
        join_as_part(role)
    except CommandError as error:
        sys.exit(str(error))
