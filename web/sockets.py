"""What every websocket shares: reading the handshake, and saying why one is refused."""

import json
import logging
from http import HTTPStatus
from typing import Any

from django.urls import re_path
from rest_framework.exceptions import ValidationError

from web import outages
from web.error_responses import as_refusal
from web.errors import Refusal

logger = logging.getLogger(__name__)

Scope = dict[str, Any]
CLOSE_CODE_BASE = 4000


def header(scope: Scope, name: str) -> str:
    value: bytes = dict(scope["headers"]).get(name.encode(), b"")
    return value.decode("latin-1")


def refusal_for(error: Exception, where: str = "") -> Refusal:
    """What a client is told of any failure. One that is not the client's is logged."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, ValidationError):
        return as_refusal(error)
    logger.error("A socket failed%s", where and f" in {where}", exc_info=error)
    detail = "Something went wrong on the site. Try again."
    return outages.notice(error) or Refusal(
        "server_error", detail, HTTPStatus.INTERNAL_SERVER_ERROR
    )


async def refuse_socket(receive: Any, send: Any, refusal: Refusal) -> None:
    """The socket is accepted first because a browser cannot read a refused handshake."""
    await receive()
    await send({"type": "websocket.accept"})
    await close_with(send, refusal)


async def close_with(send: Any, refusal: Refusal) -> None:
    """Sends the error, then closes with 4000 plus its HTTP status."""
    error = {"type": "error", **refusal.to_json(), "ref": None}
    await send({"type": "websocket.send", "text": json.dumps(error)})
    await send({"type": "websocket.close", "code": CLOSE_CODE_BASE + refusal.status})


async def _unknown_socket(scope: Scope, receive: Any, send: Any) -> None:
    await refuse_socket(receive, send, Refusal("not_found", "There is no such socket.", 404))


unknown_socket_route: Any = re_path("", _unknown_socket)  # type: ignore[arg-type]
