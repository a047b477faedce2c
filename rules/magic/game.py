"""Magic with playing cards, behind the interface that every game shares."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial, reduce

import msgspec

from rules.core.bots import Bot, Level
from rules.core.cards import CardFacts, Definition, Json
from rules.core.decisions import Choice, Decision, Menu, Move, Option, Question
from rules.core.errors import IllegalMove
from rules.core.events import UNTOLD, Event, Step, Who
from rules.core.game import Game, Result, Setup
from rules.core.language import schema_by_type
from rules.core.viewers import Viewer
from rules.magic import dealing, flow, menus, questions, stops, trying, turns, views
from rules.magic.board import Board
from rules.magic.cards import TYPES, Library, compile_entry
from rules.magic.orders import ORDERS
from rules.magic.state import State


class Magic(Game[State]):
    key = "magic"
    title = "Magic with Playing Cards"
    orders = ORDERS
    switches = stops.SWITCHES
    state_type = State

    def __init__(self, definitions: Mapping[str, Definition]) -> None:
        super().__init__(definitions)
        self.library = Library(definitions)

    @classmethod
    def describe(cls, definition: Definition) -> CardFacts:
        return compile_entry(definition).facts()

    @classmethod
    def definition_schema(cls) -> Json:
        return schema_by_type(TYPES)

    def conflicts(self) -> Iterable[str]:
        return trying.conflicts(self.library)

    @classmethod
    def check_settings(cls, *changes: Json, correspondence: bool) -> Json:
        first = stops.default_settings(correspondence=correspondence)
        settings: Json = msgspec.to_builtins(reduce(stops.changed, changes, first))
        return settings

    def _opened(self, state: State, step: Step) -> Board:
        step.tell("start", "The game begins. ", Who(state.turn), " goes first.", seat=state.turn)
        return Board(state, self.library, step)

    def start(self, setup: Setup, step: Step) -> State:
        self.check_options(setup.options)
        board = self._opened(dealing.deal(self.library, setup), step)
        turns.begin(board, board.state.turn)
        return board.state

    def start_position(self, position: Json, seed: str, step: Step) -> State:
        board = self._opened(dealing.lay_out(self.library, self.definitions, position, seed), step)
        turns.announce(board)
        turns.open_main(board, "main")
        return board.state

    def waiting_on(self, state: State) -> Sequence[int]:
        return (state.agenda[-1].seat,) if state.agenda else ()

    def _question(self, state: State) -> Question:
        """Kept beside the state, though never stored with it, until the next change."""
        asked: Question | None = state.__dict__.get("question")
        if asked is None:
            board = Board(state, self.library)
            asked = Question(menus.menu(board), partial(questions.word, board))
            state.__dict__["question"] = asked
        return asked

    def _changing(self, state: State, step: Step) -> Board:
        state.__dict__.pop("question", None)
        return Board(state, self.library, step)

    def decision(self, state: State, seat: int) -> Decision | None:
        is_asked = state.agenda and state.agenda[-1].seat == seat
        return self._question(state).decision() if is_asked else None

    def apply(self, state: State, move: Move, step: Step) -> None:
        if state.result:
            raise IllegalMove("The game is over.")
        chosen = self._question(state).checked(move)
        flow.answer(self._changing(state, step), chosen)

    def menu(self, state: State) -> Menu | None:
        return menus.menu(Board(state, self.library)) if state.agenda else None

    def take(self, state: State, chosen: Sequence[Choice]) -> None:
        flow.answer(self._changing(state, UNTOLD), chosen)

    def copy(self, state: State) -> State:
        return state.copy()

    def result(self, state: State) -> Result | None:
        return state.result

    def view(self, state: State, viewer: Viewer) -> Json:
        return views.view(Board(state, self.library), viewer)

    def revocable_by(self, state: State) -> int | None:
        return state.revocable_by

    def configure(self, state: State, seat: int, settings: Json, step: Step) -> None:
        side = state.sides[seat]
        side.settings = stops.changed(side.settings, settings)
        board = self._changing(state, step)
        # A stop that is already being asked stays, unless there is nothing to lose by passing it.
        at_stop = seat in self.waiting_on(state) and state.agenda[-1].kind == "stop"
        if at_stop and stops.waived(board, seat):
            flow.play_on(board)

    def bot(self, level: Level) -> Bot:
        # The bots import this module.
        from rules.magic.bot import make_bot

        return make_bot(self, level)

    def sample_setup(self, rng: random.Random) -> Setup:
        seed = f"{rng.getrandbits(128):032x}"
        return Setup(seed, (None, None), correspondence=rng.choice((False, True)))

    def trial_position(self, key: str, rng: random.Random) -> Json:
        return trying.position(self.library, key, rng)

    def plays(self, option: Option, key: str) -> bool:
        return trying.plays(option, key)

    def redeal(self, state: State, viewer: Viewer, rng: random.Random) -> State:
        fresh = self.copy(state)
        dealing.redeal(fresh, viewer, rng)
        return fresh

    def cards_played(self, state: State, events: Iterable[Event]) -> set[str]:
        told = [event for event in events if event.kind in ("summon", "relic", "cast")]
        spells = {event.data["spell"] for event in told if event.data and event.kind == "cast"}
        return super().cards_played(state, told) | spells

    def census(self, state: State) -> Counter[str]:
        cards = [unit.card for side in state.sides for unit in side.play]
        for side in state.sides:
            cards += side.deck + side.hand + side.relics + side.graveyard + side.exile
        return Counter(state.keys[card] for card in cards)
