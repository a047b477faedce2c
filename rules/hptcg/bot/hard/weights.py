"""The numbers behind the playout policy, in points of damage. Self-play fitted them."""

from typing import NamedTuple


class Weights(NamedTuple):
    # What a deck loses each turn besides standing damage, and the most turns worth planning for.
    wear: float = 2.30
    horizon: float = 9.17
    # A card of a deck is worth more when the deck is short, and when it is the shorter-lived.
    scarcity: float = 3.94
    behind: float = -0.01
    # Cards in play, for each turn left and once.
    striker: float = 1.18
    striker_once: float = -0.22
    health: float = 0.19
    standing: float = 1.61
    item: float = -0.20
    character: float = 0.51
    adventure: float = 0.08
    location: float = 0.02
    match: float = 1.73
    # How long an Adventure lasts, as a share of the turns left.
    unsolved: float = 1.75
    # One more Power.
    power: float = 0.20
    power_early: float = 0.15
    power_short: float = 0.27
    unlocks_next: float = 0.92
    unlocks_later: float = 0.72
    unlocks_now: float = 1.29
    new_type: float = 1.34
    # One less Power, and the share of that which is lost if the Lesson goes back to the hand.
    loss: float = 0.48
    loss_short: float = 0.41
    their_loss: float = 1.35
    returned: float = 0.91
    # One more card in the hand.
    card: float = 1.12
    card_early: float = 0.17
    card_quality: float = 0.16
    card_idle: float = 0.15
    card_held: float = 0.12
    draw_first: float = 0.55
    bulk_draw: float = 0.83
    fetched: float = 1.81
    discarded: float = 0.65
    their_card: float = 0.78
    # Other effects.
    action: float = 1.18
    healing: float = 0.63
    removal: float = 1.72
    unknown: float = 1.68
    lasting: float = 1.00
    # A Spell will do as much later, and a card that is played is no longer there to be held.
    patience: float = 0.02
    spent: float = 0.06
    overkill: float = 0.28
    # What an ability or a solution must gain.
    use: float = 0.06
    use_once: float = 1.33
    solve: float = -0.13
    skip: float = 0.96
    reserve: float = 0.10
    relief: float = 1.60
