"""The abilities in force, indexed by kind so that the rules need not search the table for them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rules.hptcg.state import Run

if TYPE_CHECKING:
    from rules.hptcg.language.base import Ability

A = TypeVar("A", bound="Ability")


class Active(Generic[A]):
    """An ability that is in force for one seat."""

    __slots__ = ("ability", "condition", "in_play", "path", "run", "seat", "token")

    def __init__(self, ability: A, path: str, run: Run, holder: str, *, in_play: bool) -> None:
        self.ability = ability
        self.condition = ability.condition
        self.path = path
        self.run = run
        self.seat = 1 - run.you if ability.who == "opponent" else run.you
        self.token = f"{holder}:{path}:{run.you}"
        self.in_play = in_play


def activated(
    abilities: Sequence[Ability], path: str, run: Run, holder: str
) -> Iterator[Active[Any]]:
    in_play = path == "abilities"
    for number, ability in enumerate(abilities):
        yield Active(ability, f"{path}.{number}", run, holder, in_play=in_play)
        if ability.who == "each":
            other = Run(run.source, 1 - run.you, it=run.it)
            yield Active(ability, f"{path}.{number}", other, holder, in_play=in_play)


class InForce:
    """Each list is in table order, and holds abilities whether or not their conditions hold."""

    __slots__ = ("by_kind", "by_seat", "conditional")

    def __init__(self, rules: Iterable[Active[Any]]) -> None:
        self.by_kind: dict[type, list[Active[Any]]] = {}
        self.by_seat: tuple[dict[type, list[Active[Any]]], ...] = ({}, {})
        # The kinds of which some have a condition.
        self.conditional: set[type] = set()
        for rule in rules:
            kind = type(rule.ability)
            self.by_kind.setdefault(kind, []).append(rule)
            self.by_seat[rule.seat].setdefault(kind, []).append(rule)
            if rule.condition:
                self.conditional.add(kind)
