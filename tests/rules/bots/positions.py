"""Sets a Harry Potter TCG bot down in a sandbox position."""

import random

from cards.shipped import shipped_definitions, shipped_game
from rules.bots.table import Table
from rules.core.bots import Budget
from rules.core.events import Step
from rules.core.viewers import REFEREE
from rules.hptcg.game import HarryPotterTcg

STEPS = 400


def side(deck=30, character="Ron Weasley", **zones):
    return {"character": character, "deck": ["Potions"] * deck, **zones}


def with_cards(*cards):
    made_up = {card["name"].lower(): card for card in cards}
    return HarryPotterTcg(shipped_definitions("hptcg") | made_up)


class Position:
    """The bot holds seat 0. Seat 1 does only what a test tells it to."""

    def __init__(self, mine, theirs=None, *, turn=0, game=None):
        game = game or shipped_game("hptcg")
        seats = [mine, theirs or side()]
        self.table = Table(game, game.start_position({"turn": turn, "seats": seats}, "s", Step()))
        self.table.budget = Budget(STEPS)

    def option(self, label, seat=0):
        options = self.table.observe(seat).decision.options
        return next(option.id for option in options if option.label == label)

    def opponent_plays(self, name):
        self.table.perform(self.table.answer(1, [self.option(f"Play {name}", 1)]))
        return self

    def bot_plays(self, level):
        """The labels of the Actions that it takes, up to the end of its turn."""
        bot, rng, taken = self.table.game.bot(level), random.Random(0), []
        while observation := self.table.observe(0):
            assert len(taken) < 100, "The bot is going round in circles."
            choose = bot(observation, rng).choose
            if observation.decision.kind == "action":
                (option,) = observation.decision.resolve(choose)
                if option.verb == "end":
                    break
                taken.append(option.label)
            self.table.perform(self.table.answer(0, choose))
        return taken

    def names(self, seat, zone):
        view = self.table.game.view(self.table.state, REFEREE)
        return [card["name"] for card in view["seats"][seat]["zones"][zone]["cards"]]

    @property
    def winners(self):
        result = self.table.game.result(self.table.state)
        return result and result.winners
