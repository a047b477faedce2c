"""A state is plain data: saved, copied or replayed, it is the same game."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from rules.bots.table import Input, Table
from rules.conformance.failure import Violation, require_same
from rules.conformance.sight import sent_to, viewers
from rules.core.cards import Json, through_json
from rules.core.events import Event
from rules.core.game import Setup
from rules.core.viewers import REFEREE


def stored(table: Table) -> Any:
    return msgspec.json.decode(table.game.dump(table.state))


def reloaded(table: Table) -> Table:
    """The table as the server would find it after a restart."""
    try:
        return table.with_state(table.game.load(table.game.dump(table.state)))
    except (TypeError, msgspec.MsgspecError) as error:
        raise Violation("round trip", f"the state does not survive JSON: {error}") from error


def require_same_game(first: Table, second: Table, check: str, detail: str) -> None:
    if first.state != second.state:
        # Only to name the place, and to forgive a tuple that came back as a list.
        require_same(stored(first), stored(second), check, detail)


def keep_views(table: Table, seats: int) -> Callable[[], None]:
    """The site keeps them until the next move. Returns the check to make after that."""
    game, state, everyone = table.game, table.state, [REFEREE, *viewers(seats)]
    kept = game.views(state, everyone)
    expected = through_json([game.view(state, viewer) for viewer in everyone])
    detail = "`views` is not plain JSON of each `view`, or the move changed it"
    return lambda: require_same(expected, kept, "views", detail)


def check_reloaded_view(table: Table, sent_to_referee: Json) -> None:
    require_same(
        sent_to_referee,
        sent_to(reloaded(table), REFEREE),
        "round trip",
        "the table looks different after a save and load",
    )


def check_same_outcome(played: Table, twin: Table, entry: Input) -> None:
    """`twin` was saved and loaded just before `played` took `entry`."""
    twin.perform(entry)
    detail = "play goes differently after a save and load"
    require_same_game(played, twin, "round trip", detail)
    require_same(played.events, twin.events, "round trip", detail)


def check_quiet_outcome(played: Table, copy: Table, entry: Input) -> None:
    copy.perform(entry, quiet=True)
    require_same_game(played, copy, "quiet", "play goes differently on a copy with events off")


def check_replay(
    played: Table, setup: Setup, inputs: Sequence[Input], told: Sequence[list[Event]]
) -> None:
    """`told` holds the events of the start, and then of each input."""
    detail = "the same set-up and inputs gave another game"
    replay = Table.start(played.game, setup)
    require_same(told[0], replay.events, "determinism", detail)
    for entry, events in zip(inputs, told[1:], strict=True):
        try:
            replay.perform(entry)
        except Exception as error:
            raise Violation("determinism", f"{detail}: {error!r}") from error
        require_same(events, replay.events, "determinism", detail)
    require_same_game(played, replay, "determinism", detail)
