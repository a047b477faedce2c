import os
import sys
from functools import partial
from typing import Any

from celery import Celery
from django.conf import settings

# Celery looks for this as the app is made, and without it finds no tasks.
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")


class App(Celery):
    def send_task(self, name: str, *args: Any, **kwargs: Any) -> Any:
        """While Redis is down a task is dropped at once. The sweeps find what was owed."""
        send = partial(super().send_task, name, *args, **kwargs)
        if not settings.REDIS_URL:
            return send()
        # Both need Django, and a site without Redis is spared the import of its client.
        from config import health
        from config.redis_link import link_to

        if name == health.HEARTBEAT_TASK:
            health.record_beat()
        return link_to(settings.REDIS_URL).attempt(send, without=lambda: None)


# Celery puts the current folder first on the path, where a stray cards.py would replace ours.
_path = list(sys.path)
app = App("dueling_club")
sys.path[:] = _path

app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Threads other than the importing one fall back on the default app.
app.set_default()
