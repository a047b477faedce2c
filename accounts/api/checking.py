"""Lets the API share the pages' forms and limits on attempts."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, cast

from allauth.core import ratelimit
from django.core.exceptions import NON_FIELD_ERRORS
from django.forms import BaseForm
from rest_framework.request import Request
from rest_framework.serializers import Serializer

from accounts.models import User
from web.errors import Refusal

NO_STORE = {"Cache-Control": "no-store"}
# allauth's code for an error, and the code and status that the API gives it.
REFUSALS = {
    "too_many_login_attempts": ("throttled", HTTPStatus.TOO_MANY_REQUESTS),
    "username_taken": ("name_taken", HTTPStatus.CONFLICT),
    "username_password_mismatch": ("wrong_password", HTTPStatus.FORBIDDEN),
    "email_password_mismatch": ("wrong_password", HTTPStatus.FORBIDDEN),
    "incorrect_password": ("wrong_password", HTTPStatus.FORBIDDEN),
    "enter_current_password": ("wrong_password", HTTPStatus.FORBIDDEN),
}


def user_of(request: Request) -> User:
    return cast(User, request.user)


def account_of(request: Request) -> User:
    if user_of(request).is_guest:
        raise Refusal("account_required", "A guest must sign up first.", HTTPStatus.FORBIDDEN)
    return user_of(request)


def read(serializer: type[Serializer[Any]], request: Request) -> dict[str, Any]:
    given = serializer(data=request.data)
    given.is_valid(raise_exception=True)
    return dict(given.validated_data)


def count_attempt(request: Request, action: str, key: str | None = None) -> None:
    if not ratelimit.consume(request._request, action=action, key=key):
        detail = "Too many attempts. Try again later."
        raise Refusal("throttled", detail, HTTPStatus.TOO_MANY_REQUESTS)


def require_valid(form: BaseForm, api_names: Mapping[str, str] | None = None) -> None:
    """Raises the form's first error, under the name that the API has for its field."""
    for field, errors in form.errors.as_data().items():
        code, status = REFUSALS.get(errors[0].code or "", ("malformed", HTTPStatus.BAD_REQUEST))
        detail = " ".join(message for error in errors for message in error.messages)
        if code == "malformed" and field != NON_FIELD_ERRORS:
            detail = f"{(api_names or {}).get(field, field)}: {detail}"
        raise Refusal(code, detail, status)
