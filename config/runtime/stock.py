"""Gives `daphne config.asgi:application` what the `web` command has."""

import sys

from config.runtime import readiness
from config.runtime.pulse import keep_pulsing


def adopt_daphne() -> None:
    """Daphne has no lifespan events, but imports the application just before its loop starts."""
    if "daphne.cli" in sys.modules:
        from daphne.server import twisted_loop

        readiness.join_from_stock_command("web")
        twisted_loop.call_soon(keep_pulsing, twisted_loop)
