"""Renders every failure under /api/ as `{code, detail}`, and the rest as pages."""

import sys
from collections.abc import Iterator
from typing import Any

from django.core import exceptions as django_exceptions
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views import defaults
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.settings import api_settings
from rest_framework.views import exception_handler, set_rollback

from web import outages
from web.errors import Refusal, Throttled

MAX_PROBLEMS_SHOWN = 5
MAX_DETAIL_LENGTH = 500
# The first mistakes that the author of a client makes, with the way out of each.
ADVICE = {
    "not_authenticated": "Send `Authorization: Token …`. POST /api/v1/guests/ gives you a token.",
    "unsupported_media_type": "Send JSON, with `Content-Type: application/json`.",
}


def _problems(detail: Any, field: str = "") -> Iterator[str]:
    """Flattens a serializer's nested errors to sentences such as `seats.1.deck: Required.`"""
    if isinstance(detail, dict):
        for key, inner in detail.items():
            is_general = key == api_settings.NON_FIELD_ERRORS_KEY
            yield from _problems(inner, field if is_general else f"{field}.{key}")
    elif isinstance(detail, list):
        for index, inner in enumerate(detail):
            yield from _problems(inner, field if isinstance(inner, str) else f"{field}.{index}")
    else:
        yield f"{field[1:]}: {detail}" if field else str(detail)


def as_refusal(error: exceptions.APIException) -> Refusal:
    if isinstance(error, exceptions.ValidationError):
        code = "malformed"
    else:
        code = getattr(error.detail, "code", None) or error.default_code
    problems = list(_problems(error.detail))[:MAX_PROBLEMS_SHOWN]
    detail = " ".join([*problems, ADVICE[code]] if code in ADVICE else problems)
    return Refusal(code, detail[:MAX_DETAIL_LENGTH], error.status_code)


def _headers(refusal: Refusal) -> dict[str, str]:
    if isinstance(refusal, Throttled | outages.Outage):
        return {"Retry-After": str(refusal.retry_after)}
    return {}


def handle_api_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Refusal):
        set_rollback()
        return Response(error.to_json(), status=error.status, headers=_headers(error))
    if isinstance(error, Http404):
        error = exceptions.NotFound(*error.args[:1])
    elif isinstance(error, django_exceptions.PermissionDenied):
        error = exceptions.PermissionDenied(*error.args[:1])
    response = exception_handler(error, context)
    if response is not None and isinstance(error, exceptions.APIException):
        response.data = as_refusal(error).to_json()
    return response


def is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    response: HttpResponse
    if is_api(request):
        response = JsonResponse(refusal.to_json(), status=refusal.status)
    else:
        response = render(request, "web/refusal.html", {"refusal": refusal}, status=refusal.status)
    for name, value in _headers(refusal).items():
        response[name] = value
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, django_exceptions.DisallowedHost):
        detail = (
            "The site does not answer to this name. Its owner can add it to DUELING_CLUB_HOSTS."
        )
        return refuse(request, Refusal("unknown_host", detail))
    # Django blames the request when its session cannot be saved.
    outage = outages.notice(exception)
    return refuse(request, outage or Refusal("malformed", "The request could not be read."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if is_api(request):
        detail = "There is nothing at this address. The calls are listed at /api/docs/."
        return refuse(request, Refusal("not_found", detail, 404))
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if outage := outages.notice(sys.exception()):
        return refuse(request, outage)
    if is_api(request):
        detail = "Something went wrong on the server. It has been logged."
        return refuse(request, Refusal("server_error", detail, 500))
    return defaults.server_error(request)
