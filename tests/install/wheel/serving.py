"""`dueling-club serve`, from an installation."""

import re
import signal
import subprocess
from contextlib import contextmanager

import httpx
import psutil

from tests.processes import PATIENCE_SECONDS, has_ended, wait_until

# As shipped, but repeatable, quick, and not starved by the tests that run beside it.
SETTINGS = """
from config.settings import *
FIXED_MATCH_SEED = "wheel"
SEARCH_STEPS = 20
SEARCH_NICENESS = LAB_NICENESS = 0
LAB_PROCESSES = WORKER_THREADS["lab"] = 1
THROTTLE = False
"""


class Site:
    def __init__(self, process, log):
        self.process, self._log = process, log

    @property
    def output(self):
        return self._log.read_text()

    def announced_url(self):
        assert self.process.poll() is None, "The server ended early."
        found = re.search(r"running at (http://127\.0\.0\.1:\d+)/.*Ctrl-C", self.output, re.DOTALL)
        return found and found[1]

    def client(self):
        return httpx.Client(
            base_url=wait_until(self.announced_url, "the server to start"),
            timeout=PATIENCE_SECONDS,
            limits=httpx.Limits(max_keepalive_connections=0),
            follow_redirects=True,
            trust_env=False,
        )

    def helpers(self):
        """The processes that search and playtest."""
        return {child.pid for child in psutil.Process(self.process.pid).children(recursive=True)}

    def stop_cleanly(self):
        helpers = self.helpers()
        self.process.send_signal(signal.SIGTERM)
        assert self.process.wait(PATIENCE_SECONDS) == 0, "The server did not stop cleanly."
        wait_until(lambda: all(map(has_ended, helpers)), "the server's processes to end")
        assert not re.search("Traceback|ERROR", self.output), "The server logged a fault."


@contextmanager
def serve(installation):
    (installation.packages / "quick_settings.py").write_text(SETTINGS)
    log = installation.elsewhere / "server.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [installation.command, "serve", "--port", "0"],
            cwd=installation.elsewhere,
            env=installation.env | {"DJANGO_SETTINGS_MODULE": "quick_settings"},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        yield Site(process, log)
    except Exception as error:
        error.add_note(f"The server said:\n{log.read_text()}")
        raise
    finally:
        process.kill()
        process.wait()
