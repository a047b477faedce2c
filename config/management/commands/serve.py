import gc
import os
import socket
import sys
import threading
import time
from contextlib import suppress
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.first_admin import invite_first_admin
from config.runtime.addresses import answer_to, local_url
from config.runtime.claims import claim_data_folder, claim_port
from config.runtime.worker import START_TIMEOUT_SECONDS, Worker
from config.health import worker_is_alive
from config.preparation import prepare_database
from matches.attendance import resume_after_restart
from notifications.mail import health as mail_health

STOP_TIMEOUT_SECONDS = 10
# A move changes thread several times, and by default waits up to 5 ms for the interpreter at each.
THREAD_SLICE_SECONDS = 0.001
# Python's default, which manage.py raised for the start. Frequent collections are short ones.
OBJECTS_BETWEEN_COLLECTIONS = 700


def _await_heartbeat() -> None:
    deadline = time.monotonic() + START_TIMEOUT_SECONDS
    while not worker_is_alive():
        if time.monotonic() > deadline:
            raise CommandError("The task worker started but runs no tasks.")
        time.sleep(0.01)


def _limit_time_to_stop() -> None:
    """A stuck thread must not keep the process alive. Whatever was acknowledged is saved."""
    timer = threading.Timer(STOP_TIMEOUT_SECONDS, os._exit, [1])
    timer.daemon = True
    timer.start()


class Command(BaseCommand):
    help = "Prepares the database, then runs the site and its task worker in one process."
    # The worker runs the checks as it starts.
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free port.")
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets others on your network join."
        )

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        with suppress(KeyboardInterrupt), claim_port(host, port) as listener:
            bound, port = listener.getsockname()
            url = local_url(bound, port)
            with claim_data_folder(settings.DATA_DIR, url):
                answer_to(host, bound, port)
                settings.LOCAL_URL = url
                prepare_database()
                self._serve(listener, url)

    def _serve(self, listener: socket.socket, url: str) -> None:
        # Twisted is slow to import, and a busy port should be reported at once.
        from config.runtime.web_server import run_web_server

        resume_after_restart()
        announce = partial(self._announce, url, invite_first_admin(), mail_health.warnings())
        worker = Worker()
        worker.start()
        try:
            _await_heartbeat()
            # What is loaded by now lives for good; scanning it would pause moves and timers.
            gc.freeze()
            gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
            sys.setswitchinterval(THREAD_SLICE_SECONDS)
            run_web_server(listener, announce, _limit_time_to_stop)
        finally:
            worker.stop()

    def _announce(self, url: str, admin_link: str | None, mail_warnings: list[str]) -> None:
        self.stdout.write(f"Dueling Club is running at {url}/")
        if settings.PUBLIC_URL:
            self.stdout.write(f"Friends can join at {settings.PUBLIC_URL}/")
        else:
            self.stdout.write("To let friends on your network join, start it with --host 0.0.0.0.")
        if admin_link:
            self.stdout.write(f"To create the admin, open this once: {url}{admin_link}")
        for warning in mail_warnings:
            self.stdout.write(warning)
        self.stdout.write("Press Ctrl-C to stop.")
        self.stdout.flush()
