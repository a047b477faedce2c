"""A duel as plain data. A card is a number: its place in `State.keys` and `State.ids`."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from rules.core.game import Result
from rules.core.randomness import Rng

Zone = Literal["deck", "hand", "play", "discard", "resolving"]
Phase = Literal["before", "draw", "creatures", "actions", "end", "pass"]


class Side(msgspec.Struct):
    starting: int
    deck_size: int
    # The top card is last.
    deck: list[int]
    hand: list[int]
    play: list[int]
    discard: list[int]
    # The keys of the cards played in this turn, and in the player's own turn before it.
    played: list[str] = []
    played_before: list[str] = []
    played_with_actions: list[str] = []
    # This turn's damage to the player, and the Creatures that did any of it.
    damage_taken: int = 0
    hurt_by: list[int] = []

    def copy(self) -> "Side":
        return Side(
            self.starting,
            self.deck_size,
            self.deck.copy(),
            self.hand.copy(),
            self.play.copy(),
            self.discard.copy(),
            self.played.copy(),
            self.played_before.copy(),
            self.played_with_actions.copy(),
            self.damage_taken,
            self.hurt_by.copy(),
        )


class Source(msgspec.Struct, frozen=True, gc=False):
    """A card as it was when it acted. It may since have been hidden and given a new id."""

    card: int
    id: str
    key: str


class Cursor(msgspec.Struct):
    """The next effect of the list at `path` in a card's definition."""

    path: str
    index: int = 0


class Run(msgspec.Struct, tag="run", omit_defaults=True):
    """A card's text being carried out for the player whom it calls "you"."""

    source: Source
    you: int
    cursors: list[Cursor] = []
    # The cards that the last effect picked.
    it: list[int] = []
    # The cards set apart by looking, revealing or choosing, and the seats that see them.
    those: list[int] = []
    seen_by: list[int] = []
    # An Action is being spent on the first effect itself.
    with_action: bool = False


class Hit(msgspec.Struct, tag="hit", omit_defaults=True):
    """Damage on its way to a player, or to that player's Creature."""

    source: Source
    amount: int
    seat: int
    creature: int | None = None
    # Whether it counts as done by the other player.
    hostile: bool = True
    redirected: bool = False
    # The path of the selector that ends open-ended damage.
    until: str | None = None


class Play(msgspec.Struct, tag="play"):
    """A card on its way from `State.resolving` into play or to the discard pile."""

    card: int
    seat: int
    with_action: bool
    stage: Literal["pay", "arrive", "finish"] = "pay"


class Fired(msgspec.Struct):
    """A triggered ability that waits for its turn."""

    run: Run
    path: str
    token: str
    # It lapses if its card leaves play first.
    needs_source: bool


class Triggers(msgspec.Struct, tag="triggers"):
    waiting: list[Fired]
    ordered: bool = False


class Solved(msgspec.Struct, tag="solved"):
    """A player has done what an Adventure or a Match asks for, once."""

    source: Source
    seat: int


class DrawAction(msgspec.Struct, tag="draw"):
    """An Action that has been spent to draw."""


Frame = Run | Hit | Play | Triggers | Solved | DrawAction


_FRAMES = msgspec.msgpack.Decoder(list[Frame])


class Lasting(msgspec.Struct):
    """The abilities that the `during` at `path` grants, from one turn number to another."""

    serial: int
    source: Source
    path: str
    you: int
    first_turn: int
    last_turn: int | None
    it: list[int]


class Secret(msgspec.Struct):
    """A card's name, written down."""

    key: str
    revealed: bool = False


class State(msgspec.Struct, dict=True, omit_defaults=True):
    """`dict=True` lets a `Duel`, which is never stored, ride along between moves."""

    rng: Rng
    keys: list[str]
    ids: list[str]
    # Cards from this number up belong to seat 1.
    split: int
    sides: list[Side]
    turn: int
    phase: Phase
    turn_number: int = 1
    actions: int = 0
    actions_used: int = 0
    resolving: list[int] = []
    face_down: int | None = None
    counters: dict[int, int] = {}
    # By Adventure or Match: each seat's progress.
    progress: dict[int, list[int]] = {}
    # Goals that are reached, and wait for the current card to finish.
    reached: list[Solved] = []
    secrets: dict[int, Secret] = {}
    lasting: list[Lasting] = []
    serial: int = 0
    # By token: the once-a-game abilities used, and how much of each was used this turn.
    used: list[str] = []
    used_this_turn: dict[str, int] = {}
    stack: list[Frame] = []
    # The answers so far to the step on top of the stack.
    answers: list[list[int]] = []
    revocable: bool = False
    result: Result | None = None

    def copy(self) -> "State":
        """It shares nothing that can change, and leaves the `Duel` behind."""
        fresh = replace(
            self,
            rng=replace(self.rng),
            keys=self.keys.copy(),
            ids=self.ids.copy(),
            sides=[side.copy() for side in self.sides],
        )
        fresh.resolving = self.resolving.copy()
        fresh.counters = self.counters.copy()
        fresh.progress = {card: by_seat.copy() for card, by_seat in self.progress.items()}
        fresh.reached = [replace(solved) for solved in self.reached]
        fresh.secrets = {card: replace(secret) for card, secret in self.secrets.items()}
        fresh.lasting = [replace(each, it=each.it.copy()) for each in self.lasting]
        fresh.used = self.used.copy()
        fresh.used_this_turn = self.used_this_turn.copy()
        fresh.stack = _FRAMES.decode(msgspec.msgpack.encode(self.stack)) if self.stack else []
        fresh.answers = [answer.copy() for answer in self.answers]
        return fresh
