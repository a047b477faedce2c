"""Reads untrusted JSON and forms, from request bodies and socket messages alike."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import IO, Any

import msgspec
from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from rest_framework.parsers import BaseParser, MultiPartParser

from web.errors import Refusal, TooLarge
from web.vetting import SURROGATE, check_fields, check_number, check_text, too_many_fields


def _too_deep() -> Refusal:
    return Refusal("malformed", f"JSON may be nested at most {settings.MAX_JSON_DEPTH} deep.")


def _check(value: Any, depth: int) -> None:
    if isinstance(value, str):
        check_text(value)
    elif isinstance(value, int):
        check_number(value)
    elif isinstance(value, dict | list):
        if depth > settings.MAX_JSON_DEPTH:
            raise _too_deep()
        for inner in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(inner, depth + 1)


def _cause(raw: bytes, error: Exception) -> str:
    """For a lone surrogate msgspec blames the length, so ask a parser that lets one through."""
    with suppress(ValueError, RecursionError):
        if SURROGATE.search(json.dumps(json.loads(raw), ensure_ascii=False)):
            return "its text holds half of a surrogate pair"
    return str(error)


def parse_json(raw: bytes, what: str) -> Any:
    try:
        # Unlike the standard library, msgspec refuses NaN and lone surrogates.
        value = msgspec.json.decode(raw)
    except RecursionError:
        raise _too_deep() from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("malformed", f"{what} must be valid JSON ({_cause(raw, error)}).") from None
    _check(value, depth=1)
    return value


def _parse_object(raw: bytes, what: str, limit_bytes: int) -> dict[str, Any]:
    if len(raw) > limit_bytes:
        raise TooLarge(what, limit_bytes)
    value = parse_json(raw, what)
    if not isinstance(value, dict):
        raise Refusal("malformed", f"{what} must be a JSON object.")
    return value


def parse_socket_message(data: str | bytes | None) -> dict[str, Any]:
    raw = data.encode(errors="surrogatepass") if isinstance(data, str) else data or b""
    return _parse_object(raw, "A message", settings.MAX_SOCKET_MESSAGE_BYTES)


class StrictJSONParser(BaseParser):
    media_type = "application/json"
    # For a route that takes more than most.
    limit_bytes: int | None = None

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        limit = self.limit_bytes or settings.MAX_JSON_BYTES
        try:
            raw = stream.read(limit + 1)
        except ValueError:
            # Under ASGI, Django closes the body when the client goes, though the view runs on.
            raise Refusal("malformed", "The connection closed before the body was read.") from None
        return _parse_object(raw, "The body", limit)


@contextmanager
def reading_form() -> Iterator[None]:
    """Django's own answer to a form past a limit is a bare 400, and an error in the log."""
    try:
        yield
    except RequestDataTooBig:
        raise TooLarge("A form's text", settings.DATA_UPLOAD_MAX_MEMORY_SIZE) from None
    except (TooManyFieldsSent, TooManyFilesSent):
        raise too_many_fields() from None
    except (LookupError, UnicodeError):
        raise Refusal("malformed", "Part of the form is not in a known character set.") from None


class StrictMultiPartParser(MultiPartParser):
    def parse(self, *args: Any, **kwargs: Any) -> Any:
        with reading_form():
            form = super().parse(*args, **kwargs)
        check_fields(form.data, "A form")
        check_fields(form.files, "A file's name")
        return form
