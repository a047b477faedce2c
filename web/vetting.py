"""Refuses what PostgreSQL cannot store or compare, once, before any view or socket sees it."""

import codecs
import re
from collections.abc import Iterable
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.utils.datastructures import MultiValueDict

from web.errors import Refusal

SURROGATE = re.compile(r"[\ud800-\udfff]")
LARGEST_NUMBER = 2**63 - 1
# Python knows many more, some of which are not text at all.
CHARSETS = ("utf-8", "ascii", "iso8859-1")


def check_text(text: str, what: str = "Text") -> None:
    if "\0" in text:
        raise Refusal("malformed", f"{what} may not contain a null character.")
    if not text.isascii() and SURROGATE.search(text):
        raise Refusal("malformed", f"{what} may not contain half of a surrogate pair.")


def check_texts(texts: Iterable[str], what: str) -> None:
    check_text("".join(texts), what)


def check_number(number: int) -> None:
    if abs(number) > LARGEST_NUMBER:
        raise Refusal("malformed", f"A whole number may be at most {LARGEST_NUMBER:,} in size.")


def check_fields(fields: MultiValueDict[str, Any], what: str) -> None:
    """An uploaded file stands for its name. Whatever reads its content must vet that."""
    for name, values in fields.lists():
        check_texts([name, *map(str, values)], what)


def check_charset(name: str | None) -> None:
    if name and codecs.lookup(name).name not in CHARSETS:
        detail = f"The character set “{name}” is not supported. Send UTF-8."
        raise Refusal("unsupported_media_type", detail, HTTPStatus.UNSUPPORTED_MEDIA_TYPE)


def check_address(path: str, query: str) -> None:
    """`path` is decoded, and `query` is as it was sent."""
    if len(path) + len(query) > settings.MAX_ADDRESS_LENGTH:
        detail = f"An address may be at most {settings.MAX_ADDRESS_LENGTH:,} characters long."
        raise Refusal("too_large", detail, HTTPStatus.REQUEST_URI_TOO_LONG)
    check_texts([path, query.replace("%00", "\0")], "An address")
    if query.count("&") >= settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:
        raise too_many_fields()


def too_many_fields() -> Refusal:
    fields, files = settings.DATA_UPLOAD_MAX_NUMBER_FIELDS, settings.DATA_UPLOAD_MAX_NUMBER_FILES
    detail = f"A form or an address may have at most {fields:,} fields and {files} files."
    return Refusal("too_large", detail, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
