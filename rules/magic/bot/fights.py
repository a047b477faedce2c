"""Who should block what, and what an attack would then cost the defender."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations
from operator import itemgetter
from typing import NamedTuple

from rules.magic.bot import worth
from rules.magic.bot.position import Piece
from rules.magic.damage import Blocker, can_block, outcome

Pieces = tuple[Piece, ...]

# The part-made defences kept after each attacker, which bounds the work on a crowded table.
BEAM = 8
# Only the toughest few blockers are tried in groups.
GROUPED = 4


class Defence(NamedTuple):
    # In points: the life and the blockers lost.
    cost: float
    # Each attacker's id, with its blockers in order.
    blocks: dict[str, Pieces]


class Block(NamedTuple):
    # One bit for each blocker used.
    used: int
    damage: int
    losses: float
    line: Pieces


def strike(attacker: Piece, blockers: Pieces, *, blocked: bool) -> tuple[int, float]:
    """The damage that reaches the player, and the worth of the blockers that die."""
    line = [Blocker(piece.toughness, piece.is_monster) for piece in blockers]
    hits, to_player = outcome(attacker.power, attacker.ability, line, blocked=blocked)
    dead = [piece for piece, hit in zip(blockers, hits, strict=True) if hit.dies]
    return to_player, sum(map(worth.in_play, dead))


@lru_cache(4096)
def best_defence(attackers: Pieces, blockers: Pieces, life: int) -> Defence:
    ordered = sorted(attackers, key=lambda piece: -piece.power)
    # Plain tuples, as the bot spends most of its time here: cost, life, losses, used, lines.
    defences: list[tuple[float, int, float, int, tuple[Pieces, ...]]]
    defences = [(-worth.of_life(life), life, 0, 0, ())]
    for attacker in ordered:
        blocks = ways_to_block(attacker, blockers)
        defences = [
            (
                lost + more - worth.of_life(left - hit),
                left - hit,
                lost + more,
                busy | used,
                (*lines, line),
            )
            for _, left, lost, busy, lines in defences
            for used, hit, more, line in blocks
            if not busy & used
        ]
        defences.sort(key=itemgetter(0))
        del defences[BEAM:]
    cost, *_, chosen = defences[0]
    by_attacker = {piece.id: line for piece, line in zip(ordered, chosen, strict=True)}
    return Defence(cost + worth.of_life(life), by_attacker)


@lru_cache(4096)
def ways_to_block(attacker: Piece, blockers: Pieces) -> list[Block]:
    bits = {piece.id: 1 << place for place, piece in enumerate(blockers)}
    return [
        Block(sum(bits[p.id] for p in line), *strike(attacker, line, blocked=bool(line)), line)
        for line in _groups(attacker, blockers)
    ]


def _groups(attacker: Piece, free: Pieces) -> Iterator[Pieces]:
    """A second blocker never saves the first, so groups matter only against a trampler."""
    yield ()
    able = [piece for piece in free if can_block(attacker.ability, piece.ability)]
    able.sort(key=lambda piece: piece.toughness)
    yield from ((piece,) for piece in able)
    if attacker.ability == "Trample":
        for size in range(2, GROUPED + 1):
            for group in permutations(able[-GROUPED:], size):
                if sum(piece.toughness for piece in group[:-1]) < attacker.power:
                    yield group
