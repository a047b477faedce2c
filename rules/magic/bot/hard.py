"""The `hard` bot: plays `normal`'s best few ideas out in imagined games."""

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rules.bots.search import Answer, Candidate, Model, Tuning, search
from rules.core.bots import Observation
from rules.magic.bot import outlook
from rules.magic.bot.glance import Glance
from rules.magic.bot.ideas import Idea
from rules.magic.bot.playout import quick_answer
from rules.magic.bot.worlds import Worlds
from rules.magic.state import State

if TYPE_CHECKING:
    from rules.magic.game import Magic

# A playout is judged when this many turns have begun.
TURNS_AHEAD = 2
# The chance of winning that one of `normal`'s points is taken to be worth, before any playout.
CHANCE_A_POINT = 0.006
MOST_POINTS = 15
TUNING = Tuning(doubt=0.05, noise=0.08, evidence=0.3, certainty=2.0, min_worlds=3)
# A larger budget looks at more worlds before it settles, and so meets the opponent's rarer hands.
STEPS_A_SURE_WORLD = 600


def think(
    game: "Magic", observation: Observation, ideas: Sequence[Idea], rng: random.Random
) -> Answer:
    """`ideas` come best first."""
    if len(ideas) == 1:
        return ideas[0].choose
    best, budget = ideas[0].points, observation.budget
    candidates = [
        Candidate(idea.choose, CHANCE_A_POINT * max(idea.points - best, -MOST_POINTS))
        for idea in ideas
    ]
    model = MagicModel(game, observation)
    return search(model, candidates, rng, budget.steps, budget.out_of_time).choose


class MagicModel(Model[State]):
    def __init__(self, game: "Magic", observation: Observation) -> None:
        super().__init__(game, observation.seat)
        worlds = max(TUNING.min_worlds, observation.budget.steps // STEPS_A_SURE_WORLD)
        self.tuning = TUNING._replace(min_worlds=worlds)
        self.worlds = Worlds(observation, game.library)
        self.glance = Glance(game, self.worlds.keys)
        self.horizon = self.worlds.known.turn_number + TURNS_AHEAD
        menu = game.menu(self.imagine(random.Random(0)))
        assert menu
        options = [option.id for option in observation.decision.options]
        self.choices = dict(zip(options, menu.choices, strict=True))

    def imagine(self, rng: random.Random) -> State:
        return self.worlds.deal(self.game.copy(self.worlds.known), rng)

    def begin(self, state: State, choose: Answer) -> None:
        self.game.take(state, [self.choices[option] for option in choose])

    def play(self, state: State, rng: random.Random) -> None:
        self.game.take(state, quick_answer(self.glance, state))

    def score(self, state: State) -> float | None:
        if state.turn_number < self.horizon:
            return None
        chance = outlook.chance_for_mover(self.glance, state)
        return chance if state.turn == self.seat else 1 - chance
