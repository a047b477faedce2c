"""Rules of thumb for what an effect gains in an imagined game, and where to aim it."""

from operator import attrgetter
from typing import NamedTuple

from rules.core.decisions import Choice
from rules.magic import effects
from rules.magic.bot import judge, worth
from rules.magic.bot.glance import Glance
from rules.magic.bot.imagine import of_kind
from rules.magic.bot.position import Piece
from rules.magic.damage import kills
from rules.magic.state import Side, State

# For each point of a blocker's toughness that is stood up again after it has attacked.
UNTAPPED = 0.3


class Gain(NamedTuple):
    points: float
    aim: tuple[Choice, ...] = ()


NOTHING = Gain(0.0)
_POINTS = attrgetter("points")


def spell_gain(glance: Glance, state: State, seat: int, spell: str) -> float:
    words = glance.library.spells[spell].effects
    return sum([effect_gain(glance, state, seat, word).points for word in words])


def effect_gain(glance: Glance, state: State, seat: int, word: effects.Effect) -> Gain:
    side, foe = state.sides[seat], state.sides[1 - seat]
    match word:
        case effects.Draw(draw=count):
            return Gain(worth.UNSEEN_CARD * count if count < len(side.deck) else -worth.WIN)
        case effects.OnCards():
            gains = sorted(_on_cards(glance, state, seat, word), key=_POINTS, reverse=True)
            best = [gain for gain in gains[: word.bounds[1]] if gain.points > 0]
            return Gain(sum(map(_POINTS, best)), tuple(gain.aim[0] for gain in best))
        case effects.Damage(damage=damage):
            hurt = worth.of_life(foe.life) - worth.of_life(foe.life - damage)
            dying = [piece for piece in glance.play(foe) if kills(damage, piece.toughness)]
            gains = [Gain(worth.in_play(piece), (glance.pick(piece),)) for piece in dying]
            return max([Gain(hurt, (Choice("pick", (), 1 - seat),)), *gains], key=_POINTS)
        case effects.GainLife(gain_life=amount):
            return Gain(worth.of_life(side.life + amount) - worth.of_life(side.life))
        case effects.DestroyAll(destroy_all=kind):
            return Gain(sum(map(worth.in_play, of_kind(glance.play(foe), kind))))
        case effects.EtherPerMonster(ether_per_monster=each):
            return _ether(glance, side, each * sum(p.is_monster for p in glance.play(side)))
        case effects.UntapRelics() if seat == state.turn:
            return _ether(glance, side, side.tapped_relics)
    return NOTHING


def _on_cards(glance: Glance, state: State, seat: int, word: effects.OnCards) -> list[Gain]:
    side, foe = state.sides[seat], state.sides[1 - seat]
    theirs = of_kind(glance.play(foe), word.kind)
    points: dict[Piece, float] = {}
    match word:
        case effects.Tap() | effects.TapOrUntap() if seat == state.turn and state.phase == "main":
            points = _blockers_removed(glance, side, foe, theirs)
        case effects.TapOrUntap() if seat == state.turn and theirs:
            tired = [piece for piece in glance.play(side) if piece.is_monster and piece.tapped]
            points = {piece: UNTAPPED * piece.max_toughness for piece in tired}
        case effects.Destroy():
            points = {piece: worth.in_play(piece) for piece in theirs}
        case effects.Bounce():
            points = {p: worth.in_play(p) - worth.in_hand(p, len(foe.relics)) for p in theirs}
        case effects.Revive():
            dead = [card for card in side.graveyard if glance.cards[card].is_monster]
            points = {glance.cards[card]: glance.in_hand(side)[card] for card in dead}
    return [Gain(gain, (glance.pick(piece),)) for piece, gain in points.items()]


def _blockers_removed(
    glance: Glance, side: Side, foe: Side, targets: list[Piece]
) -> dict[Piece, float]:
    """What tapping the toughest blocker adds to this turn's attack."""
    mine = tuple(piece for piece in glance.play(side) if not piece.tapped)
    standing = [piece for piece in targets if not piece.tapped]
    if not standing or not any(piece.can_attack for piece in mine):
        return {}
    target, theirs = max(standing, key=attrgetter("toughness")), glance.play(foe)
    opened = tuple(p._replace(tapped=True) if p == target else p for p in theirs)
    before, after = (judge.rough_attack(mine, side.life, p, foe.life)[0] for p in (theirs, opened))
    return {target: after - before}


def _ether(glance: Glance, side: Side, amount: int) -> Gain:
    """What a better summons would add."""
    cards = [glance.best_summons(side.hand, side.ether + more) for more in (0, amount)]
    now, then = (0 if card is None else glance.in_play[card] for card in cards)
    return Gain((1 - worth.IN_HAND) * (then - now))
