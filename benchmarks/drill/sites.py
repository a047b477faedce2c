"""What the drill needs of a site, which has the real settings in either set-up."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, Protocol


class Fault(NamedTuple):
    name: str
    cause: Callable[[], object]
    mend: Callable[[], object]
    # Whether nobody can move until it is mended.
    stops_play: bool


class Site(Protocol):
    name: str
    data: Path
    # The tasks that were under way when a worker was killed.
    interrupted_tasks: Counter[str]

    @property
    def ports(self) -> list[int]: ...

    def faults(self) -> list[Fault]:
        """Each as often, against the others, as it should be dealt."""

    def query(self, statement: str) -> list[Any]: ...

    def greeting(self) -> str:
        """What the site prints once it is prepared, with the link that makes its admin."""

    def log(self) -> str:
        """All that the site's own processes have printed."""

    def damage(self) -> list[str]:
        """What the database's own check of its files finds."""
