"""What a server must have to itself: its port and its data folder."""

import errno
import fcntl
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError

BACKLOG = 1024


def claim_port(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"A port is a number from 0 to 65535, not {port}.")
    try:
        listener = socket.create_server((host, port), backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. Stop the program that has it, or choose "
                "another with --port N (--port 0 picks a free one)."
            ) from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    # Connections inherit this. Without it a small reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setblocking(False)
    return listener


@contextmanager
def claim_data_folder(folder: Path, url: str) -> Iterator[None]:
    """Two servers on one database would not see each other's sockets.

    The system releases the lock when the process ends, however it ends.
    """
    with (folder / "server.lock").open("a+") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            lock.seek(0)
            raise CommandError(
                f"Dueling Club is already running from {folder}, at {lock.read()}. "
                "Stop it, or set DUELING_CLUB_DATA to another folder."
            ) from None
        lock.truncate(0)
        lock.write(url)
        lock.flush()
        yield
