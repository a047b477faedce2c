"""The numbers behind the playout policy, in points of damage. Self-play fitted them."""

from typing import NamedTuple


class Weights(NamedTuple):
    # What a deck loses each turn besides standing damage, and the most turns worth planning for.
    wear: float = 2.17
    horizon: float = 11.55
    # A card of a deck, by how short the deck is and by how far it is behind in the race.
    scarcity: float = 5.36
    behind: float = -0.45
    # Cards in play, for each turn left and once.
    striker: float = 1.53
    striker_once: float = -0.45
    health: float = 0.28
    standing: float = 0.99
    item: float = -0.20
    character: float = 0.69
    adventure: float = 0.34
    location: float = 0.26
    match: float = 1.44
    # What an Adventure does while it is unsolved, against what another card would.
    unsolved: float = 2.98
    # One more Power.
    power: float = -0.26
    power_early: float = 0.13
    power_short: float = 0.38
    unlocks_next: float = 0.77
    unlocks_later: float = 1.73
    unlocks_now: float = 2.16
    new_type: float = 1.64
    # One less Power, the other player's losses from play, and the cost of playing a card again.
    loss: float = 0.12
    loss_short: float = 0.43
    their_loss: float = 1.36
    replay: float = 0.47
    their_replay: float = 1.76
    # One more card in the hand.
    card: float = 0.93
    card_early: float = 0.26
    card_quality: float = 0.33
    card_idle: float = 0.35
    card_held: float = 0.26
    draw_first: float = 0.69
    bulk_draw: float = 0.85
    fetched: float = 2.16
    discarded: float = 0.31
    their_card: float = 1.10
    # Other effects.
    action: float = 2.42
    healing: float = 1.05
    removal: float = 2.57
    unknown: float = 2.34
    lasting: float = 1.55
    # A Spell will do as much later, and a card that is played is no longer there to be held.
    patience: float = 0.01
    spent: float = -0.44
    overkill: float = 0.00
    # What an ability or a solution must gain.
    use: float = 0.29
    use_once: float = 0.56
    solve: float = 0.04
    skip: float = 2.09
    relief: float = 1.96
