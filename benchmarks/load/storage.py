"""The disk that a finished duel takes: its rows, and their share of pages and indexes."""

import asyncio
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import psycopg
from psycopg import sql

from benchmarks.load.club import Club
from benchmarks.load.hall import Hall
from benchmarks.load.report import Target, progress

MOST_KILOBYTES = 150
MATCHES = "matches_match"
SQLITE_TABLES = """
    SELECT name, (
        SELECT sum(pgsize) FROM dbstat
        WHERE dbstat.name IN (SELECT name FROM sqlite_schema WHERE tbl_name = tables.name)
    ) FROM sqlite_schema AS tables WHERE type = 'table'
"""
POSTGRES_TABLES = "SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables"


class StoredTable(NamedTuple):
    # With its indexes, and the unused parts of its pages.
    disk_bytes: int
    # The length of the values in each match's rows.
    weights: Counter[str]


def _weight(row: Iterable[object]) -> int:
    return sum(len(value if isinstance(value, bytes) else str(value or "")) for value in row)


def _tables_of_matches(database: Any, sizes_query: str) -> Iterator[StoredTable]:
    """Every table that names a match, in whichever app."""
    for name, disk_bytes in database.execute(sizes_query).fetchall():
        rows = database.execute(f'SELECT * FROM "{name}"')
        columns = [column[0] for column in rows.description]
        key = "id" if name == MATCHES else "match_id"
        if key in columns:
            weights, place = Counter[str](), columns.index(key)
            for row in rows:
                weights[row[place]] += _weight(row)
            yield StoredTable(disk_bytes, weights)


def _read(database: Path | str) -> list[StoredTable]:
    if isinstance(database, Path):
        with closing(sqlite3.connect(database)) as sqlite:
            return list(_tables_of_matches(sqlite, SQLITE_TABLES))
    with psycopg.connect(database, autocommit=True) as postgres:
        # Each move leaves an old version of its match's row, whose room later moves use again.
        postgres.execute(sql.SQL("VACUUM FULL {}").format(sql.Identifier(MATCHES)))
        return list(_tables_of_matches(postgres, POSTGRES_TABLES))


def _kilobytes_by_match(database: Path | str) -> dict[str, float]:
    sizes: dict[str, float] = {}
    for table in _read(database):
        total = table.weights.total()
        for match_id, weight in table.weights.items():
            sizes[match_id] = sizes.get(match_id, 0) + table.disk_bytes * weight / total / 1000
    return sizes


async def measure(hall: Hall, club: Club, duels: int) -> Target:
    progress(f"Weighing finished duels at {club.name}")
    await hall.grow_to(min(duels, 4), aged=False)
    while len(hall.finished) < duels:
        await hall.play(1)
    by_match = await asyncio.to_thread(_kilobytes_by_match, club.database)
    sizes = sorted((by_match[duel.id], duel.moves) for duel in hall.finished)
    largest, its_moves = sizes[-1]
    typical = median(size for size, _ in sizes)
    return Target(
        "A finished duel on disk",
        club.name,
        f"median {typical:.0f} KB of {len(sizes)}; largest {largest:.0f} KB, in {its_moves} moves",
        f"under {MOST_KILOBYTES} KB",
        largest < MOST_KILOBYTES,
    )
