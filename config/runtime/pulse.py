"""What a web process does each second to show that it, and so its sockets, are alive."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from config.runtime import readiness
from matches import attendance, downtime

logger = logging.getLogger(__name__)

_thread = ThreadPoolExecutor(1, thread_name_prefix="pulse")


def _show_life() -> None:
    try:
        downtime.note_web_alive()
        readiness.note_secret_key()
        attendance.renew_leases()
    except Exception:
        logger.exception("A web process could not renew its sockets")


def keep_pulsing(loop: asyncio.AbstractEventLoop) -> None:
    """Timed by the event loop, so that a stuck one counts as downtime too."""
    shown = loop.run_in_executor(_thread, _show_life)
    shown.add_done_callback(lambda _: loop.call_later(1, keep_pulsing, loop))
