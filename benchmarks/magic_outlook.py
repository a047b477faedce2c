"""Fits the weights in rules/magic/bot/outlook.py: `python -m benchmarks.magic_outlook`."""

import argparse
import random
from collections.abc import Iterator
from math import log
from operator import mul

from cards.shipped import shipped_definitions
from rules.core.events import Step
from rules.magic.bot import outlook
from rules.magic.bot.glance import Glance
from rules.magic.bot.playout import quick_answer
from rules.magic.game import Magic

# A few moves are made at random, so that the fit also sees positions that sound play avoids.
WHIMS = 0.04
RIDGE = 3.0
NEWTON_STEPS = 6
# About this many rows are enough to give the curvature.
CURVATURE_ROWS = 8000

Row = list[float]


def turns(game: Magic, rng: random.Random) -> Iterator[tuple[Row, bool]]:
    """The measures as each turn of one game begins, and whether that turn's player won."""
    state = game.start(game.sample_setup(rng), Step(quiet=True))
    glance, seen = Glance(game, state.keys), {}
    while state.result is None:
        if state.turn_number not in seen:
            seen[state.turn_number] = outlook.measures(glance, state), state.turn
        if rng.random() < WHIMS and (menu := game.menu(state)):
            game.take(state, rng.sample(menu.choices, rng.randint(menu.min, menu.max)))
        else:
            game.take(state, quick_answer(glance, state))
    return ((row, seat in state.result.winners) for row, seat in seen.values())


def dot(first: Row, second: Row) -> float:
    return float(sum(map(mul, first, second)))


def solved(matrix: list[Row], right: Row) -> Row:
    """Gauss-Jordan elimination, which needs no pivoting on a positive definite matrix."""
    rows = [[*row, value] for row, value in zip(matrix, right, strict=True)]
    for place in range(len(rows)):
        pivot = [value / rows[place][place] for value in rows[place]]
        rows = [[a - row[place] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot
    return [row[-1] for row in rows]


def fitted(rows: list[Row], won: list[bool]) -> Row:
    """Ridge logistic regression by Newton's method."""
    columns, weights = [list(column) for column in zip(*rows, strict=True)], [0.0] * len(rows[0])
    every = max(len(rows) // CURVATURE_ROWS, 1)
    some = [column[::every] for column in columns]
    for _ in range(NEWTON_STEPS):
        chances = [outlook.logistic(dot(row, weights)) for row in rows]
        misses = [outcome - chance for outcome, chance in zip(won, chances, strict=True)]
        slope = [dot(c, misses) - RIDGE * w for c, w in zip(columns, weights, strict=True)]
        spread = [every * chance * (1 - chance) for chance in chances[::every]]
        scaled = [list(map(mul, column, spread)) for column in some]
        curve = [
            [dot(a, b) + RIDGE * (a is own) for a in scaled]
            for b, own in zip(some, scaled, strict=True)
        ]
        weights = [w + step for w, step in zip(weights, solved(curve, slope), strict=True)]
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", default="outlook")
    arguments = parser.parse_args()
    if arguments.games < 100:
        parser.error("--games must be at least 100")

    game, rng = Magic(shipped_definitions("magic")), random.Random(arguments.seed)
    samples = [turn for _ in range(arguments.games) for turn in turns(game, rng)]
    weights = fitted([row for row, _ in samples], [won for _, won in samples])
    for place, name in enumerate(outlook.WEIGHTS):
        mover, waiter = weights[place :: len(outlook.WEIGHTS)]
        print(f'    "{name}": ({mover:.3f}, {waiter:.3f}),')
    loss = sum(-log(outlook.logistic(dot(row, weights) * (2 * won - 1))) for row, won in samples)
    print(f"# Log loss {loss / len(samples):.3f} over {len(samples)} turns; a coin's is 0.693.")


if __name__ == "__main__":
    main()
