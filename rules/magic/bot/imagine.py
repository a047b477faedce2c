"""Carries out the words of a spell or a hero's ability on the bot's picture of the table."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from rules.magic import effects
from rules.magic.bot import worth
from rules.magic.bot.position import Piece, Position
from rules.magic.damage import kills

# Targets are cards' ids, or these two.
ME, FOE = "me", "foe"
Aim = tuple[str, ...]

# Several targets at once are drawn from this many of the opponent's best cards.
SHORTLIST = 4


def imagine(position: Position, words: Sequence[effects.Effect], aim: Aim) -> Position:
    for word in words:
        if not isinstance(word, effects.Aimed):
            position = _unaimed(position, word)
            continue
        for target in aim:
            if piece := position.piece(target):
                position = _on_card(position, word, piece)
            elif isinstance(word, effects.Damage):
                position = _hurt_player(position, target, word.damage)
    return position


def aims(position: Position, word: effects.Effect, *, optional: bool = False) -> Iterator[Aim]:
    """The legal ways to aim that are worth a thought."""
    if not isinstance(word, effects.Aimed):
        yield ()
        return
    fewest, most = word.bounds
    pieces = _candidates(position, word)
    singles = [piece.id for piece in pieces] + [FOE] * isinstance(word, effects.Damage)
    if optional or not fewest or not singles:
        yield ()
    yield from ((target,) for target in singles)
    if most > 1:
        theirs = sorted((p for p in pieces if not position.owns(p)), key=worth.in_play)
        best = [piece.id for piece in theirs[-max(SHORTLIST, most) :]]
        for size in range(2, most + 1):
            yield from combinations(best, size)


def _candidates(position: Position, word: effects.Aimed) -> list[Piece]:
    if isinstance(word, effects.Revive):
        return list(position.me.dead_monsters)
    if isinstance(word, effects.OnCards):
        sides = (tuple(of_kind(side.play, word.kind)) for side in (position.foe, position.me))
        return [piece for play in sides for piece in worth.foremost(play)]
    return list(worth.foremost(position.foe.play))


def of_kind(pieces: Sequence[Piece], kind: effects.Kind) -> list[Piece]:
    return [p for p in pieces if kind in ("monster_or_hero", "monster" if p.is_monster else "hero")]


def _hurt_player(position: Position, target: str, damage: int) -> Position:
    if target == ME:
        return position.with_me(life=position.me.life - damage)
    return position._replace(foe=position.foe._replace(life=position.foe.life - damage))


def _on_card(position: Position, word: effects.Aimed, piece: Piece) -> Position:
    match word:
        case effects.Tap():
            return position.swap(piece, piece._replace(tapped=True))
        case effects.TapOrUntap():
            return position.swap(piece, piece._replace(tapped=not piece.tapped))
        case effects.Damage(damage=damage) if not kills(damage, piece.toughness):
            return position.swap(piece, piece._replace(toughness=piece.toughness - damage))
        case effects.Damage() | effects.Destroy():
            return position.swap(piece)
        case effects.Bounce() if not position.owns(piece):
            return _on_card(position.flipped(), word, piece).flipped()
        case effects.Bounce() | effects.Revive():
            card = piece._replace(toughness=piece.max_toughness, tapped=False)
            dead = tuple(other for other in position.me.dead_monsters if other != piece)
            return position.swap(piece).with_me(hand=(*position.me.hand, card), dead_monsters=dead)
    return position


def _unaimed(position: Position, word: effects.Effect) -> Position:
    me = position.me
    match word:
        case effects.Draw(draw=count):
            return position.with_me(unseen=me.unseen + count, library=me.library - count)
        case effects.GainLife(gain_life=amount):
            return position.with_me(life=me.life + amount)
        case effects.UntapRelics():
            ether = me.ether + me.relics - me.untapped_relics
            return position.with_me(untapped_relics=me.relics, ether=ether)
        case effects.EtherPerMonster(ether_per_monster=each):
            return position.with_me(ether=me.ether + each * len(me.monsters))
        case effects.DestroyAll(destroy_all=kind):
            for piece in of_kind(position.foe.play, kind):
                position = position.swap(piece)
    return position
