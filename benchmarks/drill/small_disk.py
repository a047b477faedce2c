"""A small tmpfs to fill, with no way to fill anything else. It needs Linux and root."""

import ctypes
import errno
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

DISK_BYTES = 192 * 1024 * 1024
_CHUNK = bytes(1024 * 1024)
_CLONE_NEWNS = 0x20000


class Ballast:
    """An open file with no name, which stays on its disk whatever is mounted or unmounted."""

    def __init__(self, file: IO[bytes]) -> None:
        disk = os.fstatvfs(file.fileno())
        if not 0 < disk.f_blocks * disk.f_frsize <= DISK_BYTES:
            raise RuntimeError("That is not the drill's small disk, so it will not be filled.")
        self._file = file

    def fill(self) -> None:
        try:
            while self._file.tell() <= DISK_BYTES:
                self._file.write(_CHUNK)
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
        else:
            raise RuntimeError("The disk took more than it should hold.")

    def drop(self) -> None:
        self._file.seek(0)
        self._file.truncate()


@contextmanager
def ballast_on(mount: Path) -> Iterator[Ballast]:
    if not mount.is_mount():
        raise RuntimeError(f"Nothing is mounted on {mount}, so it will not be filled.")
    with TemporaryFile(dir=mount, buffering=0) as file:
        yield Ballast(file)


def keep_mounts_private() -> None:
    """Call it before any thread starts. A mount then ends with the drill, even after kill -9."""
    if ctypes.CDLL(None, use_errno=True).unshare(_CLONE_NEWNS):
        why = os.strerror(ctypes.get_errno())
        raise SystemExit(f"The drill cannot mount a disk of its own ({why}). It needs root.")
    subprocess.run(["mount", "--make-rprivate", "/"], check=True)


@contextmanager
def small_disk(folder: Path) -> Iterator[Path]:
    folder.mkdir()
    options = f"size={DISK_BYTES},mode=755"
    subprocess.run(["mount", "-t", "tmpfs", "-o", options, "tmpfs", folder], check=True)
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)
