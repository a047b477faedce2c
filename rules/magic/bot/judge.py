"""Scores a position: what each side has, this turn's combat, and the blow that comes back."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from operator import itemgetter

from rules.magic.bot import worth
from rules.magic.bot.fights import Pieces, best_defence, strike, ways_to_block
from rules.magic.bot.position import Clash, Position

# Next turn's attack is less sure than this turn's, and losing to it less sure than winning now.
NEXT_TURN = 0.7
WORST_THREAT = 60.0
# With more attackers than this, only the weakest or the strongest are tried at home.
EVERY_SUBSET = 3
# With this many or more, some sizes of party are skipped.
PARTY_SIZES = 8


def score(position: Position) -> float:
    """How well the bot stands."""
    if not position.my_turn:
        return -score(position.flipped())
    me, foe = position.me, position.foe
    material = worth.of_side(me) - worth.of_side(foe)
    if min(me.life, foe.life) <= 0 or min(me.library, foe.library) < 0:
        return 2 * material
    mine = worth.foremost(me.untapped)
    if position.before_combat:
        return material + rough_attack(mine, me.life, foe.play, foe.life)[0]
    combat = _combat_cost(position) if position.combat else 0
    return material + combat - _threat(worth.foremost(foe.monsters), mine, me.life)


def best_attack(position: Position) -> tuple[float, Pieces]:
    me, foe = position.me, position.foe
    return _best_attack(me.untapped, me.life, foe.play, foe.life)


def rough_attack(mine: Pieces, life: int, theirs: Pieces, their_life: int) -> tuple[float, Pieces]:
    """The best attack, but for the lesser cards of a crowded table."""
    return _best_attack(worth.foremost(mine), life, worth.foremost(theirs), their_life)


@lru_cache(4096)
def _best_attack(mine: Pieces, life: int, theirs: Pieces, their_life: int) -> tuple[float, Pieces]:
    return max(attacks(mine, life, theirs, their_life), key=itemgetter(0))


def attacks(
    mine: Pieces, life: int, theirs: Pieces, their_life: int
) -> Iterator[tuple[float, Pieces]]:
    """What each party of the untapped pieces `mine` would gain, after the blow that comes back."""
    blockers = tuple([piece for piece in theirs if not piece.tapped])
    monsters = tuple([piece for piece in theirs if piece.is_monster])
    for party in _parties(tuple([piece for piece in mine if piece.can_attack])):
        at_home = tuple([piece for piece in mine if piece not in party])
        cost = best_defence(party, blockers, their_life).cost
        yield cost - _threat(monsters, at_home, life), party


def _parties(ready: Pieces) -> Iterator[Pieces]:
    """Smallest first, so that a monster with nothing to gain stays at home."""
    by_power = tuple(sorted(ready, key=lambda piece: piece.power))
    yield ()
    for size in range(len(ready), 0, -1 - len(ready) // PARTY_SIZES)[::-1]:
        if len(ready) <= EVERY_SUBSET:
            yield from combinations(by_power, size)
        else:
            yield from (by_power[:size], by_power[-size:])


def _threat(monsters: Pieces, blockers: Pieces, life: int) -> float:
    if not monsters:
        return 0.0
    healed = tuple(
        piece._replace(toughness=piece.max_toughness)
        if piece.toughness < piece.max_toughness
        else piece
        for piece in blockers
    )
    return min(NEXT_TURN * best_defence(monsters, healed, life).cost, WORST_THREAT)


def _combat_cost(position: Position) -> float:
    """What the bot's declared attack will cost the defender."""
    foe = position.foe
    if not any(clash.blocked for clash in position.combat):
        attacking = {clash.attacker for clash in position.combat}
        attackers = tuple(piece for piece in position.me.play if piece.id in attacking)
        return best_defence(attackers, foe.untapped, foe.life).cost
    after, losses = after_clashes(position, foe.life, position.combat)
    return worth.of_life(foe.life) - worth.of_life(after) + losses


def after_clashes(position: Position, life: int, clashes: Iterable[Clash]) -> tuple[int, float]:
    """The defender's life and losses once these attackers have struck, blocked as they are."""
    pieces = {piece.id: piece for piece in position.me.play + position.foe.play}
    losses = 0.0
    for clash in clashes:
        if clash.attacker in pieces:
            blockers = tuple(pieces[blocker] for blocker in clash.blockers if blocker in pieces)
            damage, lost = strike(pieces[clash.attacker], blockers, blocked=clash.blocked)
            life, losses = life - damage, losses + lost
    return life, losses


def best_block(position: Position, attacker: str) -> Pieces:
    """The bot is asked about each attacker in turn, and plans for all that are still to come."""
    return best_defence(*_still_to_come(position, attacker)).blocks[attacker]


def blocks(position: Position, attacker: str) -> Iterator[tuple[float, Pieces]]:
    """Each way to block this attacker, with what the rest of the combat would then cost."""
    attackers, free, life = _still_to_come(position, attacker)
    (first,) = (piece for piece in attackers if piece.id == attacker)
    rest = tuple(piece for piece in attackers if piece is not first)
    for _, damage, losses, line in ways_to_block(first, free):
        others = tuple(piece for piece in free if piece not in line)
        hurt = worth.of_life(life) - worth.of_life(life - damage)
        yield hurt + losses + best_defence(rest, others, life - damage).cost, line


def _still_to_come(position: Position, attacker: str) -> tuple[Pieces, Pieces, int]:
    """The attackers from this one on, the blockers that are free, and the life that is left."""
    place = [clash.attacker for clash in position.combat].index(attacker)
    settled = position.combat[:place]
    life, _ = after_clashes(position, position.me.life, settled)
    busy = {blocker for clash in settled for blocker in clash.blockers}
    coming = {clash.attacker for clash in position.combat[place:]}
    attackers = tuple(piece for piece in position.foe.play if piece.id in coming)
    free = tuple(piece for piece in position.me.untapped if piece.id not in busy)
    return attackers, free, life
