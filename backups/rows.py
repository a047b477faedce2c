"""Carries a table's rows between the two databases, a few at a time.

No model is saved, so no `auto_now` column moves and no signal is sent. JSON travels as text, which
keeps JSON's null apart from SQL's.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models.functions import Cast

ROWS_AT_A_TIME = 200
# Fields whose values both drivers take as they are.
PLAIN = (models.CharField, models.TextField, models.IntegerField, models.BooleanField)
# NUL, or half of a surrogate pair, in JSON's spelling. A hit is then looked at properly.
SUSPECT_ESCAPE = re.compile(r"\\u(0000|[dD][89a-fA-F])")
UNSTORABLE = re.compile("[\0\ud800-\udfff]")

Field = models.Field[Any, Any]
Row = Sequence[Any]


def fields_of(model: type[models.Model]) -> list[Field]:
    return [field for field in model._meta.local_concrete_fields if not field.generated]


def column_list(model: type[models.Model], database: BaseDatabaseWrapper) -> str:
    quote = database.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields_of(model))
    return f"{quote(model._meta.db_table)} ({columns})"


def _stored_as(field: Field) -> Field:
    while isinstance(field, models.ForeignKey):
        field = field.target_field
    return field


def _as_django_writes(text: str) -> str:
    """SQLite compares JSON as text."""
    return json.dumps(json.loads(text))


def _converter(field: Field, target: BaseDatabaseWrapper) -> Callable[[Any], Any] | None:
    if isinstance(field, models.JSONField):
        return _as_django_writes if target.vendor == "sqlite" else None
    if isinstance(field, models.BinaryField):
        return bytes
    return None if isinstance(field, PLAIN) else partial(field.get_db_prep_save, connection=target)


def read(
    model: type[models.Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper
) -> Iterator[Row]:
    """Every row in `source`, as `target` takes it."""
    fields = fields_of(model)
    selected = [
        Cast(field.attname, models.TextField())
        if isinstance(field, models.JSONField)
        else field.attname
        for field in fields
    ]
    every: models.QuerySet[Any] = models.QuerySet(model, using=source.alias)
    table = every.order_by().values_list(*selected)
    converters = [
        (index, convert)
        for index, field in enumerate(fields)
        if (convert := _converter(_stored_as(field), target))
    ]
    for stored in table.iterator(ROWS_AT_A_TIME):
        row = list(stored)
        for index, convert in converters:
            if row[index] is not None:
                row[index] = convert(row[index])
        yield row


def _text_fault(longest: int | None, text: str) -> str | None:
    if "\0" in text:
        return "holds a NUL character"
    if longest and len(text) > longest:
        return f"has {len(text)} characters, and may have {longest}"
    return None


def _json_fault(text: str) -> str | None:
    if SUSPECT_ESCAPE.search(text):
        # Backslashes are doubled, so only an escape that was a real one is left.
        spelt = json.dumps(json.loads(text), ensure_ascii=False).replace("\\\\", "")
        if "\\u0000" in spelt or UNSTORABLE.search(spelt):
            return "holds a NUL character or half of a surrogate pair"
    return None


def _number_fault(lowest: int, highest: int, number: int) -> str | None:
    return None if lowest <= number <= highest else f"is {number}, and may be {highest} at most"


class Inspector:
    """Finds the values that SQLite holds, and that PostgreSQL would refuse or cut short."""

    def __init__(self, model: type[models.Model], postgres: BaseDatabaseWrapper) -> None:
        self._table = model._meta.db_table
        self._fields = fields_of(model)
        self._keys = [self._fields.index(field) for field in model._meta.pk_fields]
        self._checks: list[tuple[int, Callable[[Any], str | None]]] = []
        for index, field in enumerate(self._fields):
            if isinstance(field, models.JSONField):
                self._checks.append((index, _json_fault))
            elif isinstance(field, models.CharField):
                self._checks.append((index, partial(_text_fault, field.max_length)))
            elif isinstance(field, models.TextField):
                self._checks.append((index, partial(_text_fault, None)))
            elif isinstance(field, models.IntegerField):
                bounds = postgres.ops.integer_field_range(field.get_internal_type())
                self._checks.append((index, partial(_number_fault, *bounds)))

    def fault_in(self, row: Row) -> str | None:
        for index, check in self._checks:
            if row[index] is not None and (fault := check(row[index])):
                key = " and ".join(f"{self._fields[at].column} = {row[at]!r}" for at in self._keys)
                return f"{self._table}.{self._fields[index].column}, where {key}, {fault}"
        return None
