"""One game's defaults, as a grid of tick boxes with a column for each pace."""

from functools import reduce
from operator import getitem
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict

from accounts.models import User
from matches.orders import PACES
from orders import defaults
from rules.core.cards import Json
from rules.core.game import Game


class Row(NamedTuple):
    # The keys that lead to its value in a user's defaults.
    path: tuple[str, ...]
    label: str
    help: str | None
    warning: str | None

    def field_name(self, pace: str) -> str:
        return "-".join((pace, *self.path))


class DefaultsForm(forms.Form):
    def __init__(self, user: User, game: type[Game[Any]], data: QueryDict | None = None) -> None:
        super().__init__(data, prefix=game.key)
        self.user, self.game = user, game
        self.rows = [
            *(Row(("orders", it.key), it.label, it.help, it.warning) for it in game.orders),
            *(Row(("settings", *it.path), it.label, None, it.warning) for it in game.switches),
        ]
        for pace in PACES:
            saved = defaults.read(user, game, pace)
            for row in self.rows:
                *within, key = row.path
                self.fields[row.field_name(pace)] = forms.BooleanField(
                    label=pace.capitalize(),
                    required=False,
                    initial=bool(reduce(getitem, within, saved).get(key)),
                )

    @property
    def title(self) -> str:
        return self.game.title

    def grid(self) -> list[tuple[Row, list[forms.BoundField]]]:
        return [(row, [self[row.field_name(pace)] for pace in PACES]) for row in self.rows]

    def save(self) -> None:
        for pace in PACES:
            changes: Json = {}
            for row in self.rows:
                *within, key = row.path
                holder = reduce(lambda outer, name: outer.setdefault(name, {}), within, changes)
                holder[key] = self.cleaned_data[row.field_name(pace)]
            defaults.change(self.user, self.game, pace, changes)
