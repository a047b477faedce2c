from typing import Any

from config.runtime import readiness
from config.runtime.listening import ListeningCommand


class Command(ListeningCommand):
    help = "Serves pages and sockets, as one of any number. Needs DATABASE_URL and REDIS_URL."

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        with self.listening(host, port) as listener:
            readiness.join_as_part("web")
            self.serve(listener, news=[])
