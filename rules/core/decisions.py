"""Questions that the rules put to a seat, and the answers."""

from collections.abc import Callable, Sequence

import msgspec

from rules.core.cards import CardRef, Json
from rules.core.errors import IllegalMove


class Option(msgspec.Struct, gc=False):
    id: str
    verb: str
    label: str
    cards: tuple[CardRef, ...] = ()
    # The player that the option aims at.
    seat: int | None = None
    # Fields that a game adds for its table and bots.
    extra: Json | None = None

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "verb": self.verb,
            "label": self.label,
            "cards": [card.to_json() for card in self.cards],
            "seat": self.seat,
            **(self.extra or {}),
        }


class Decision(msgspec.Struct, gc=False):
    """Any `min` to `max` distinct options are a legal answer."""

    seat: int
    prompt: str
    options: Sequence[Option]
    min: int = 1
    max: int = 1
    # What sort of question this is, in the game's own terms.
    kind: str = "choose"
    ordered: bool = False
    # The card that asks.
    source: CardRef | None = None
    extra: Json | None = None

    def places(self, choose: Sequence[str]) -> list[int]:
        """Where in `options` each of `choose` is, or raise `IllegalMove`."""
        if len(choose) == 1 and self.min <= 1 <= self.max:
            wanted = choose[0]
            for place, option in enumerate(self.options):
                if option.id == wanted:
                    return [place]
        if len(set(choose)) != len(choose):
            raise IllegalMove("The same option was chosen twice.")
        offered = {option.id: place for place, option in enumerate(self.options)}
        for option_id in choose:
            if option_id not in offered:
                raise IllegalMove(f"“{option_id}” is not one of the options.")
        if not self.min <= len(choose) <= self.max:
            wanted = f"exactly {self.min}" if self.min == self.max else f"{self.min} to {self.max}"
            raise IllegalMove(f"Choose {wanted} of the options, not {len(choose)}.")
        return [offered[option_id] for option_id in choose]

    def resolve(self, choose: Sequence[str]) -> list[Option]:
        """The options that `choose` names, in its order."""
        return [self.options[place] for place in self.places(choose)]

    def to_json(self) -> Json:
        return {
            "seat": self.seat,
            "prompt": self.prompt,
            "min": self.min,
            "max": self.max,
            "options": [option.to_json() for option in self.options],
            "kind": self.kind,
            "ordered": self.ordered,
            "source": self.source.to_json() if self.source else None,
            **(self.extra or {}),
        }


class Choice(msgspec.Struct, frozen=True, gc=False):
    """What an option stands for, in the state's own terms. It is never sent to a client."""

    verb: str
    # Cards by their number in the state.
    cards: tuple[int, ...] = ()
    # Whatever else tells it from the other choices, such as a spell or an amount.
    detail: str | int | None = None


class Menu(msgspec.Struct, gc=False):
    """A decision without its wording: `choices[n]` is what `Decision.options[n]` stands for."""

    seat: int
    kind: str
    choices: Sequence[Choice]
    min: int = 1
    max: int = 1


class Question:
    """An open decision. It is worded only if somebody reads it, which a search never does."""

    __slots__ = ("_decision", "_word", "menu")

    def __init__(self, menu: Menu, word: Callable[[Menu], Decision]) -> None:
        self.menu = menu
        self._word = word
        self._decision: Decision | None = None

    def decision(self) -> Decision:
        if self._decision is None:
            self._decision = self._word(self.menu)
        return self._decision

    def checked(self, move: "Move") -> list[Choice]:
        """What the move chooses, or raise `IllegalMove`."""
        if move.seat != self.menu.seat:
            raise IllegalMove("It is the other player's decision.")
        places = self.decision().places(move.choose)
        return list(map(self.menu.choices.__getitem__, places))


class Move(msgspec.Struct, frozen=True):
    seat: int
    choose: tuple[str, ...]
    # Only a real-time game reads the rest: the version that the player was looking at, the
    # reaction time that the client reports, and the round trip that the server measured.
    seen_version: int | None = None
    reaction_ms: int | None = None
    round_trip_ms: int = 0
    # How long before `Step.now` the input reached the site. That wait is not the player's.
    waited_ms: int = 0
    # Made by a bot, so it does not show that the seat's person is back.
    by_bot: bool = False
