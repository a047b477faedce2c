"""Picks the answers that are worth comparing, and has the search play them out."""

import random
from collections.abc import Sequence
from copy import copy
from math import copysign
from typing import TYPE_CHECKING, cast

from rules.bots.search import Answer, Candidate, Imagination, Playout, Tuning, search
from rules.core.bots import Observation
from rules.core.decisions import Choice, Decision, Option
from rules.hptcg.bot.hard import replies
from rules.hptcg.bot.hard.finish import Finish
from rules.hptcg.bot.hard.market import Makeup, Market
from rules.hptcg.bot.hard.notes import Note, Notes
from rules.hptcg.bot.hard.pilot import Pilot, action_merits, makeups
from rules.hptcg.bot.hard.unseen import WithStandIns
from rules.hptcg.bot.hard.worlds import Worlds
from rules.hptcg.bot.rates import spends_its_card
from rules.hptcg.language.abilities import Use
from rules.hptcg.language.winning import GainActions
from rules.hptcg.play import resolution
from rules.hptcg.state import State

if TYPE_CHECKING:
    from rules.hptcg.game import HarryPotterTcg

MOST_CANDIDATES = 6
# Priors, as playouts' scores: how far behind the policy's least favourite answers turn out to be,
# the shortfall in merit that costs half of that, and the backing of `normal`.
FAR_BEHIND = 0.024
HALF_WAY = 2.5
ADVISED = 0.004
# A playout that is still going after this many moves is scored as it stands.
LONGEST_PLAYOUT = 300
# A win that rests on luck, such as a guess, is unlikely to come off in all of these.
WORLDS_TO_BE_SURE = 10
# With this many steps to spend, it asks for more proof before it drops an answer.
AMPLE_STEPS = 5000


def outcome(state: State, seat: int) -> float:
    """From 0 to 1. The margin counts as well as the win, since it is much less a matter of luck."""
    margin = len(state.sides[seat].deck) - len(state.sides[1 - seat].deck)
    if (result := state.result) and result.reason != "deck":
        return float(seat in result.winners) if len(result.winners) == 1 else 0.5
    return 0.5 + copysign(0.1, margin) * bool(result) + 0.4 * margin / (abs(margin) + 12)


def _gist(decision: Decision) -> object:
    return decision.kind, decision.min, decision.max, decision.source, decision.extra


class Thinker:
    """Keeps what it has read of the cards, and nothing of any duel."""

    def __init__(self, game: "HarryPotterTcg") -> None:
        self.game = copy(game)
        self.game.cards = WithStandIns(game.cards)
        self.notes = Notes(self.game.cards)

    def answer(self, observation: Observation, advice: Answer, rng: random.Random) -> Answer:
        """`advice` is what `normal` would do. It stands where the duel can't be imagined."""
        duels = ImaginedDuels(self, observation)
        candidates = duels.candidates(advice, rng)
        return search(duels, candidates, rng, *observation.budget).choose


