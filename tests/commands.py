"""Management commands in a process of their own, as an operator runs them."""

import os
import subprocess
import sys

from tests.processes import PATIENCE_SECONDS
from tests.server import ROOT, SITE_VARIABLES


def manage(site, *arguments, **env):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(SITE_VARIABLES)}
    own = {"DJANGO_SETTINGS_MODULE": "tests.settings", "TEST_SERVER_DATA": str(site.data)}
    return subprocess.run(
        [sys.executable, "manage.py", *map(str, arguments)],
        cwd=ROOT,
        env=inherited | own | site.env | env,
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )


def success_of(site, *arguments, **env):
    done = manage(site, *arguments, **env)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def failure_of(site, *arguments, **env):
    done = manage(site, *arguments, **env)
    assert done.returncode == 1, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr
