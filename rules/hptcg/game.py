"""The Harry Potter Trading Card Game, behind the interface that every game shares."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from rules.core.bots import Bot, Level
from rules.core.cards import CardFacts, Definition, Json
from rules.core.decisions import Decision, Move, Option
from rules.core.errors import IllegalMove
from rules.core.events import Event, Step, Who
from rules.core.game import Game, Result, Setup
from rules.core.viewers import Viewer
from rules.hptcg import dealing, sampling, trying, views
from rules.hptcg.duel import Duel
from rules.hptcg.language.card import Card, Library, compile_card
from rules.hptcg.orders import ORDERS
from rules.hptcg.play import resolution
from rules.hptcg.play.triggers import triggered
from rules.hptcg.play.turns import announce_turn
from rules.hptcg.state import State


class HarryPotterTcg(Game[State]):
    key = "hptcg"
    title = "Harry Potter Trading Card Game"
    uses_decks = True
    orders = ORDERS
    state_type = State

    def __init__(self, definitions: Mapping[str, Definition]) -> None:
        super().__init__(definitions)
        self.cards = Library(definitions)

    @classmethod
    def describe(cls, definition: Definition) -> CardFacts:
        return compile_card(definition).facts()

    @classmethod
    def definition_schema(cls) -> Json:
        return Card.model_json_schema()

    def conflicts(self) -> Iterable[str]:
        return trying.conflicts(self.cards)

    def _duel(self, state: State) -> Duel:
        duel: Duel | None = state.__dict__.get("duel")
        if duel is None or duel.cards is not self.cards:
            duel = state.__dict__["duel"] = Duel(state, self.cards, self.definitions)
        return duel

    def _begin(self, state: State, step: Step) -> State:
        duel = self._duel(state)
        duel.step = step
        step.tell("start", "The duel begins. ", Who(state.turn), " goes first.", seat=state.turn)
        if state.phase == "actions":
            announce_turn(duel)
        for seat in (state.turn, 1 - state.turn):
            duel.queue += triggered(duel, "game_start", seat)
        resolution.play_on(duel)
        return state

    def start(self, setup: Setup, step: Step) -> State:
        self.check_options(setup.options)
        return self._begin(dealing.deal(self.cards, setup.decks, setup.seed), step)

    def start_position(self, position: Json, seed: str, step: Step) -> State:
        return self._begin(dealing.lay_out(self.cards, position, seed), step)

    def _asked(self, state: State) -> Decision | None:
        question = resolution.question(self._duel(state))
        return question.decision if question else None

    def waiting_on(self, state: State) -> Sequence[int]:
        asked = self._asked(state)
        return (asked.seat,) if asked else ()

    def decision(self, state: State, seat: int) -> Decision | None:
        asked = self._asked(state)
        return asked if asked and asked.seat == seat else None

    def apply(self, state: State, move: Move, step: Step) -> None:
        duel = self._duel(state)
        question = resolution.question(duel)
        if question is None:
            raise IllegalMove("The duel is over.")
        if question.decision.seat != move.seat:
            raise IllegalMove("It is the other player's decision.")
        question.decision.resolve(move.choose)
        duel.step = step
        resolution.answer(duel, question, move.choose)

    def result(self, state: State) -> Result | None:
        return state.result

    def view(self, state: State, viewer: Viewer) -> Json:
        return views.view(self._duel(state), viewer)

    def revocable_by(self, state: State) -> int | None:
        return state.turn if state.revocable else None

    def bot(self, level: Level) -> Bot:
        # The bots import this module.
        from rules.hptcg.bot import make_bot

        return make_bot(self, level)

    def sample_setup(self, rng: random.Random) -> Setup:
        decks = sampling.random_decks(self.cards, rng)
        return Setup(f"{rng.getrandbits(128):032x}", decks)

    def trial_setup(self, key: str, rng: random.Random) -> Setup:
        decks = trying.deck(self.cards, key, rng), trying.deck(self.cards, key, rng)
        return Setup(f"{rng.getrandbits(128):032x}", decks)

    def trial_position(self, key: str, rng: random.Random) -> Json:
        return trying.position(self.cards, key, rng)

    def plays(self, option: Option, key: str) -> bool:
        return option.verb in ("play", "use") and any(card.key == key for card in option.cards)

    def redeal(self, state: State, viewer: Viewer, rng: random.Random) -> State:
        fresh = self.copy(state)
        sampling.redeal(Duel(fresh, self.cards, self.definitions), viewer, self._asked(state), rng)
        return fresh

    def census(self, state: State) -> Counter[str]:
        cards = list(state.resolving)
        for side in state.sides:
            cards += side.deck + side.hand + side.play + side.discard
        return Counter(map(state.keys.__getitem__, cards))

    def cards_played(self, state: State, events: Iterable[Event]) -> set[str]:
        """Only those played from a hand: a card that is drawn or discarded has shown nothing."""
        return {event.source.key for event in events if event.kind == "play" and event.source}
