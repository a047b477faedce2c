"""What the figures depend on besides the code."""

import os
import platform
import resource
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

from benchmarks.load.duel import Failure

IN_MEMORY = {"tmpfs", "ramfs"}
SYNCS_TIMED = 50
SPARE_FILES = 500


def file_system(folder: Path) -> str:
    mounts = [m for m in psutil.disk_partitions(all=True) if folder.is_relative_to(m.mountpoint)]
    return max(reversed(mounts), key=lambda mount: len(mount.mountpoint)).fstype


def require_disk(folder: Path) -> None:
    if file_system(folder) in IN_MEMORY:
        raise Failure(
            f"{folder} is in memory, where syncing is free. Set TMPDIR to a disk's folder."
        )


def allow_sockets(count: int) -> None:
    wanted = count + SPARE_FILES
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= most < wanted:
        raise Failure(f"This needs {wanted:,} open files, and `ulimit -Hn` allows {most:,}.")
    if 0 <= allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _sync_milliseconds(folder: Path) -> float:
    waits = []
    with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
        for _ in range(SYNCS_TIMED):
            started = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file)
            waits.append(1000 * (time.perf_counter() - started))
    return median(waits)


def _processor() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.machine()


def describe(folder: Path) -> str:
    """To be called before anything is started."""
    busy = psutil.cpu_percent(0.5)
    return (
        f"{os.cpu_count()} cores of {_processor()}, {busy:.0f}% busy beforehand; "
        f"Python {platform.python_version()}; {file_system(folder)}, "
        f"where a sync takes {_sync_milliseconds(folder):.2f} ms."
    )
