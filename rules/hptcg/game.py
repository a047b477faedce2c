"""The Harry Potter Trading Card Game, behind the interface that every game shares."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from rules.core.bots import Bot, Level
from rules.core.cards import CardFacts, Definition, Json
from rules.core.decisions import Choice, Decision, Menu, Move, Option, Question
from rules.core.errors import IllegalMove
from rules.core.events import UNTOLD, Event, Step, Who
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

    def duel(self, state: State) -> Duel:
        """Made on first use and then kept, so change the state only through it from then on."""
        duel: Duel | None = state.__dict__.get("duel")
        if duel is None or duel.cards is not self.cards:
            duel = state.__dict__["duel"] = Duel(state, self.cards, self.definitions)
        return duel

    def begin(self, state: State, step: Step) -> State:
        """Play a freshly dealt state on to its first decision."""
        duel = self.duel(state)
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
        return self.begin(dealing.deal(self.cards, setup.decks, setup.seed), step)

    def start_position(self, position: Json, seed: str, step: Step) -> State:
        return self.begin(dealing.lay_out(self.cards, position, seed), step)

    def _question(self, state: State) -> Question | None:
        duel = self.duel(state)
        return duel.question or resolution.question(duel)

    def waiting_on(self, state: State) -> Sequence[int]:
        question = self._question(state)
        return (question.menu.seat,) if question else ()

    def decision(self, state: State, seat: int) -> Decision | None:
        question = self._question(state)
        return question.decision() if question and question.menu.seat == seat else None

    def apply(self, state: State, move: Move, step: Step) -> None:
        duel = self.duel(state)
        question = duel.question or resolution.question(duel)
        if question is None:
            raise IllegalMove("The duel is over.")
        resolution.answer(duel, question.checked(move), step)

    def menu(self, state: State) -> Menu | None:
        question = self._question(state)
        return question.menu if question else None

    def take(self, state: State, chosen: Sequence[Choice]) -> None:
        resolution.answer(self.duel(state), chosen, UNTOLD)

    def copy(self, state: State) -> State:
        return state.copy()

    def result(self, state: State) -> Result | None:
        return state.result

    def view(self, state: State, viewer: Viewer) -> Json:
        return self.views(state, [viewer])[0]

    def views(self, state: State, viewers: Sequence[Viewer]) -> list[Json]:
        return views.views(self.duel(state), viewers)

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
        fresh, question = state.copy(), self._question(state)
        asked = question.decision() if question and viewer.knows(question.menu.seat) else None
        sampling.redeal(Duel(fresh, self.cards, self.definitions), viewer, asked, rng)
        return fresh

    def census(self, state: State) -> Counter[str]:
        cards = list(state.resolving)
        for side in state.sides:
            cards += side.deck + side.hand + side.play + side.discard
        return Counter(map(state.keys.__getitem__, cards))

    def cards_played(self, state: State, events: Iterable[Event]) -> set[str]:
        """Only those played from a hand: a card that is drawn or discarded has shown nothing."""
        return {event.source.key for event in events if event.kind == "play" and event.source}
