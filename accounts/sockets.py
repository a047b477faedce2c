"""Admits a websocket, and sets `scope["user"]` from a token or from the browser's cookie."""

import time
from contextlib import ExitStack
from http import HTTPStatus
from typing import Any

from channels.auth import get_user
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.contrib.auth.models import AbstractBaseUser, AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.http.request import split_domain_port, validate_host

from accounts.revocation import RECHECK_SECONDS, fetch_stamps, stamp_of
from accounts.tokens import token_in, user_for_token
from web.census import Census
from web.errors import Refusal
from web.sockets import Scope, close_with, header, refusal_for, refuse_socket
from web.threads import in_thread
from web.throttling import check_rate, client_address
from web.vetting import check_address, check_texts

census = Census(fetch_stamps)


def _is_own_origin(scope: Scope) -> bool:
    """Cookies ignore ports, so a page on another port of this host must not pass."""
    origin, host = header(scope, "origin").lower(), header(scope, "host").lower()
    if origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    is_proxied_tls = settings.PROXY_COUNT and header(scope, "x-forwarded-proto") == "https"
    scheme = "https" if is_proxied_tls or scope.get("scheme") == "wss" else "http"
    domain, _ = split_domain_port(host)
    return origin == f"{scheme}://{host}" and validate_host(domain, settings.ALLOWED_HOSTS)


async def _identify(scope: Any) -> AbstractBaseUser | AnonymousUser:
    token = token_in(header(scope, "authorization"))
    if token is not None:
        return await in_thread(user_for_token, token)
    has_cookie = settings.SESSION_COOKIE_NAME in scope["cookies"]
    # A browser always names its origin. A program need not, unless it borrows a cookie.
    if (has_cookie or header(scope, "origin")) and not _is_own_origin(scope):
        detail = "Only this site's own pages may open a socket without a token."
        raise Refusal("bad_origin", detail, 403)
    if not has_cookie:
        return AnonymousUser()
    # A new store each time, since one keeps what it has read.
    fresh: Any = {"session": SessionStore(scope["cookies"][settings.SESSION_COOKIE_NAME])}
    return await get_user(fresh)


def _address(scope: Scope) -> str:
    peer, _ = scope.get("client") or ("", 0)
    return client_address(peer, header(scope, "x-forwarded-for"))


class Guard:
    """Lets no message pass, either way, once the socket's token or cookie has stopped working."""

    def __init__(self, scope: Scope, user_id: int, receive: Any, send: Any) -> None:
        self._scope, self._user_id = scope, user_id
        self._receive, self._send = receive, send
        # A stamp may be newer than the handshake's own check, so any stamp prompts another.
        self._stamp: str | None = None
        self._checked_at = time.monotonic()
        self._closed = False

    async def receive(self) -> Any:
        while True:
            message = await self._receive()
            if message["type"] != "websocket.receive" or await self._still_valid():
                return message

    async def send(self, message: Any) -> None:
        if message["type"] == "websocket.send":
            await self._still_valid()
        if not self._closed:
            await self._send(message)

    async def _still_valid(self) -> bool:
        stamp, now = stamp_of(self._user_id), time.monotonic()
        if not self._closed and (stamp != self._stamp or now - self._checked_at > RECHECK_SECONDS):
            if refusal := await self._objection():
                await self._close(refusal)
            self._stamp, self._checked_at = stamp, now
        return not self._closed

    async def _objection(self) -> Refusal | None:
        try:
            if (await _identify(self._scope)).pk == self._user_id:
                return None
        except Exception as error:
            return refusal_for(error)
        # Unlike a 401, this lets a page reconnect, with whatever cookie it has now.
        detail = "You have signed in or out, so the connection must be opened again."
        return Refusal("user_changed", detail, HTTPStatus.CONFLICT)

    async def _close(self, refusal: Refusal) -> None:
        if not self._closed:
            self._closed = True
            await close_with(self._send, refusal)


class SocketAuthentication:
    def __init__(self, inner: Any, *, among_others: bool = False) -> None:
        """`among_others` says that other processes may hold sockets too."""
        self._inner, self._among_others = inner, among_others
        self._with_cookies: Any = CookieMiddleware(self._authenticate)

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        if self._among_others:
            census.keep_exchanging()
        await self._with_cookies(scope, receive, send)

    async def _authenticate(self, scope: Scope, receive: Any, send: Any) -> None:
        with ExitStack() as place:
            try:
                check_address(scope["path"], scope["query_string"].decode("latin-1"))
                check_texts(scope["cookies"].values(), "A cookie")
                user, address = await _identify(scope), _address(scope)
                check_rate("sockets", user.pk or address)
                place.enter_context(census.counting(user.pk, address))
            except Exception as error:
                await refuse_socket(receive, send, refusal_for(error))
                return
            if user.pk:
                guard = Guard(scope, user.pk, receive, send)
                receive, send = guard.receive, guard.send
            await self._inner({**scope, "user": user}, receive, send)
