"""The key that signs sessions. It is a file in the data folder, unless a variable gives it."""

import os
from pathlib import Path

from django.conf import settings

FILE_NAME = "secret-key"
VARIABLE = "DUELING_CLUB_SECRET_KEY"


def path() -> Path:
    return Path(settings.DATA_DIR) / FILE_NAME


def in_file() -> str:
    return path().read_text().strip() if path().exists() else ""


def in_environment() -> str:
    return os.environ.get(VARIABLE, "").strip()


def has_changed() -> bool:
    """Since this process started."""
    return not in_environment() and in_file() not in ("", settings.SECRET_KEY)
