"""Memory of this process alone. It never waits or fails, so the event loop may use it."""

from django.core.cache.backends.locmem import LocMemCache


class _ProcessCache(LocMemCache):
    def validate_key(self, key: str) -> None:
        """Django's check that Memcached would take the key is most of the cost of a look."""


process_cache = _ProcessCache("process", {"OPTIONS": {"MAX_ENTRIES": 50_000}})
