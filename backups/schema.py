"""Which tables a database has. It may be behind the code, so its own migrations say."""

from collections.abc import Collection

from django.conf import settings
from django.core.management import CommandError
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

Migrations = Collection[tuple[str, str]]


class UnknownMigration(CommandError):
    pass


def applied_to(database: BaseDatabaseWrapper) -> set[tuple[str, str]]:
    return set(MigrationRecorder(database).applied_migrations())


def require_known(applied: Migrations, holder: str) -> None:
    if unknown := sorted(set(applied) - set(MigrationLoader(None).disk_migrations)):
        raise UnknownMigration(
            f"{holder} belongs to a newer release, or to another program: "
            f"{settings.VERSION} does not know the migration {'.'.join(unknown[0])}."
        )


def models_after(applied: Migrations | None = None) -> list[type[Model]]:
    """One for each table, as these migrations leave it. By default, as all of them do."""
    state = MigrationLoader(None).project_state(None if applied is None else sorted(applied))
    models = state.apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def migrate(database: BaseDatabaseWrapper, up_to: Migrations | None = None) -> None:
    """Unlike the `migrate` command, it adds no rows of its own, and never goes backwards."""
    executor = MigrationExecutor(database)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [
        (migration, backwards)
        for migration, backwards in everything
        if up_to is None or (migration.app_label, migration.name) in up_to
    ]
    if plan:
        executor.migrate(None, plan)
