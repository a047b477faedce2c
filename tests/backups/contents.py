import json
import sqlite3
from contextlib import closing, suppress
from zipfile import ZipFile


def _comparable(value):
    """PostgreSQL keeps JSON's meaning, and not the order of its keys."""
    if isinstance(value, str) and value.startswith(("{", "[")):
        with suppress(ValueError):
            return json.dumps(json.loads(value), sort_keys=True)
    return value


def rows_in(backup):
    """By table, read with none of the site's own code."""
    with ZipFile(backup) as archive:
        path = archive.extract("club.sqlite3", backup.with_suffix(""))
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = sqlite3.Row
        tables = database.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table' "
            "AND name NOT IN ('django_migrations', 'sqlite_sequence')"
        ).fetchall()
        return {
            name: [
                {column: _comparable(value) for column, value in dict(row).items()}
                for row in database.execute(f'SELECT * FROM "{name}" ORDER BY 1, 2')
            ]
            for (name,) in tables
        }
