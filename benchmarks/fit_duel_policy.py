"""Fits the weights of the Harry Potter TCG's playout policy by self-play, and prints them.

Each round nudges every weight at random, plays that policy against its mirror image on one deal
with seats swapped, and steps towards the winner (simultaneous perturbation).
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from math import copysign
from typing import cast

from cards.shipped import shipped_game
from decks.shipped import shipped_pairs
from rules.core.cards import DeckList
from rules.hptcg import dealing
from rules.hptcg.bot.hard.market import Market
from rules.hptcg.bot.hard.notes import Notes
from rules.hptcg.bot.hard.pilot import FITTED, Pilot, makeups
from rules.hptcg.bot.hard.weights import Weights
from rules.hptcg.game import HarryPotterTcg
from rules.hptcg.play import resolution

# The other shipped decks are kept for measuring strength.
DECKS = (
    "hermione-starter",
    "draco-starter",
    "ron-menagerie",
    "twin-trouble",
    "percy-potions",
    "flitwick-passwords",
)
SAMPLED_SHARE = 0.5
LONGEST_GAME = 600
# They divide, or must stay positive.
FLOORS = {"wear": 1.0, "horizon": 2.0, "discarded": 0.1, "unsolved": 0.2}
# These multiply something large, so they are nudged by less.
NUDGES = dict.fromkeys(
    (
        "striker",
        "health",
        "power_early",
        "power_short",
        "card_early",
        "card_quality",
        "card_held",
        "bulk_draw",
        "loss_short",
        "overkill",
    ),
    0.05,
) | {"patience": 0.015}


class Rivals(Pilot):
    """Each seat sees the whole table through its own weights."""

    rivals: Sequence[Weights]

    def prices(self, seat: int) -> Market:
        for market in self.markets:
            market.weights = self.rivals[seat]
        return super().prices(seat)


def lead(
    game: HarryPotterTcg, notes: Notes, decks: Sequence[DeckList], seed: str, *rivals: Weights
) -> float:
    """Seat 0's, from about -1 to 1: a win counts most, and its margin for the rest."""
    state = dealing.deal(game.cards, decks, seed)
    duel, by_card = game.duel(state), [notes[key] for key in state.keys]
    duel.pilot = pilot = Rivals(duel, by_card, makeups(by_card, state.split), LONGEST_GAME)
    pilot.rivals = rivals
    resolution.play_on(duel)
    margin = len(state.sides[0].deck) - len(state.sides[1].deck)
    return copysign(0.2, margin) + margin / (abs(margin) + 16)


def floored(values: Sequence[float]) -> Weights:
    named = zip(Weights._fields, values, strict=True)
    return Weights(*(max(value, FLOORS.get(name, value)) for name, value in named))


def fit(rounds: int, pace: float, rng: random.Random) -> Iterator[Weights]:
    game = cast("HarryPotterTcg", shipped_game("hptcg"))
    notes, pairs = Notes(game.cards), shipped_pairs("hptcg", DECKS)
    sampled = [game.sample_setup(rng).decks for _ in range(400)]
    weights, spans = (
        FITTED,
        [0.25 * abs(value) + NUDGES.get(name, 0.25) for name, value in FITTED._asdict().items()],
    )
    for number in range(rounds):
        decks = cast(
            "Sequence[DeckList]", rng.choice(sampled if rng.random() < SAMPLED_SHARE else pairs)
        )
        nudge = [span * rng.choice((-1, 1)) for span in spans]
        up, down = (
            floored([w + sign * n for w, n in zip(weights, nudge, strict=True)]) for sign in (1, -1)
        )
        seed = str(rng.random())
        gain = lead(game, notes, decks, seed, up, down) - lead(game, notes, decks, seed, down, up)
        step = pace * gain * (1 - 0.9 * number / rounds)
        weights = floored([w + step * n for w, n in zip(weights, nudge, strict=True)])
        yield weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10_000, help="two games each")
    parser.add_argument("--pace", type=float, default=0.02)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    *_, weights = fit(arguments.rounds, arguments.pace, random.Random(arguments.seed))
    for name, value in weights._asdict().items():
        print(f"{name}: float = {value:.2f}")


if __name__ == "__main__":
    main()
