"""Looks for a run of Actions that wins the duel before the other player can act."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from rules.core.decisions import Choice
from rules.hptcg.play import actions
from rules.hptcg.state import State

if TYPE_CHECKING:
    from rules.hptcg.game import HarryPotterTcg

# A larger deck is seldom emptied in one turn, and the playouts may still find the way.
WITHIN_REACH = 20
LONGEST_LINE = 4
MOST_TRIES = 60

_END = Choice("end")

Line = tuple[Choice, ...]


class Finish:
    """`after` gives the state at the next Action, with any questions on the way answered."""

    def __init__(
        self, game: "HarryPotterTcg", seat: int, after: Callable[[State, Choice], State]
    ) -> None:
        self.game = game
        self.seat = seat
        self.after = after

    def line(self, state: State, offered: Sequence[Choice]) -> Line | None:
        """The shortest that wins in this world. Draws are left out, as they are luck."""
        if len(state.sides[1 - self.seat].deck) > WITHIN_REACH:
            return None
        waiting: list[tuple[Line, State]] = [((), state)]
        tries = 0
        for line, before in waiting:
            choices = actions.choices(self.game.duel(before)) if line else offered
            distinct = {
                before.keys[each.cards[0]] if each.verb == "play" else each: each
                for each in choices
                if each.cards
            }
            for choice in distinct.values():
                if (tries := tries + 1) > MOST_TRIES:
                    return None
                reached = self.after(before, choice)
                if self._is_won(reached):
                    return (*line, choice)
                if not reached.result and len(line) + 1 < LONGEST_LINE:
                    waiting.append(((*line, choice), reached))
        return None

    def wins(self, state: State, line: Line) -> bool:
        for choice in line:
            if state.result or choice not in actions.choices(self.game.duel(state)):
                break
            state = self.after(state, choice)
        return self._is_won(state)

    def _is_won(self, state: State) -> bool:
        if not state.result and len(state.sides[1 - self.seat].deck) == 1:
            state = self.after(state, _END)
        return state.result is not None and state.result.winners == (self.seat,)
