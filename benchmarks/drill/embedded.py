"""The site in one process on SQLite, and the ways to break it."""

import random
import sqlite3
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any, Self

from benchmarks.drill.sites import Fault
from tests.server import Server

# The first half of a start only imports code.
START_SHARE = (0.5, 1.0)


class Embedded:
    name = "embedded"

    def __init__(self, folder: Path, env: dict[str, str], disk: Path | None = None) -> None:
        self.data = (disk or folder) / "data"
        real = {"DJANGO_SETTINGS_MODULE": "config.settings", "DUELING_CLUB_DATA": str(self.data)}
        self._server = Server(folder, env=real | env)
        self._earlier_log = ""
        self._seconds_to_start = 0.0
        self.interrupted_tasks: Counter[str] = Counter()

    def __enter__(self) -> Self:
        self._server.__enter__()
        return self

    def __exit__(self, *error: object) -> None:
        self._server.__exit__(*error)

    @property
    def ports(self) -> list[int]:
        return [self._server.port]

    def faults(self) -> list[Fault]:
        once = Fault("The server", self._kill, self._start, True)
        twice = Fault("The server, and again as it starts", self._kill, self._start_twice, True)
        return [once, once, once, once, twice]

    def _kill(self) -> None:
        self._server.kill()

    def _start(self) -> None:
        self._earlier_log += self._server.output
        began = time.monotonic()
        self._server.start()
        self._seconds_to_start = time.monotonic() - began

    def _start_twice(self) -> None:
        self._earlier_log += self._server.output
        self._server.launch()
        time.sleep(self._seconds_to_start * random.uniform(*START_SHARE))
        self._server.kill()
        self._start()

    def query(self, statement: str) -> list[Any]:
        with closing(sqlite3.connect(f"file:{self.data}/club.sqlite3?mode=ro", uri=True)) as db:
            return db.execute(statement).fetchall()

    def greeting(self) -> str:
        return str(self._server.output)

    def log(self) -> str:
        return str(self._earlier_log + self._server.output)

    def damage(self) -> list[str]:
        found = self.query("PRAGMA integrity_check") + self.query("PRAGMA foreign_key_check")
        return [str(row) for row in found if row != ("ok",)]
