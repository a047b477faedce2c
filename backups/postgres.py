"""Copies a site out of PostgreSQL and into it, with no need of pg_dump."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError
from django.db import connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model

from backups import rows, schema, sqlite

MAX_FAULTS_SHOWN = 20
# A large site takes longer than any limit that suits a request.
NO_TIME_LIMITS = (
    "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"
)
LOCK_TIMEOUT = "20s"


def _site() -> BaseDatabaseWrapper:
    return connections[connection.alias]


def _execute(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)


def _names(models: Iterable[type[Model]]) -> str:
    return ", ".join(connection.ops.quote_name(model._meta.db_table) for model in models)


@contextmanager
def _transaction() -> Iterator[None]:
    with transaction.atomic(durable=True):
        _execute(f"{NO_TIME_LIMITS}; SET LOCAL lock_timeout = '{LOCK_TIMEOUT}'")
        yield


def _sequences(models: Iterable[type[Model]]) -> Iterator[tuple[str, str]]:
    """Each table that numbers its rows, and the sequence with which it does."""
    with connection.cursor() as cursor:
        for model in models:
            if field := model._meta.auto_field:
                table = model._meta.db_table
                names = [connection.ops.quote_name(table), field.column]
                cursor.execute("SELECT pg_get_serial_sequence(%s, %s)", names)
                yield table, cursor.fetchone()[0]


def _last_id(sequence: str) -> int:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT last_value - (NOT is_called)::int FROM {sequence}")
        return int(cursor.fetchone()[0])


def applied() -> set[tuple[str, str]]:
    return schema.applied_to(_site())


def has_rows(table: str) -> bool:
    if table not in connection.introspection.table_names():
        return False
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {connection.ops.quote_name(table)} LIMIT 1")
        return cursor.fetchone() is not None


def snapshot(target: Path) -> None:
    """Writes every table, as of one moment, to a new SQLite file. It holds up no move."""
    migrations = applied()
    schema.require_known(migrations, "The database")
    models = schema.models_after(migrations)
    sqlite.migrate(target, migrations)
    with sqlite.opened(target) as copy, _transaction():
        copy.disable_constraint_checking()
        _execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        # Before the first query fixes the moment: a table that is rewritten later would look empty.
        _execute(f"LOCK TABLE {_names(models)} IN ACCESS SHARE MODE")
        if applied() != migrations:
            raise CommandError("The database is being migrated. Try again when that has ended.")
        with transaction.atomic(copy.alias), copy.cursor() as cursor:
            for model in models:
                blanks = ", ".join(["%s"] * len(rows.fields_of(model)))
                cursor.execute(f"DELETE FROM {_names([model])}")
                cursor.executemany(
                    f"INSERT INTO {rows.column_list(model, copy)} VALUES ({blanks})",
                    rows.read(model, _site(), copy),  # type: ignore[arg-type]
                )
            sqlite.set_last_ids(copy, {table: _last_id(name) for table, name in _sequences(models)})


def _empty(models: list[type[Model]]) -> None:
    if models:
        # A migration's own rows may have left checks pending, which TRUNCATE does not allow.
        connection.check_constraints()
        _execute(f"TRUNCATE {_names(models)}")


def _fill(model: type[Model], copy: BaseDatabaseWrapper, faults: list[str]) -> None:
    inspector = rows.Inspector(model, _site())
    statement = f"COPY {rows.column_list(model, _site())} FROM STDIN"
    with connection.cursor() as cursor, cursor.copy(statement) as table:
        for row in rows.read(model, copy, _site()):
            if not (fault := inspector.fault_in(row)):
                table.write_row(row)
            elif len(faults) < MAX_FAULTS_SHOWN:
                faults.append(fault)


def load(source: Path) -> None:
    """Replaces every table in one transaction. The database must not be ahead of `source`."""
    with sqlite.opened(source) as copy, _transaction():
        migrations = schema.applied_to(copy)
        models = schema.models_after(migrations)
        # First, so that what is being replaced need not be fit to migrate.
        _empty(schema.models_after(applied()))
        schema.migrate(_site(), migrations)
        _empty(models)
        faults: list[str] = []
        for model in models:
            _fill(model, copy, faults)
        if faults:
            raise CommandError(
                "PostgreSQL cannot store these values. Mend them on the SQLite site, and take a "
                "new backup:" + "".join(f"\n  {fault}" for fault in faults)
            )
        last_ids = sqlite.last_ids(copy)
        for table, sequence in list(_sequences(models)):
            # Unlike setval, this is undone if the transaction fails.
            _execute(f"ALTER SEQUENCE {sequence} RESTART WITH {last_ids.get(table, 0) + 1}")
        # Without statistics, the checks of foreign keys and the first queries get poor plans.
        _execute(f"ANALYZE {_names(models)}")
