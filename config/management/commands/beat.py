import threading
from contextlib import suppress
from typing import Any

from django.core.management import BaseCommand

from config.runtime import lifetime, readiness
from config.runtime.beat import run_beat


class Command(BaseCommand):
    help = "Starts the periodic tasks. One is enough. Needs DATABASE_URL and REDIS_URL."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        lifetime.interrupt_on_sigterm()
        with suppress(KeyboardInterrupt):
            readiness.join_as_part("beat")
            self.stdout.write("The beat is running.")
            self.stdout.flush()
            run_beat(stopping=threading.Event())
