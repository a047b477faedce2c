"""The site's settings, made repeatable. Both pytest and the test servers use them."""

import atexit
import os
import shutil
import tempfile

# Set by tests.server. Any other process gets a folder of its own, never a real site's.
if "TEST_SERVER_DATA" in os.environ:
    os.environ["DUELING_CLUB_DATA"] = os.environ["TEST_SERVER_DATA"]
else:
    for name in [name for name in os.environ if name.startswith("DUELING_CLUB_")]:
        del os.environ[name]
    os.environ["DUELING_CLUB_DATA"] = tempfile.mkdtemp(prefix="dueling-club-tests-")
    atexit.register(shutil.rmtree, os.environ["DUELING_CLUB_DATA"], ignore_errors=True)
os.environ.setdefault("DUELING_CLUB_THROTTLE", "off")

from config.settings import *  # noqa: F403
from config.settings import DATABASE_URL, DATABASES

FIXED_MATCH_SEED = os.environ.get("TEST_MATCH_SEED", "tests")
SEARCH_STEPS = 50
if "TEST_HEALTH_SECONDS" in os.environ:
    HEALTH_SILENCE_SECONDS = int(os.environ["TEST_HEALTH_SECONDS"])
# The other tests would leave a process that gives way to them no time at all.
SEARCH_NICENESS = LAB_NICENESS = 0
# No file changes during a run, so a browser need not ask for each one again on every page.
WHITENOISE_MAX_AGE = 3600
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Killing a process loses nothing either way; only a power cut tells the difference.
if not DATABASE_URL:
    _options = DATABASES["default"]["OPTIONS"]
    _options["init_command"] += "; PRAGMA synchronous=OFF"
