"""Standing orders: answers that a player gives in advance, so as not to be waited for."""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import msgspec

from rules.core.bots import Observation
from rules.core.cards import Json
from rules.core.decisions import Decision, Move
from rules.core.errors import InvalidSetup
from rules.core.events import Step
from rules.core.viewers import Viewer

if TYPE_CHECKING:
    from rules.core.game import Game

# The point of an order that stands until it is cancelled.
MATCH_END = "match_end"


class Terms(msgspec.Struct, frozen=True, omit_defaults=True):
    """How long one player's order stands."""

    until: str = MATCH_END
    # The number of the turn in which it was given.
    since: int = 0


class Order(ABC):
    """A kind of order that a game offers. It is given only its own seat's `Observation`."""

    key: ClassVar[str]
    label: ClassVar[str]
    help: ClassVar[str]
    # Unless it has a warning, whether it applies must rest on what everybody can see.
    warning: ClassVar[str | None] = None
    # The points at which it can end, with their wording. An order without any is a switch.
    points: ClassVar[Mapping[str, str]] = {}
    # It leaves a question to a player who has just moved: they are here, so no trip is saved.
    only_when_away: ClassVar[bool] = False

    @abstractmethod
    def applies(self, game: Any, seen: Observation) -> bool: ...

    @abstractmethod
    def choose(self, game: Any, seen: Observation, rng: random.Random) -> Sequence[str]: ...

    def has_run_out(self, terms: Terms, seat: int, view: Json) -> bool:
        """Asked only of an order that was given until some earlier point than the match's end."""
        return False

    def terms(self, value: object, turn_number: int) -> Terms:
        if value is True:
            return Terms()
        if isinstance(value, str) and value in self.points:
            return Terms(value, turn_number)
        allowed = ", ".join(("true", "false", *self.points))
        raise InvalidSetup(f"“{self.key}” takes one of: {allowed}.")


class SmallChoices(Order):
    """Has the bot answer. Each game says which of its off-turn questions are small."""

    key = "small_choices"
    label = "Let the bot make my small off-turn choices"
    only_when_away = True

    def choose(self, game: "Game[Any]", seen: Observation, rng: random.Random) -> Sequence[str]:
        move = game.bot("normal")(seen, rng)
        assert move, "In a turn-based game a bot always answers."
        return move.choose


class Switch(NamedTuple):
    """A seat setting that is on or off, described for a page of defaults."""

    # The keys that lead to it in the game's settings.
    path: tuple[str, ...]
    label: str
    warning: str | None = None


class Answer(NamedTuple):
    order: Order
    decision: Decision
    choose: tuple[str, ...]

    def carry_out(self, game: "Game[Any]", state: Any, step: Step) -> None:
        """Everybody else is told just what they would be if the player had answered."""
        decision, seat = self.decision, self.decision.seat
        chosen = ", ".join(option.label for option in decision.resolve(self.choose))
        step.tell(
            "order",
            f"Your standing order answered “{decision.prompt}” with: {chosen or 'none'}.",
            seat=seat,
            data={"order": self.order.key, "choose": list(self.choose)},
            only=(seat,),
        )
        game.apply(state, Move(seat, self.choose, by_bot=True), step)


class OrderBook(msgspec.Struct):
    """The orders in force in one match, by seat and key. A seat with none is left out."""

    seats: dict[int, dict[str, Terms]] = {}

    def change(self, game: "type[Game[Any]]", seat: int, changes: Json, turn_number: int) -> None:
        """False or None cancels an order. Those that `changes` leaves out stay as they are."""
        offered = {order.key: order for order in game.orders}
        own = dict(self.seats.get(seat, {}))
        for key, value in changes.items():
            if key not in offered:
                known = ", ".join(offered) or "none"
                raise InvalidSetup(f"There is no such order. {game.title} has: {known}.")
            if value is None or value is False:
                own.pop(key, None)
            else:
                own[key] = offered[key].terms(value, turn_number)
        self._keep(seat, own)

    def _keep(self, seat: int, own: dict[str, Terms]) -> None:
        if own:
            self.seats[seat] = own
        else:
            self.seats.pop(seat, None)

    def given(self, game: "Game[Any] | type[Game[Any]]", seat: int) -> list[tuple[Order, Terms]]:
        own = self.seats.get(seat, {})
        return [(order, own[order.key]) for order in game.orders if order.key in own]

    def to_json(self, game: "type[Game[Any]]", seat: int) -> Json:
        """In the form that `change` takes."""
        return {
            order.key: terms.until if order.points else True
            for order, terms in self.given(game, seat)
        }

    def drop_spent(self, game: "Game[Any]", state: Any, step: Step) -> None:
        for seat in list(self.seats):
            for order, terms in self.given(game, seat):
                if terms.until == MATCH_END:
                    continue
                if order.has_run_out(terms, seat, game.view(state, Viewer(seat))):
                    self.change(type(game), seat, {order.key: False}, 0)
                    text = f"Your standing order “{order.label}” has run out."
                    step.tell("order", text, seat=seat, data={"order": order.key}, only=(seat,))

    def applying(
        self, game: "Game[Any]", state: Any, present: int | None
    ) -> tuple[Order, Observation] | None:
        """The order that takes the open question. `present` is the seat that has just moved."""
        for seat in game.waiting_on(state):
            orders = [
                order
                for order, _ in self.given(game, seat)
                if not (order.only_when_away and seat == present)
            ]
            if orders and (decision := game.decision(state, seat)):
                seen = Observation(seat, game.view(state, Viewer(seat)), decision)
                for order in orders:
                    if order.applies(game, seen):
                        return order, seen
        return None

    def answer(
        self, game: "Game[Any]", state: Any, present: int | None, rng: random.Random
    ) -> Answer | None:
        if found := self.applying(game, state, present):
            order, seen = found
            return Answer(order, seen.decision, tuple(order.choose(game, seen, rng)))
        return None
