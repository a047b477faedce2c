"""Moves, exports and erases all that a user owns, by asking every app.

An app that stores something of a user has a `personal_data` module with any of
`adopt(guest, user)`, `export(user)` and `erase(user)`. They run in the order of INSTALLED_APPS, and
then the user's row is deleted, which takes with it whatever cascades.

For `accounts.purging` it may also have `trifles()`, which maps a column that refers to a user to
the rows that a guest would not miss (`Q()` for all), and `purge(guest)`.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from django.apps import apps
from django.utils import timezone
from django.utils.module_loading import module_has_submodule

from accounts.models import User
from accounts.revocation import restamp
from web.locks import giving_way

MODULE = "personal_data"


def hooks(name: str) -> dict[str, Callable[..., Any]]:
    modules = {
        app.label: import_module(f"{app.name}.{MODULE}")
        for app in apps.get_app_configs()
        if module_has_submodule(app.module, MODULE)
    }
    return {label: getattr(each, name) for label, each in modules.items() if hasattr(each, name)}


@giving_way
def adopt_guest(guest: User, user: User) -> None:
    """Nothing is dropped to fit a quota: an account that is over one only cannot add more."""
    both = User.objects.select_for_update().order_by("pk").in_bulk([guest.pk, user.pk])
    locked = both.get(guest.pk)
    if locked is None or not locked.is_guest or locked == user:
        return  # Another tab got there first.
    # First, so that the guest's open pages reconnect rather than hear of losing their seats.
    restamp(guest.pk)
    for adopt in hooks("adopt").values():
        adopt(locked, user)
    locked.delete()


def export_user(user: User) -> dict[str, Any]:
    parts = {label: export(user) for label, export in hooks("export").items()}
    return {"exported_at": timezone.now(), **parts}


@giving_way
def erase_user(user: User) -> None:
    if locked := User.objects.select_for_update().filter(pk=user.pk).first():
        for erase in hooks("erase").values():
            erase(locked)
        locked.delete()
