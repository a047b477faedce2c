"""The folder that holds a site's database and secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot use {folder} as the data folder ({error.strerror}). "
        "Set DUELING_CLUB_DATA to a folder that you can write to."
    )


def prepare(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from None
    return folder.resolve()


def _make_key(path: Path) -> None:
    # A link appears whole or not at all, and never replaces the winner's file.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, path)


def secret_key(folder: Path) -> str:
    """Reads the site's key, making it on first use. Processes that race agree on one key."""
    path = folder / "secret-key"
    try:
        if not path.exists():
            _make_key(path)
        return path.read_text().strip()
    except OSError as error:
        raise _unusable(folder, error) from None
