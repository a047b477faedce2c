"""For a server whose time is whatever the file `clock` says, so no date or load can matter."""

from datetime import datetime

from django.conf import global_settings
from django.utils import timezone

from tests.settings import *  # noqa: F403
from tests.settings import DATA_DIR

# Those of a real site, since a stored password is among the things that must go on working.
PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS

timezone.now = lambda: datetime.fromisoformat((DATA_DIR / "clock").read_text())
