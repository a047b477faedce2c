"""Stops: the points at which a player is asked whether to cast a spell."""

from collections.abc import Sequence
from typing import get_args

import msgspec

from rules.core.cards import Json
from rules.core.errors import InvalidSetup
from rules.core.orders import Switch
from rules.magic.board import Board
from rules.magic.cards import Casting
from rules.magic.patterns import MIN_SIZE
from rules.magic.state import Settings, Stop, Task

STOPS: tuple[Stop, ...] = get_args(Stop)
CORRESPONDENCE: tuple[Stop, ...] = ("spell", "attacked")
LIVE: tuple[Stop, ...] = (*CORRESPONDENCE, "blocked", "turn_end")

SWITCHES = (
    Switch(("stops", "spell"), "Stop when my opponent casts a spell"),
    Switch(("stops", "attacked"), "Stop when I am attacked"),
    Switch(("stops", "blocked"), "Stop when my attackers are blocked"),
    Switch(("stops", "turn_end"), "Stop when my opponent's turn ends"),
    Switch(("stops", "any_action"), "Stop after anything else that my opponent does"),
    Switch(
        ("skip_when_unable",),
        "Skip a stop when I can't cast",
        "Your opponent can tell: a skipped stop shows that you have no spell to cast, and a wait "
        "shows that you have one.",
    ),
)


class Changes(msgspec.Struct, forbid_unknown_fields=True):
    stops: dict[str, bool] = {}
    skip_when_unable: bool | msgspec.UnsetType = msgspec.UNSET


def default_settings(*, correspondence: bool = False) -> Settings:
    return Settings({stop: stop in (CORRESPONDENCE if correspondence else LIVE) for stop in STOPS})


def changed(settings: Settings, given: Json) -> Settings:
    """Whatever `given` leaves out stays as it is."""
    try:
        changes = msgspec.convert(given, Changes)
    except msgspec.ValidationError as error:
        raise InvalidSetup(f"The settings are not valid. {error}.") from None
    if not changes.stops.keys() <= set(STOPS):
        raise InvalidSetup(f"There is no such stop. The stops are: {', '.join(STOPS)}.")
    skip = changes.skip_when_unable
    return Settings(
        {stop: changes.stops.get(stop, settings.stops[stop]) for stop in STOPS},
        settings.skip_when_unable if skip is msgspec.UNSET else skip,
    )


def rank_to_beat(board: Board) -> int:
    chain = board.state.chain
    return board.library.spells[chain[-1].spell].rank if chain else 0


def legal_castings(board: Board, seat: int) -> Sequence[Casting]:
    castings = board.castings(seat)
    if not (castings and board.state.chain):
        return castings
    rank = rank_to_beat(board)
    return [casting for casting in castings if casting.rank > rank]


def waived(board: Board, seat: int) -> bool:
    """The one test that looks at a hand, made only for a player who has opted in to it."""
    return board.sides[seat].settings.skip_when_unable and not legal_castings(board, seat)


def is_offered(board: Board, task: Task) -> bool:
    side, combat = board.sides[task.seat], board.state.combat
    if not (task.stop and side.settings.stops[task.stop]) or len(side.hand) < MIN_SIZE:
        return False
    if task.stop == "attacked" and not combat:
        return False
    if task.stop == "blocked" and not any(fight.blocked for fight in combat):
        return False
    return rank_to_beat(board) < board.library.top_rank and not waived(board, task.seat)
