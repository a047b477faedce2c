import time

from django.db.backends.postgresql import base

# No server restarts in less, so a connection in steady use is never asked whether it is alive.
TRUSTED_SECONDS = 0.1


class DatabaseWrapper(base.DatabaseWrapper):
    """Replaces a dead connection before a query, where Django would let that query fail.

    Threads keep their connections for good, and not all of them serve requests, so
    CONN_HEALTH_CHECKS would miss some, and cost the others a round trip for every move.
    """

    _used_at = 0.0

    def close_if_health_check_failed(self) -> None:
        """Django calls this before each query and each transaction."""
        now = time.monotonic()
        rested, self._used_at = now - self._used_at > TRUSTED_SECONDS, now
        # A transaction that has lost its connection must fail. The driver's flag, unlike Django's,
        # is also off while a new connection is being set up.
        if self.connection is None or self.in_atomic_block or not self.connection.autocommit:
            return
        if self.connection.closed or (rested and not self.is_usable()):
            self.close()
