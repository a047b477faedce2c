"""An answer as a sentence, made from its options' labels."""

import re
from collections import Counter
from collections.abc import Sequence

from rules.core.decisions import Decision, Option
from rules.core.events import listed


def in_words(decision: Decision, choose: Sequence[str]) -> str:
    options = decision.resolve(choose)
    if not options:
        return "Choose none"
    if options[0].verb != "pick":
        return _joined([option.label for option in options], decision.ordered)
    verbs, things = zip(*map(_split, options), strict=True)
    return f"{verbs[0]} {_joined(things, decision.ordered)}"


def _split(option: Option) -> tuple[str, str]:
    """What is done and to what, as in "Attack with" and "7H"."""
    label = option.label
    name = option.cards[0].name if option.cards else None
    if label == name:
        return "Choose", label
    if re.match(r"Your(self)?\b", label):
        return "Choose", f"y{label[1:]}"
    if name and label.endswith(f" {name}"):
        return label.removesuffix(f" {name}"), name
    return "Choose", f"“{label}”"


def _joined(things: Sequence[str], ordered: bool) -> str:
    if ordered:
        return ", then ".join(things)
    counted = [thing if n == 1 else f"{n} × {thing}" for thing, n in Counter(things).items()]
    return "".join(map(str, listed(counted)))
