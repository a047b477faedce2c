from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from config.runtime import lifetime, readiness
from config.runtime.worker import Worker


def _queues_in(text: str) -> list[str]:
    queues = list(dict.fromkeys(name.strip() for name in text.split(",")))
    for name in queues:
        if name not in settings.WORKER_THREADS:
            known = ", ".join(settings.WORKER_THREADS)
            raise CommandError(f"There is no queue {name!r}. The queues are {known}.")
    return queues


class Command(BaseCommand):
    help = "Runs tasks, as one of any number. Needs DATABASE_URL and REDIS_URL."
    # The worker runs the checks as it starts.
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--queues",
            default=",".join(settings.WORKER_THREADS),
            help="Which to take, separated by commas. By default all: %(default)s.",
        )

    def handle(self, *args: Any, queues: str, **options: Any) -> None:
        lifetime.interrupt_on_sigterm()
        with suppress(KeyboardInterrupt):
            chosen = _queues_in(queues)
            readiness.join_as_part("worker")
            self._work(chosen)

    def _work(self, queues: list[str]) -> None:
        worker = Worker(queues)
        worker.start()
        try:
            lifetime.settle_down()
            self.stdout.write(f"The worker is running, on {', '.join(queues)}.")
            self.stdout.flush()
            worker.wait()
            raise CommandError("The worker has failed. The log says why.")
        finally:
            lifetime.limit_time_to_stop()
            worker.stop()
