"""The numbers behind the playout policy, in points of damage. Self-play fitted them."""

from typing import NamedTuple


class Weights(NamedTuple):
    # What a deck loses each turn besides standing damage, and the most turns worth planning for.
    wear: float = 2.35
    horizon: float = 10.66
    # A card of a deck, by how short the deck is and by how far it is behind in the race.
    scarcity: float = 5.86
    behind: float = -0.11
    # Cards in play, for each turn left and once.
    striker: float = 1.38
    striker_once: float = -0.50
    health: float = 0.21
    standing: float = 1.32
    item: float = -0.15
    character: float = 0.49
    adventure: float = 0.31
    location: float = 0.21
    match: float = 1.77
    # What an Adventure does while it is unsolved, against what another card would.
    unsolved: float = 2.71
    # One more Power.
    power: float = -0.25
    power_early: float = 0.07
    power_short: float = 0.33
    unlocks_next: float = 0.70
    unlocks_later: float = 1.48
    unlocks_now: float = 1.77
    new_type: float = 1.40
    # One less Power, the other player's losses from play, and the cost of playing a card again.
    loss: float = 0.13
    loss_short: float = 0.42
    their_loss: float = 1.46
    replay: float = 0.7
    their_replay: float = 1.2
    # One more card in the hand.
    card: float = 1.17
    card_early: float = 0.24
    card_quality: float = 0.30
    card_idle: float = 0.18
    card_held: float = 0.22
    draw_first: float = 0.68
    bulk_draw: float = 0.75
    fetched: float = 1.78
    discarded: float = 0.34
    their_card: float = 0.78
    # Other effects.
    action: float = 2.0
    healing: float = 0.70
    removal: float = 2.20
    unknown: float = 2.24
    lasting: float = 1.23
    # A Spell will do as much later, and a card that is played is no longer there to be held.
    patience: float = 0.01
    spent: float = -0.33
    overkill: float = -0.04
    # What an ability or a solution must gain.
    use: float = 0.16
    use_once: float = 1.39
    solve: float = 0.26
    skip: float = 1.87
    relief: float = 1.76
