"""The interface between a game's rules and everything that runs them."""

import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

import msgspec

from rules.core.bots import Bot, Level
from rules.core.cards import CardFacts, CardRef, DeckList, Definition, Json, through_json
from rules.core.decisions import Choice, Decision, Menu, Move, Option
from rules.core.errors import InvalidSetup
from rules.core.events import UNTOLD, Event, Step
from rules.core.orders import Order, Switch
from rules.core.viewers import Viewer

State = TypeVar("State", bound=msgspec.Struct)

# The reason for a draw in which the rules gave up on a loop.
STEP_LIMIT_REASON = "loop"


class Result(msgspec.Struct, frozen=True):
    winners: tuple[int, ...]
    reason: str


class Setup(msgspec.Struct, frozen=True):
    seed: str
    # One entry a seat; None in a game that has no decks.
    decks: tuple[DeckList | None, ...]
    options: Json = {}
    # The players take a day or more over a move, so a game should ask them less often.
    correspondence: bool = False
    # The seats that bots play from the start.
    bots: tuple[int, ...] = ()


class Game(ABC, Generic[State]):
    """A game's rules over one fixed pool of cards.

    An instance holds no match's state, so one serves every match that pins the same cards.
    Methods that take a `Step` change the state in place. If one raises, the state may be half
    changed: the caller throws it away.
    """

    key: ClassVar[str]
    title: ClassVar[str]
    min_seats: ClassVar[int] = 2
    max_seats: ClassVar[int] = 2
    uses_decks: ClassVar[bool] = False
    # Every seat may act at once, and the rules judge late moves and keep their own time.
    real_time: ClassVar[bool] = False
    # The standing orders that a player may give. The first that applies answers. A view of a game
    # that has any must hold `turn_number`.
    orders: ClassVar[tuple[Order, ...]] = ()
    # What `configure` can change.
    switches: ClassVar[tuple[Switch, ...]] = ()
    state_format: ClassVar[int] = 1
    state_type: type[State]

    def __init__(self, definitions: Mapping[str, Definition]) -> None:
        self.definitions = definitions

    # Cards and options

    @classmethod
    @abstractmethod
    def describe(cls, definition: Definition) -> CardFacts:
        """Check a definition, or raise `InvalidCard`."""

    @classmethod
    def definition_schema(cls) -> Json:
        """The JSON Schema of a definition, from which the card editor makes its pick lists."""
        return {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]}

    def conflicts(self) -> Iterable[str]:
        """The ways in which these cards, each valid alone, do not make a game together."""
        return ()

    @classmethod
    def check_options(cls, options: Json) -> Json:
        """A table's options with the defaults filled in, or raise `InvalidSetup`."""
        if options:
            raise InvalidSetup(f"{cls.title} has no table options.")
        return {}

    @classmethod
    def check_settings(cls, *changes: Json, correspondence: bool) -> Json:
        """A seat's settings after each of the changes in turn, or raise `InvalidSetup`."""
        if any(changes):
            raise InvalidSetup(f"{cls.title} has no seat settings.")
        return {}

    # Starting

    @abstractmethod
    def start(self, setup: Setup, step: Step) -> State: ...

    @abstractmethod
    def start_position(self, position: Json, seed: str, step: Step) -> State:
        """Start a sandbox, or raise `InvalidSetup`."""

    # Playing

    @abstractmethod
    def waiting_on(self, state: State) -> Sequence[int]:
        """The seats that have a decision."""

    @abstractmethod
    def decision(self, state: State, seat: int) -> Decision | None: ...

    @abstractmethod
    def apply(self, state: State, move: Move, step: Step) -> None:
        """Play on to the next decision, or raise `IllegalMove`."""

    @abstractmethod
    def result(self, state: State) -> Result | None: ...

    @abstractmethod
    def view(self, state: State, viewer: Viewer) -> Json:
        """`turn`, `seats` and the game's own fields, built from what `viewer` may see."""

    def views(self, state: State, viewers: Sequence[Viewer]) -> list[Json]:
        """`view` for each, as JSON would give it back, and sharing nothing with `state`.

        A game may override it to build what they all see once, for the results to share.
        """
        return list(through_json([self.view(state, viewer) for viewer in viewers]))

    def revocable_by(self, state: State) -> int | None:
        """The seat that has begun something but has yet to reveal, learn or pay anything."""
        return None

    def configure(self, state: State, seat: int, settings: Json, step: Step) -> None:
        """Change a seat's private settings, such as when it wants to be asked."""
        raise InvalidSetup(f"{self.title} has no seat settings.")

    # Time

    def due(self, state: State) -> int | None:
        """When `advance` must next be called, if nobody moves first."""
        return None

    def advance(self, state: State, step: Step) -> None:
        """Carry out whatever is due by `step.now`."""

    # Real time

    def cue(self, state: State) -> int:
        """The version that last gave the players something new to react to.

        A bot plans one move for each cue. Its delay runs from that version, and the plan is
        dropped when the next cue comes.
        """
        return 0

    def set_presence(
        self, state: State, seat: int, present: bool, round_trip_ms: int, step: Step
    ) -> None:
        """A person has left or come back, or their round trip has been measured afresh."""

    def stand_ins(self, state: State) -> Sequence[int]:
        """The people's seats that a bot now plays."""
        return ()

    def resume(self, state: State, step: Step) -> None:
        """Go on after the site was down, at no cost to any seat."""

    # Bots

    @abstractmethod
    def bot(self, level: Level) -> Bot: ...

    # Searching, in a turn-based game. A game overrides both with something faster.

    def menu(self, state: State) -> Menu | None:
        """The open decision, unworded. None once the game is over."""
        for seat in self.waiting_on(state):
            if asked := self.decision(state, seat):
                choices = [Choice(option.verb, (), option.id) for option in asked.options]
                return Menu(seat, asked.kind, choices, asked.min, asked.max)
        return None

    def take(self, state: State, chosen: Sequence[Choice]) -> None:
        """As `apply`, with choices from the state's `menu`, but unchecked and untold."""
        (seat,) = self.waiting_on(state)
        move = Move(seat, tuple(str(choice.detail) for choice in chosen))
        self.apply(state, move, UNTOLD)

    # Checking

    @abstractmethod
    def sample_setup(self, rng: random.Random) -> Setup:
        """A legal set-up at random, able to reach every card and option."""

    def trial_setup(self, key: str, rng: random.Random) -> Setup:
        """A set-up at random in which this card has a good chance of being played."""
        return self.sample_setup(rng)

    def trial_position(self, key: str, rng: random.Random) -> Json:
        """A sandbox position in which the first seat has this card, and the means to play it."""
        raise InvalidSetup(f"{self.title} has no way to try a card.")

    def plays(self, option: Option, key: str) -> bool:
        """Whether choosing the option puts this card to use."""
        return False

    @abstractmethod
    def redeal(self, state: State, viewer: Viewer, rng: random.Random) -> State:
        """A copy in which all that is hidden from `viewer`, the seed too, is dealt afresh."""

    @abstractmethod
    def census(self, state: State) -> Counter[str]:
        """Every card in the game, by key. No move changes it."""

    def cards_played(self, state: State, events: Iterable[Event]) -> set[str]:
        """The keys of the cards that a whole game put to use: by default, all that it names."""
        return {part.key for event in events for part in event.parts if isinstance(part, CardRef)}

    # Storing

    def copy(self, state: State) -> State:
        return msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=self.state_type)

    def dump(self, state: State) -> bytes:
        """The state as JSON."""
        return msgspec.json.encode({"format": self.state_format, "state": state})

    def load(self, stored: bytes) -> State:
        envelope = msgspec.json.decode(stored, type=_Envelope)
        if envelope.format == self.state_format:
            return msgspec.json.decode(envelope.state, type=self.state_type)
        upgraded = self.upgrade(msgspec.json.decode(envelope.state), envelope.format)
        return msgspec.convert(upgraded, self.state_type, str_keys=True)

    def upgrade(self, state: Json, stored_format: int) -> Json:
        """Bring a state stored in an older format up to `state_format`."""
        raise ValueError(f"{self.title} cannot read state format {stored_format}.")


class _Envelope(msgspec.Struct):
    format: int
    state: msgspec.Raw