class ImaginedDuels(Imagination[State]):
    tuning = Tuning(
        doubt=0.035,
        noise=0.1,
        evidence=0.0,
        certainty=1.4,
        negligible=0.007,
        min_worlds=3,
        merge_ties=True,
    )

    def __init__(self, thinker: Thinker, observation: Observation) -> None:
        super().__init__(thinker.game, observation.seat)
        if observation.budget.steps >= AMPLE_STEPS:
            self.tuning = self.tuning._replace(certainty=2.0, negligible=0.004)
        self._thinker = thinker
        self._decision = observation.decision
        self._worlds = Worlds(observation, thinker.game.cards)
        # By option id.
        self._choices: dict[str, Choice] = {}
        # Of the latest world.
        self._notes: list[Note] = []
        self._makeups: Sequence[Makeup] = ()

    def imagine(self, rng: random.Random) -> State:
        state, notes = self._worlds.fill(self._worlds.blank.copy(), rng), self._thinker.notes
        self._notes = [notes[key] for key in state.keys]
        self._makeups = makeups(self._notes, state.split)
        return state

    def _pilot(self, state: State, moves: int) -> Pilot:
        return Pilot(self._thinker.game.duel(state), self._notes, self._makeups, moves)

    def play_out(self, state: State, choose: Answer, rng: random.Random, steps: int) -> Playout:
        moves = min(steps - 1, LONGEST_PLAYOUT)
        pilot = self._pilot(state, moves)
        pilot.duel.pilot = pilot
        chosen = [self._choices[option_id] for option_id in choose]
        if self._decision.kind == "action":
            self.game.take(state, chosen)
        else:
            pilot.first_answer = [cast("int", choice.detail) for choice in chosen]
            resolution.play_on(pilot.duel)
        cut_short = state.result is None and moves < LONGEST_PLAYOUT
        score = None if cut_short else outcome(state, self.seat)
        return Playout(score, 1 + moves - pilot.moves_left)

    def candidates(self, advice: Answer, rng: random.Random) -> list[Candidate]:
        state = self.imagine(rng)
        self._choices = self._on_offer(state)
        if not self._choices:
            return [Candidate(advice)]
        if self._decision.kind == "action" and (win := self._sure_win(state, rng)):
            return [Candidate(win)]
        state = self.imagine(rng)
        merits = self._merits(self._pilot(state, 0).prices(self.seat))
        best = max(merits.values(), default=0)
        priors = {advice: -FAR_BEHIND / 2}
        # The advice comes first, so that it stands for any answer that is just like it.
        alike = {self._likeness(state, advice): advice}
        for answer, merit in merits.items():
            answer = alike.setdefault(self._likeness(state, answer), answer)
            priors[answer] = -FAR_BEHIND * (best - merit) / (best - merit + HALF_WAY)
        priors[advice] += ADVISED
        ranked = sorted(priors, key=lambda answer: (answer != advice, -priors[answer]))
        return [Candidate(answer, priors[answer]) for answer in ranked[:MOST_CANDIDATES]]

    def _sure_win(self, state: State, rng: random.Random) -> Answer | None:
        def after(before: State, choice: Choice) -> State:
            state = before.copy()
            pilot = self._pilot(state, 0)
            pilot.duel.pilot = pilot
            self.game.take(state, [choice])
            return state

        finish = Finish(self._thinker.game, self.seat, after)
        line = finish.line(state, list(self._choices.values()))
        if line and all(finish.wins(self.imagine(rng), line) for _ in range(WORLDS_TO_BE_SURE)):
            return next((id_,) for id_, choice in self._choices.items() if choice == line[0])
        return None

    def _on_offer(self, state: State) -> dict[str, Choice]:
        """Empty unless the rules put the very same question in the imagined duel."""
        real = self._decision
        if real.kind != "action" and not state.stack:
            return {}
        try:
            asked, menu = self.game.decision(state, self.seat), self.game.menu(state)
        except RuntimeError:
            # The half-resolved card was imagined wrongly, and asks nothing.
            return {}
        if not (asked and menu and _gist(asked) == _gist(real)):
            return {}
        choices = dict(zip([option.id for option in asked.options], menu.choices, strict=True))
        if any(option.id not in choices for option in real.options):
            return {}
        return {option.id: choices[option.id] for option in real.options}

    def _merits(self, me: Market) -> dict[Answer, float]:
        decision, ids, choices = self._decision, list(self._choices), list(self._choices.values())
        answers: list[Answer] = [(option_id,) for option_id in ids]
        if decision.kind == "action":
            merits = dict(zip(answers, action_merits(me, choices), strict=True))
            # Ending the turn is seldom worth a look while something clearly gains.
            if max(merits.values()) > me.weights.action:
                del merits[answers[-1]]
            # `normal` knows when to stop repeating itself, so these need its backing.
            for answer, option in zip(answers, decision.options, strict=True):
                if option.verb == "use" and self._is_endless(option):
                    del merits[answer]
            return merits
        values = [cast("int", choice.detail) for choice in choices]
        if decision.kind == "cards" and decision.max == 1:
            merits = dict(zip(answers, replies.pick_gains(me, values), strict=True))
            return merits if decision.min else merits | {(): 0.0}
        if decision.kind in ("cards", "order"):
            picked = replies.pick(me, values, decision.min, decision.max)
            return {tuple(ids[values.index(value)] for value in picked): 0.0}
        if decision.kind == "number":
            liked = replies.number(me, max(values))
            return {
                each: -abs(value - liked) / 2 for each, value in zip(answers, values, strict=True)
            }
        return dict.fromkeys(answers, 0.0)

    def _is_endless(self, option: Option) -> bool:
        card = self._thinker.game.cards[option.cards[0].key]
        ability: Use = card.at((option.extra or {})["at"])
        free = not ability.actions or any(isinstance(word, GainActions) for word in ability.walk())
        return free and not (ability.once_per or spends_its_card(ability))

    def _likeness(self, state: State, answer: Answer) -> object:
        """Copies of a card are alike, unless one is wounded."""
        choices = [self._choices[option_id] for option_id in answer]
        return tuple(
            (each.verb, state.keys[card], card < state.split, state.counters.get(card))
            if each.verb in ("play", "pick") and each.cards and (card := each.cards[0]) >= 0
            else each
            for each in choices
        )
