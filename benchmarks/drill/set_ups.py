"""What the drills share in starting a site."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.drill.embedded import Embedded
from benchmarks.drill.scaled import Scaled

SET_UPS: dict[str, type[Embedded | Scaled]] = {"embedded": Embedded, "scaled": Scaled}
UNTHROTTLED = {"DUELING_CLUB_THROTTLE": "off"}


@contextmanager
def scratch_folder() -> Iterator[Path]:
    # So that SIGTERM too ends the drill's processes and removes its files.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with TemporaryDirectory(prefix="drill-") as name:
        # PostgreSQL may run as another user.
        Path(name).chmod(0o711)
        yield Path(name)
