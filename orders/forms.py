"""One game's defaults, as a grid of tick boxes with a column for each pace."""

from dataclasses import dataclass
from typing import Any

from django.forms import BooleanField, BoundField, Form
from django.http import QueryDict

from accounts.models import User
from matches.orders import PACES
from orders import defaults
from rules.core.cards import Json
from rules.core.game import Game


@dataclass(frozen=True)
class Row:
    # The keys that lead to its value in a user's defaults.
    path: tuple[str, ...]
    label: str
    help: str | None
    warning: str | None

    def field_name(self, pace: str) -> str:
        return "-".join((pace, *self.path))

    def _holder(self, values: Json) -> Json:
        for key in self.path[:-1]:
            values = values.setdefault(key, {})
        return values

    def is_on(self, values: Json) -> bool:
        return bool(self._holder(values).get(self.path[-1]))

    def write(self, values: Json, *, on: bool) -> None:
        self._holder(values)[self.path[-1]] = on


class DefaultsForm(Form):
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
                self.fields[row.field_name(pace)] = BooleanField(
                    label=pace.capitalize(), required=False, initial=row.is_on(saved)
                )

    @property
    def title(self) -> str:
        return self.game.title

    def grid(self) -> list[tuple[Row, list[BoundField]]]:
        return [(row, [self[row.field_name(pace)] for pace in PACES]) for row in self.rows]

    def save(self) -> None:
        for pace in PACES:
            defaults.change(self.user, self.game, pace, self._ticked(pace))

    def _ticked(self, pace: str) -> Json:
        values: Json = {}
        for row in self.rows:
            row.write(values, on=self.cleaned_data[row.field_name(pace)])
        return values
