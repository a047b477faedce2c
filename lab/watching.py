"""Takes notes on one game as it is played."""

from collections import defaultdict

from lab.tally import Ending, Held, Outcome
from rules.core.cards import Json
from rules.core.decisions import Move
from rules.core.game import Result
from rules.core.viewers import Viewer
from rules.hptcg.game import HarryPotterTcg
from rules.hptcg.state import State

# The deck under test sits here. The deal decides who goes first.
SEAT = 0


class Watcher:
    """A card is stuck for a turn if it was in hand from the first Action to the end of the turn,
    and the rules never once offered it. One that could be played, and was not, is not stuck.
    """

    def __init__(self, game: HarryPotterTcg, state: State) -> None:
        self._game = game
        self._state = state
        self._power: tuple[list[int], list[int]] = ([], [])
        self._hand: defaultdict[str, Held] = defaultdict(Held)
        # The keys of the cards in hand at this turn's first Action, and of those offered since.
        self._opening: set[str] | None = None
        self._offered: set[str] = set()

    def before(self, move: Move) -> None:
        decision = self._game.decision(self._state, move.seat)
        if decision is None or decision.kind != "action":
            return
        if move.seat == SEAT:
            if self._opening is None:
                self._opening = set(_costs(self._side(SEAT)))
            plays = (option for option in decision.options if option.verb == "play")
            self._offered.update(option.cards[0].key for option in plays)
        if decision.resolve(move.choose)[0].verb == "end":
            side = self._side(move.seat)
            self._power[move.seat].append(side["power"])
            if move.seat == SEAT:
                self._end_turn(side)

    def outcome(self, result: Result) -> Outcome:
        ending: Ending = "drawn"
        if len(result.winners) == 1:
            ending = "won" if result.winners[0] == SEAT else "lost"
        length = (self._state.turn_number + 1) // 2
        return Outcome(ending, length, self._power[SEAT], self._power[1 - SEAT], dict(self._hand))

    def _side(self, seat: int) -> Json:
        side: Json = self._game.view(self._state, Viewer(seat))["seats"][seat]
        return side

    def _end_turn(self, side: Json) -> None:
        costs = _costs(side)
        for key in self._opening or ():
            held = self._hand[key]
            held.turns += 1
            if key in costs and key not in self._offered:
                held.stuck += 1
                held.short_of_power += self._is_short(side, key, costs[key])
        self._opening, self._offered = None, set()

    def _is_short(self, side: Json, key: str, cost: int | None) -> bool:
        if cost is None:
            return False
        return cost > side["power"] or self._game.cards[key].lesson not in side["power_by_lesson"]


def _costs(side: Json) -> dict[str, int | None]:
    """Of the cards in the hand, by key."""
    return {card["key"]: card["cost"] for card in side["zones"]["hand"]["cards"]}
