"""Whether the site can serve a match, and if not, which part has failed."""

from collections.abc import Iterable

from django.conf import settings
from django.core.cache import cache
from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from web import outages, room
from web.errors import Refusal

HEALTH_PATH = "healthz"
HEARTBEAT_TASK = "config.tasks.heartbeat"
HEARTBEAT_KEY = "worker-heartbeat"
BEAT_KEY = "beat-alive"
# Playtests and mail can wait for a worker. A match cannot.
MATCH_QUEUES = ("default", "bots", "search")
SECONDS_BETWEEN_SIGNS = 2


def _worker_key(queue: str) -> str:
    return f"worker-alive:{queue}"


def _record(*keys: str) -> None:
    cache.set_many(dict.fromkeys(keys, True), settings.HEALTH_SILENCE_SECONDS)


def record_beat() -> None:
    _record(BEAT_KEY)


def record_worker(queues: Iterable[str]) -> None:
    """Not by a task, which would wait behind a long search, and needs the beat to start it."""
    _record(*map(_worker_key, queues))


def record_heartbeat() -> None:
    """By a task, which shows that the whole way from the beat to a worker's thread is clear."""
    _record(HEARTBEAT_KEY)


def _down(code: str, detail: str) -> Refusal:
    return Refusal(code, detail, 503)


def _database_fault() -> Refusal | None:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except DatabaseError:
        return outages.Outage(outages.DATABASE_DOWN)
    return outages.Outage(outages.DISK_FULL) if room.database_is_full() else None


def _fault_among_parts(redis_url: str) -> Refusal | None:
    # A site without Redis is spared the import of its client.
    from config.redis_link import link_to

    alive = cache.get_many([BEAT_KEY, *map(_worker_key, MATCH_QUEUES)])
    if not link_to(redis_url).is_up:
        return outages.Outage(outages.REDIS_DOWN)
    if unserved := [queue for queue in MATCH_QUEUES if _worker_key(queue) not in alive]:
        return _down("worker_down", f"No worker takes these queues: {', '.join(unserved)}.")
    if BEAT_KEY not in alive:
        return _down("beat_down", "No beat is starting the periodic tasks.")
    return None


def task_fault() -> Refusal | None:
    if settings.REDIS_URL and (fault := _fault_among_parts(settings.REDIS_URL)):
        return fault
    if not cache.get(HEARTBEAT_KEY):
        return _down("worker_down", "No worker is running clocks and bots.")
    return None


@never_cache
@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    if fault := _database_fault() or task_fault():
        return JsonResponse(fault.to_json(), status=fault.status)
    return JsonResponse({"status": "ok"})
