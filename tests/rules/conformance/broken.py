"""The toy games with one fault each, and the check that must find it."""

from itertools import count

import msgspec

from rules.core.decisions import Move
from rules.core.errors import IllegalMove
from rules.core.events import Who
from rules.core.viewers import REFEREE
from tests.rules.conformance.toys import Flip, Shed

BROKEN = {}


def found_by(check, words=""):
    def register(game):
        BROKEN[game] = (check, words)
        return game

    return register


@found_by("ends")
class NeverEnds(Shed):
    def draw(self, state, side, step):
        pass


@found_by("stuck")
class ForgetsToAsk(Shed):
    def decision(self, state, seat):
        return None if state.picking else super().decision(state, seat)


@found_by("decision", "wants 0 to 2")
class AsksForMoreThanThereIs(Shed):
    hand_size = 1

    def decision(self, state, seat):
        decision = super().decision(state, seat)
        if decision and state.picking:
            decision.max = 2
        return decision


@found_by("result")
class TicksAfterTheEnd(Flip):
    def due(self, state):
        return state.lapse_at


@found_by("conservation")
class LosesTheSecondCard(Shed):
    def pick(self, state, side, cards, step):
        super().pick(state, side, cards, step)
        if len(cards) == 2:
            side.pile.pop()


@found_by("offered")
class RefusesPairs(Shed):
    def pick(self, state, side, cards, step):
        if len(cards) == 2:
            raise IllegalMove("Not those two.")
        super().pick(state, side, cards, step)


@found_by("crash", "IndexError")
class CrashesOnNoCards(Shed):
    def pick(self, state, side, cards, step):
        step.tell("lay", "The first is ", cards[0])
        super().pick(state, side, cards, step)


@found_by("crash", "KeyError")
class CrashesOnALateMove(Flip):
    def apply(self, state, move, step):
        if move.seen_version < step.version - 1:
            raise KeyError(move.seen_version)
        super().apply(state, move, step)


@found_by("refusal", "seat with no decision")
class TakesMovesOutOfTurn(Shed):
    def apply(self, state, move, step):
        super().apply(state, Move(state.turn, move.choose), step)


@found_by("refusal", "too many")
class IgnoresTheMaximum(Shed):
    def chosen(self, state, move):
        return super().chosen(state, Move(move.seat, move.choose[: 2 if state.picking else None]))


@found_by("timer")
class LapsesEarly(Flip):
    def advance(self, state, step):
        state.lapse_at = step.now
        super().advance(state, step)


@found_by("round trip")
class ForgetsAHalfMadeChoice(Shed):
    def load(self, stored):
        return msgspec.structs.replace(super().load(stored), picking=False)


@found_by("round trip", "play goes differently")
class ForgetsItsLuck(Shed):
    def load(self, stored):
        state = super().load(stored)
        state.rng.uses = 0
        return state


@found_by("determinism")
class StartsByOutsideChance(Shed):
    starts = count()

    def start(self, setup, step):
        return super().start(msgspec.structs.replace(setup, seed=str(next(self.starts))), step)


@found_by("quiet")
class SkipsWorkWhenQuiet(Shed):
    def shuffle(self, state, side, step):
        if not step.quiet:
            super().shuffle(state, side, step)


@found_by("views")
class ShowsEveryoneTheFirstView(Shed):
    def views(self, state, viewers):
        return super().views(state, viewers[:1] * len(viewers))


@found_by("purity")
class RedealsInPlace(Shed):
    def redeal(self, state, viewer, rng):
        state.rng.uses += 1
        return super().redeal(state, viewer, rng)


@found_by("shape", "count")
class LeavesOutACount(Shed):
    def view(self, state, viewer):
        view = super().view(state, viewer)
        del view["seats"][0]["zones"]["pile"]["count"]
        return view


@found_by("shape", "not JSON serializable")
class SendsASet(Shed):
    def view(self, state, viewer):
        return super().view(state, viewer) | {"seen": {1}}


@found_by("leak", "is sent depends")
class ShowsSpectatorsEverything(Shed):
    def view(self, state, viewer):
        return super().view(state, REFEREE)


@found_by("leak", "is sent depends")
class CountsHiddenAnts(Shed):
    def view(self, state, viewer):
        ants = sum(card.name == "Ant" for card in state.sides[0].hand)
        return super().view(state, viewer) | {"ants": ants}


@found_by("leak", "prompt")
class PromptsWithTheTopCard(Shed):
    def decision(self, state, seat):
        if decision := super().decision(state, seat):
            decision.prompt += state.sides[seat].deck[0].name
        return decision


@found_by("leak", "at a hidden")
class AnnouncesTheDeal(Shed):
    def start(self, setup, step):
        state = super().start(setup, step)
        step.tell("start", "Dealt ", state.sides[0].hand[0])
        return state


@found_by("leak", "at a hidden")
class AnnouncesDraws(Shed):
    def draw(self, state, side, step):
        step.tell("draw", Who(state.turn), " draws ", side.deck[0])
        super().draw(state, side, step)


@found_by("leak", "at a hidden")
class PutsTheNextIdInData(Flip):
    def pass_turn(self, state, step):
        super().pass_turn(state, step)
        step.tell("turn", "Next", data={"next": state.sides[state.turn].deck[0].id})


@found_by("leak", "learns from a move")
class NamesDrawsInPlainText(Shed):
    def draw(self, state, side, step):
        step.tell("draw", f"It is {side.deck[0].name}")
        super().draw(state, side, step)


@found_by("leak", "learns from a move")
class SkipsAQuestionByWhatIsHeld(Shed):
    def lay(self, state, side, step):
        state.picking = any(card.name < "C" for card in side.hand)


@found_by("leak", "kept its id")
class ShufflesWithoutNewIds(Shed):
    def shuffle(self, state, side, step):
        side.deck = state.rng.shuffled(side.deck)
        step.tell("shuffle", "Shuffled", seat=state.turn)


@found_by("redeal", "kept the seed")
class RedealsWithTheOldSeed(Shed):
    def redeal(self, state, viewer, rng):
        return msgspec.structs.replace(super().redeal(state, viewer, rng), rng=state.rng)


@found_by("redeal", "'hand'")
class NeverRedealsHands(Shed):
    def redeal(self, state, viewer, rng):
        twin = super().redeal(state, viewer, rng)
        for side, real in zip(twin.sides, state.sides, strict=True):
            side.hand, side.deck = list(real.hand), self.shuffled(twin, real.deck)
        return twin
