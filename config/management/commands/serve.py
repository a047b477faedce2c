import socket
import threading
import time
from contextlib import nullcontext
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from accounts.first_admin import invite_first_admin
from config import health
from config.preparation import prepare_database
from config.runtime import readiness
from config.runtime.beat import run_beat
from config.runtime.claims import claim_data_folder
from config.runtime.listening import ListeningCommand
from config.runtime.worker import START_TIMEOUT_SECONDS, Worker
from matches.attendance import resume_after_restart
from matches.downtime import await_web
from notifications.mail import health as mail_health


def _await_heartbeat() -> None:
    deadline = time.monotonic() + START_TIMEOUT_SECONDS
    while health.task_fault():
        if time.monotonic() > deadline:
            raise CommandError("The task worker started but runs no tasks.")
        time.sleep(0.01)


def _news() -> list[str]:
    if settings.PUBLIC_URL:
        lines = [f"Friends can join at {settings.PUBLIC_URL}/"]
    else:
        lines = ["To let friends on your network join, start it with --host 0.0.0.0."]
    if admin_link := invite_first_admin():
        site = settings.PUBLIC_URL or settings.LOCAL_URL
        lines.append(f"To create the admin, open this once: {site}{admin_link}")
    elsewhere = "PostgreSQL and " if settings.DATABASE_URL else ""
    return [*lines, f"Its data is in {elsewhere}{settings.DATA_DIR}", *mail_health.warnings()]


class Command(ListeningCommand):
    help = "Prepares the database, then runs the site and its task worker in one process."

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        alone = not settings.REDIS_URL
        with (
            self.listening(host, port) as listener,
            claim_data_folder(settings.DATA_DIR, settings.LOCAL_URL) if alone else nullcontext(),
        ):
            readiness.join_site(readiness.ALONE if alone else readiness.WHOLE)
            prepare_database()
            if not readiness.has_company():
                resume_after_restart()
            await_web()
            self._serve_with_worker(listener)

    def _serve_with_worker(self, listener: socket.socket) -> None:
        news = _news()
        worker, stopping = Worker(), threading.Event()
        worker.start()
        threading.Thread(target=run_beat, args=(stopping,), name="beat", daemon=True).start()
        try:
            _await_heartbeat()
            self.serve(listener, news)
        finally:
            stopping.set()
            worker.stop()
