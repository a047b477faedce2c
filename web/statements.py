"""SQL that is built once, for the few statements that every move runs.

The ORM builds a statement afresh at each use, which takes several times as long as running it.
These still take their columns, and the conversion of values, from the models.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet


@contextmanager
def _cursor(connection: Any) -> Iterator[Any]:
    with connection.cursor() as cursor:
        # Django's own cursor writes the values into the text, so each use is planned anew. It
        # is kept only while queries are being logged, which fails for a prepared one.
        if connection.vendor == "postgresql" and not connection.queries_logged:
            connection.connection.prepare_threshold = 0
            cursor.cursor = connection.Database.Cursor(connection.connection)
        yield cursor


class Select:
    def __init__(self, example: QuerySet[Any, Any]) -> None:
        """`example` is a `values_list`. The values that it filters by last are placeholders."""
        self._compiler: Any = example.query.get_compiler(DEFAULT_DB_ALIAS)
        self._sql, self._values = self._compiler.as_sql()
        selected = [expression for expression, *_ in self._compiler.select]
        self._converters = self._compiler.get_converters(selected)

    def rows(self, *values: object) -> list[Sequence[Any]]:
        """As the database gives them, since a join repeats columns that need converting once."""
        with _cursor(connections[DEFAULT_DB_ALIAS]) as cursor:
            cursor.execute(self._sql, (*self._values[: -len(values)], *values))
            return list(cursor.fetchall())

    def converted(self, row: Sequence[Any], columns: range) -> list[Any]:
        values = list(row[columns.start : columns.stop])
        for column in self._converters.keys() & columns:
            converters, expression = self._converters[column]
            place = column - columns.start
            for convert in converters:
                values[place] = convert(values[place], expression, self._compiler.connection)
        return values


class _Write:
    """No signal is sent, and no field's `pre_save` is called."""

    _sql: str

    def __init__(self, model: type[Model], names: Sequence[str]) -> None:
        quote = connections[DEFAULT_DB_ALIAS].ops.quote_name
        self._fields: list[Any] = [model._meta.get_field(name) for name in names]
        self._table = quote(model._meta.db_table)
        self._columns = [quote(field.column) for field in self._fields]

    def _run(self, values: Sequence[object]) -> int:
        connection = connections[DEFAULT_DB_ALIAS]
        prepared = [
            None if value is None else field.get_db_prep_value(value, connection)
            for field, value in zip(self._fields, values, strict=True)
        ]
        with _cursor(connection) as cursor:
            cursor.execute(self._sql, prepared)
            return int(cursor.rowcount)


class Insert(_Write):
    def __init__(self, model: type[Model]) -> None:
        self._names = [field.attname for field in model._meta.concrete_fields]
        super().__init__(model, self._names)
        places = ", ".join(["%s"] * len(self._names))
        self._sql = f"INSERT INTO {self._table} ({', '.join(self._columns)}) VALUES ({places})"

    def run(self, row: Model) -> None:
        self._run([getattr(row, name) for name in self._names])


class Update(_Write):
    def __init__(self, model: type[Model], names: Sequence[str], where: Sequence[str]) -> None:
        self._names = names
        super().__init__(model, [*names, *where])
        terms = [f"{column} = %s" for column in self._columns]
        changes, conditions = ", ".join(terms[: len(names)]), " AND ".join(terms[len(names) :])
        self._sql = f"UPDATE {self._table} SET {changes} WHERE {conditions}"

    def run(self, row: Model, *where: object) -> int:
        """Write `row`'s values to the rows that equal `where`, and return how many there were."""
        return self._run([*(getattr(row, name) for name in self._names), *where])
