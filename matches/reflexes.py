"""Bots in a real-time game. They need no search, so they plan as the table changes."""

from typing import cast

from matches import thinking
from matches.plans import Plan, Plans
from matches.table import Table
from rules.core.bots import Level


def plan_moves(table: Table) -> None:
    """Ask each bot once for each cue. Versions in between neither delay nor repeat its move."""
    game, state, now = table.game, table.state, table.step.now
    if (cue := game.cue(state)) != table.plans.cue:
        table.plans = Plans(cue, now)
    plans, stand_ins = table.plans, game.stand_ins(state)
    bots = [seat for seat in table.match.waiting_on if table.seats[seat].bot or seat in stand_ins]
    plans.moves = [plan for plan in plans.moves if plan.seat in bots]
    for seat in bots:
        if seat in plans.asked:
            continue
        plans.asked.append(seat)
        level = cast(Level, table.seats[seat].bot or thinking.STAND_IN_LEVEL)
        if move := thinking.think(table, level, thinking.observe(table, seat)):
            plans.moves.append(Plan(now + move.delay_ms, seat, tuple(move.choose)))
    plans.moves.sort()
