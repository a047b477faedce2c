"""Lays out a rating chart in percentages, so that it stretches while its labels keep their size."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from standings.players import Point

MOST_BANDS = 4
FINEST_STEP = 25


@dataclass(frozen=True)
class Chart:
    points: Sequence[Point]

    @property
    def first(self) -> Point:
        return self.points[0]

    @property
    def last(self) -> Point:
        return self.points[-1]

    @property
    def matches(self) -> int:
        return len(self.points) - 1

    @property
    def lowest(self) -> int:
        return min(point.rating for point in self.points)

    @property
    def highest(self) -> int:
        return max(point.rating for point in self.points)

    @cached_property
    def levels(self) -> range:
        """A few round ratings that enclose the line."""
        for doublings in count():
            step = FINEST_STEP * 2**doublings
            bottom = math.floor(self.lowest / step)
            top = max(math.ceil(self.highest / step), bottom + 1)
            if top - bottom <= MOST_BANDS:
                break
        return range(bottom * step, top * step + 1, step)

    @property
    def gridlines(self) -> list[tuple[int, str]]:
        return [(level, self._y(level)) for level in self.levels]

    @property
    def line(self) -> str:
        return " ".join(
            f"{100 * index / self.matches:.4g},{self._y(point.rating)}"
            for index, point in enumerate(self.points)
        )

    @property
    def last_y(self) -> str:
        return self._y(self.last.rating)

    def _y(self, rating: int) -> str:
        bottom, top = self.levels[0], self.levels[-1]
        return f"{100 * (top - rating) / (top - bottom):.4g}"
