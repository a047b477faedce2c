"""Rate limits. The figures are settings.RATE_LIMITS and settings.DAILY_LIMITS."""

import ipaddress
import math
import time
from typing import TYPE_CHECKING

from django.conf import settings
from django.core.cache import BaseCache, cache
from django.http import HttpRequest
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from web.errors import Throttled
from web.outages import unless_out
from web.process_cache import process_cache

if TYPE_CHECKING:
    # rest_framework.views imports this module while it loads.
    from rest_framework.views import APIView

WINDOW_SECONDS = {"second": 1, "minute": 60, "day": 24 * 60 * 60}
# Each process counts these alone. They are on the event loop or the path of a move, where
# nothing may wait for Redis.
COUNTED_IN_PROCESS = {"api", "moves", "reflexes", "site_messages", "sockets"}
NOUNS = {
    "account": "changes to your account",
    "api": "requests",
    "challenges": "challenges",
    "chat": "lines of chat",
    "deck_edits": "changes to decks",
    "deck_kilobytes": "kilobytes of decks saved",
    "decks": "new decks",
    "exports": "downloads",
    "frames": "requests for replays",
    "guests": "new guests from this address",
    "hints": "hints",
    "lab": "playtests",
    "matches": "new matches",
    "moves": "moves",
    "notes": "changes to notes",
    "reflexes": "moves",
    "site_messages": "messages",
    "sockets": "new connections",
    "vacation": "changes to your vacation",
}


def _count(store: BaseCache, key: str, amount: int, life: int) -> int:
    try:
        return store.incr(key, amount)
    except ValueError:
        if store.add(key, amount, life):
            return amount
    try:
        return store.incr(key, amount)
    except ValueError:
        return amount  # It has been flushed meanwhile.


def check_rate(scope: str, who: object, per: str = "minute", amount: int = 1) -> None:
    """Counts a call by a user's id or an address, and raises Throttled past the limit.

    The process's own count still holds when the shared cache is down or has been flushed.
    """
    if not settings.THROTTLE:
        return
    limit = (settings.DAILY_LIMITS if per == "day" else settings.RATE_LIMITS)[scope]
    seconds = WINDOW_SECONDS[per]
    window, elapsed = divmod(time.time(), seconds)
    key, left = f"rate:{scope}:{who}:{per}:{window:.0f}", math.ceil(seconds - elapsed)
    count = _count(process_cache, key, amount, left + 1)
    if count <= limit and scope not in COUNTED_IN_PROCESS:
        with unless_out():
            count = _count(cache, key, amount, left + 1)
    if count > limit:
        raise Throttled(limit, left, per, NOUNS[scope])


def client_address(peer: str, forwarded_for: str) -> str:
    """Believes only the part of X-Forwarded-For that the site's own proxies wrote."""
    hops = [*forwarded_for.replace(",", " ").split(), peer]
    return _subscriber(hops[max(len(hops) - 1 - settings.PROXY_COUNT, 0)])


def _subscriber(address: str) -> str:
    """One IPv6 line has a whole /64 to choose from. Some proxies add the port, which varies."""
    if address.count(":") < 2:
        return address.partition(":")[0]
    try:
        parsed = ipaddress.IPv6Address(address.removeprefix("[").partition("]")[0])
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Address(int(parsed) >> 64 << 64))


def request_address(request: HttpRequest) -> str:
    forwarded_for = request.headers.get("X-Forwarded-For", "")
    return client_address(request.META.get("REMOTE_ADDR", ""), forwarded_for)


class ApiThrottle(BaseThrottle):
    """Counts every call under `api`, and a write under its view's `throttle_scope` too."""

    def allow_request(self, request: Request, view: "APIView") -> bool:
        who = request.user.pk or request_address(request)
        check_rate("api", who)
        scope = getattr(view, "throttle_scope", None)
        if scope and request.method not in SAFE_METHODS:
            check_rate(scope, who)
            if scope == "moves":
                check_rate(scope, who, per="day")
        return True
