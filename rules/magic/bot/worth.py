"""What life and cards are worth, in points: about one for each point of a monster's power."""

from functools import lru_cache
from math import log

from rules.magic.bot.position import Piece, Side

WIN = 1000.0
UNSEEN_CARD = 2.6
# Any card will do as a relic.
SPARE_CARD = 1.6
JOKER = 2.6
# A card in hand against the same card in play, and the discount for each relic that it lacks.
IN_HAND = 0.55
PER_MISSING_RELIC = 0.82
# Points for each point of a monster's power, and for each use that a hero has left; 1 if unlisted.
RATES: dict[str | None, float] = {
    "Trample": 1.05,
    "Flying": 1.3,
    "Deathtouch": 1.15,
    "tap_or_untap": 0.7,
    "ether_per_monster": 0.55,
    "bounce": 1.2,
    "revive": 0.9,
}
# The first relic, the second, and so on.
RELICS = (7.0, 7.0, 6.5, 6.0, 5.0, 4.0, 3.2, 2.4, 1.6, 1.0)
LOW_LIBRARY = 8
# On a crowded table, only this many of a side's cards are weighed as fighters or targets.
FOREMOST = 6


@lru_cache(256)
def of_life(life: int) -> float:
    """Each point counts for more as they run out."""
    return 0.4 * life + 5 * log(life) if life > 0 else -WIN + life


def in_play(piece: Piece) -> float:
    size = piece.power if piece.is_monster else piece.max_toughness
    return 1.5 + size * RATES.get(piece.ability, 1)


def foremost(play: tuple[Piece, ...]) -> tuple[Piece, ...]:
    return play if len(play) <= FOREMOST else tuple(sorted(play, key=in_play)[-FOREMOST:])


def in_hand(card: Piece, relics: int) -> float:
    if not card.max_toughness:
        return JOKER
    wait = max(card.cost - relics, 0)
    return max(SPARE_CARD, IN_HAND * in_play(card) * PER_MISSING_RELIC**wait)


def of_side(side: Side) -> float:
    if side.library < 0:
        return -WIN
    return (
        of_life(side.life)
        + sum(map(in_play, side.play))
        + sum(RELICS[: side.relics])
        + sum(in_hand(card, side.relics) for card in side.hand)
        + UNSEEN_CARD * side.unseen
        - max(LOW_LIBRARY - side.library, 0) ** 2
    )


def of_ether(side: Side) -> float:
    """What the best summons that it can pay for would add."""
    by_spending = {0: 0.0}
    for card in side.hand:
        if card.max_toughness and card.cost <= side.ether:
            gain = in_play(card) - in_hand(card, side.relics)
            for spent, total in list(by_spending.items()):
                if (cost := spent + card.cost) <= side.ether:
                    by_spending[cost] = max(by_spending.get(cost, 0), total + gain)
    return max(by_spending.values())
