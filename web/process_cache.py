"""Memory of this process alone. It never waits or fails, so the event loop may use it."""

from django.core.cache.backends.locmem import LocMemCache

process_cache = LocMemCache("process", {"OPTIONS": {"MAX_ENTRIES": 50_000}})
