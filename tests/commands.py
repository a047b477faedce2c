"""Management commands in a process of their own, as an operator runs them."""

import subprocess
import sys

from tests.parts import ROOT, site_environment
from tests.processes import PATIENCE_SECONDS


def manage(site, *arguments, **env):
    return subprocess.run(
        [sys.executable, "manage.py", *map(str, arguments)],
        cwd=ROOT,
        env=site_environment(site.data, site.env | env),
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
