"""Gives `daphne config.asgi:application` what the `web` command has."""

import sys
from typing import Any

from config.runtime import readiness
from config.runtime.pulse import keep_pulsing


def adopt_daphne() -> None:
    """Daphne has no lifespan events, but imports the application before it makes its server."""
    if "daphne.cli" not in sys.modules:
        return
    from daphne.cli import CommandLineInterface
    from daphne.server import Server, twisted_loop

    from config.runtime.bounds import bound_daphne

    def bounded_server(_: object, **options: Any) -> Any:
        server: Any = Server(**options, ready_callable=lambda: bound_daphne(server))
        return server

    readiness.join_from_stock_command("web")
    CommandLineInterface.server_class = bounded_server
    twisted_loop.call_soon(keep_pulsing, twisted_loop)
