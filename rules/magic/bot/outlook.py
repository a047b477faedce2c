"""The chance of winning from the start of a turn: a logistic model of a few plain measures."""

from math import log, tanh
from operator import mul

from rules.magic.bot import worth
from rules.magic.bot.fights import best_defence
from rules.magic.bot.glance import Glance
from rules.magic.state import Side, State

# The log-odds that each measure adds for the player whose turn begins, and for the one who waits.
# `python -m benchmarks.magic_outlook` fits them.
WEIGHTS = {
    "turn": (0.149, 0.000),
    "life": (0.048, -0.053),
    "log_life": (0.677, -0.698),
    "monsters": (0.598, -0.555),
    "power": (0.058, -0.097),
    "flying": (0.048, -0.033),
    "flying_share_of_life": (0.285, -0.187),
    "power_share_of_life": (0.496, -0.466),
    "deathtouch": (0.144, -0.163),
    "heroes": (0.531, -0.440),
    "hero_worth": (0.042, -0.068),
    "bounces": (0.358, -0.305),
    "blow": (0.121, -0.046),
    "deadly_blow": (0.757, 0.260),
    "first_relics": (0.891, -0.934),
    "middle_relics": (0.254, -0.324),
    "late_relics": (0.054, 0.037),
    "cards": (0.415, -0.449),
    "hand_worth": (0.021, 0.011),
    "summons": (0.136, -0.073),
    "spell_rank": (-0.003, -0.105),
    "burn_share_of_life": (-0.127, 0.337),
    "deadly_burn": (3.776, -0.455),
}
_FLAT = [pair[place] for place in (0, 1) for pair in WEIGHTS.values()]


def chance_for_mover(glance: Glance, state: State) -> float:
    return logistic(sum(map(mul, _FLAT, measures(glance, state))))


def logistic(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2


def measures(glance: Glance, state: State) -> list[float]:
    mover, waiter = state.sides[state.turn], state.sides[1 - state.turn]
    return [
        *_of_side(glance, mover, waiter, moving=True).values(),
        *_of_side(glance, waiter, mover, moving=False).values(),
    ]


def _of_side(glance: Glance, side: Side, foe: Side, *, moving: bool) -> dict[str, float]:
    play, relics, prices = glance.play(side), len(side.relics), glance.in_hand(side)
    monsters = tuple([piece for piece in play if piece.is_monster])
    blockers = tuple([piece for piece in glance.play(foe) if not (moving and piece.tapped)])
    blow = best_defence(monsters, blockers, foe.life).cost if monsters else 0
    castings = glance.castings(side)
    burn = max([glance.damage.get(casting.spell, 0) for casting in castings], default=0)
    summons = glance.best_summons(side.hand, relics + 1)
    power = sum([piece.power for piece in monsters])
    flying = sum([piece.power for piece in monsters if piece.ability == "Flying"])
    return {
        "turn": moving,
        "life": side.life,
        "log_life": log(side.life),
        "monsters": len(monsters),
        "power": power,
        "flying": flying,
        "flying_share_of_life": min(flying / foe.life, 1),
        "power_share_of_life": min(power / foe.life, 2),
        "deathtouch": sum([piece.ability == "Deathtouch" for piece in monsters]),
        "heroes": len(play) - len(monsters),
        "hero_worth": sum([worth.in_play(piece) for piece in play if not piece.is_monster]),
        "bounces": sum([piece.max_toughness for piece in play if piece.ability == "bounce"]),
        "blow": min(blow, 20),
        "deadly_blow": blow > worth.WIN / 2,
        "first_relics": min(relics, 4),
        "middle_relics": min(max(relics - 4, 0), 3),
        "late_relics": max(relics - 7, 0),
        "cards": len(side.hand),
        "hand_worth": sum([prices[card] for card in side.hand]),
        "summons": 0 if summons is None else glance.in_play[summons],
        "spell_rank": castings[-1].rank if castings else 0,
        "burn_share_of_life": min(burn / foe.life, 1),
        "deadly_burn": burn >= foe.life,
    }
