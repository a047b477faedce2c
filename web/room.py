"""Whether the database has room again, once a write has found its disk full."""

import os
from pathlib import Path
from tempfile import TemporaryFile

from django.core.cache import cache
from django.db import connection, transaction

from web.outages import DATABASE_FULL_KEY, unless_out

# Far more than a move, so that the site is not called well with room for only one.
TRIAL_BYTES = 1024 * 1024
ROW_BYTES = 1024


def database_is_full() -> bool:
    """It costs one look at the cache, unless a write has failed and no trial has since passed.

    The heartbeat cannot tell: it overwrites a row, which works on a full disk.
    """
    if not cache.get(DATABASE_FULL_KEY):
        return False
    with unless_out():
        _try_to_grow()
        cache.delete(DATABASE_FULL_KEY)
        return False
    return True


def _try_to_grow() -> None:
    if connection.vendor == "sqlite":
        # It would keep the trial below in memory.
        with TemporaryFile(dir=Path(connection.settings_dict["NAME"]).parent) as trial:
            trial.write(os.urandom(TRIAL_BYTES))
            trial.flush()
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("CREATE TABLE room_trial (filling text)")
        cursor.execute(
            "WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted "
            "WHERE n < %s) INSERT INTO room_trial SELECT %s FROM counted",
            [TRIAL_BYTES // ROW_BYTES, "x" * ROW_BYTES],
        )
        transaction.set_rollback(True)
