"""What the commands that serve pages have in common."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.db import connection

from config.runtime import lifetime
from config.runtime.addresses import answer_to, local_url
from config.runtime.claims import claim_port


class ListeningCommand(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free port.")
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets others on your network join."
        )

    @contextmanager
    def listening(self, host: str, port: int) -> Iterator[socket.socket]:
        with suppress(KeyboardInterrupt), claim_port(host, port) as listener:
            bound, port = listener.getsockname()
            answer_to(host, bound, port)
            settings.LOCAL_URL = local_url(bound, port)
            yield listener

    def serve(self, listener: socket.socket, news: list[str]) -> None:
        # Twisted is slow to import, and a busy port should be reported at once.
        from config.runtime.web_server import run_web_server

        def announce() -> None:
            running = f"Dueling Club is running at {settings.LOCAL_URL}/"
            self.stdout.write("\n".join([running, *news, "Press Ctrl-C to stop."]))
            self.stdout.flush()

        # This thread becomes the event loop, which makes no queries.
        connection.close()
        lifetime.settle_down()
        run_web_server(listener, announce, lifetime.limit_time_to_stop)
