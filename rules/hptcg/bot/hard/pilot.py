"""The playout policy: plays both seats of an imagined duel, quickly and without looking ahead."""

from collections.abc import Sequence

from rules.core.decisions import Choice
from rules.hptcg.bot.hard import replies
from rules.hptcg.bot.hard.estimates import drawing
from rules.hptcg.bot.hard.market import TOWARDS_A_GOAL, Makeup, Market
from rules.hptcg.bot.hard.notes import Note
from rules.hptcg.bot.hard.weights import Weights
from rules.hptcg.bot.rates import reserves, spends_its_card
from rules.hptcg.duel import Duel, Paused
from rules.hptcg.language.abilities import Use
from rules.hptcg.language.goals import DiscardCards, PlayCards, Skip
from rules.hptcg.play import actions
from rules.hptcg.play.measures import Prices
from rules.hptcg.play.progress import goals_for

FITTED = Weights()
# Abilities may be endless, so a turn has only so many moves.
MOST_MOVES_A_TURN = 12
FREE_BONUS = 5.0


class Pilot:
    """Stops the duel after `moves` Actions. `notes` go by card number."""

    def __init__(self, duel: Duel, notes: list[Note], decks: Sequence[Makeup], moves: int) -> None:
        self.duel = duel
        first, second = (Market(duel, seat, notes, decks[seat], FITTED) for seat in (0, 1))
        first.other, second.other = second, first
        self.markets = first, second
        self.moves_left = moves
        # The answer to the next question, if that is settled already.
        self.first_answer: list[int] | None = None
        self._turn = self._moves_this_turn = 0

    def prices(self, seat: int) -> Market:
        me = self.markets[seat]
        me.refresh()
        return me

    def act(self) -> None:
        duel, state = self.duel, self.duel.state
        if self.moves_left <= 0:
            raise Paused
        self.moves_left -= 1
        if self._turn != state.turn_number:
            self._turn, self._moves_this_turn = state.turn_number, 0
        self._moves_this_turn += 1
        choices = actions.choices(duel)
        if len(choices) == 1 or self._moves_this_turn > MOST_MOVES_A_TURN:
            actions.end_turn(duel)
            return
        merits = action_merits(self.prices(state.turn), choices)
        actions.begin(duel, choices[merits.index(max(merits))])

    def _settled(self) -> list[int] | None:
        answer, self.first_answer = self.first_answer, None
        return answer

    def pick(self, seat: int, among: Sequence[int], least: int, most: int) -> list[int]:
        answer = self._settled()
        return replies.pick(self.prices(seat), among, least, most) if answer is None else answer

    def confirm(self, seat: int) -> bool:
        answer = self._settled()
        return answer == [1] if answer else replies.confirm(self.prices(seat))

    def number(self, seat: int, most: int) -> int:
        answer = self._settled()
        return answer[0] if answer else replies.number(self.prices(seat), most)

    def one_of(self, seat: int, values: Sequence[int]) -> int:
        answer = self._settled()
        return answer[0] if answer else replies.one_of(self.prices(seat), values)


def action_merits(me: Market, choices: Sequence[Choice]) -> list[float]:
    """The gain for each Action spent. Ending the turn gains nothing."""
    merits, notes, known = [], me.notes, dict[Note, float]()
    for choice in choices:
        verb = choice.verb
        if verb == "play":
            note = notes[choice.cards[0]]
            if note not in known:
                known[note] = _playing(me, note)
            merits.append(known[note])
        elif verb == "draw":
            merits.append(drawing(me, 1) + me.weights.draw_first * (me.duel.state.actions > 1))
        elif verb == "use":
            merits.append(_using(me, notes[choice.cards[0]], str(choice.detail).split(":")[1]))
        elif verb == "solve":
            merits.append(_solving(me, choice.cards[0]))
        else:
            merits.append(0.0)
    return merits


def _per_action(me: Market, gain: float, cost: int) -> float:
    """What is free and good comes first."""
    if cost:
        return gain / cost
    return gain + FREE_BONUS if gain > 0 else gain


def _playing(me: Market, note: Note) -> float:
    gain = me.gain(note) - me.weights.spent
    for _, goal in goals_for(me.duel, me.seat) if me.duel.state.progress else ():
        if type(goal) is PlayCards and goal.play_cards.matches(note.card):
            gain += TOWARDS_A_GOAL
    return gain if note.card.actions == 1 else gain / Prices(me.duel, me.seat).actions(note.card)


def _using(me: Market, note: Note, path: str) -> float:
    weights = me.weights
    ability: Use = note.card.at(path)
    gain = note.estimate(f"{path}.pay", f"{path}.use")(me) - weights.use
    if type(note.card.goal) is DiscardCards:
        gain += 2 * TOWARDS_A_GOAL
    if ability.once_per == "game":
        gain -= max(weights.use_once, reserves(note.card)) * min(me.turns / 3, 1)
    elif spends_its_card(ability):
        gain -= note.power * me.less_power() + note.strike * me.turns
    return _per_action(me, gain, ability.actions)


def _solving(me: Market, card: int) -> float:
    note, weights = me.notes[card], me.weights
    goal = note.card.goal
    gain = note.estimate("reward")(me)
    if note.type == "Adventure":
        gain += me.other.standing(note) / weights.unsolved * weights.relief
    if isinstance(goal, Skip):
        left = goal.target - me.duel.state.progress[card][me.seat]
        # It does its harm until the last Action is given up.
        return weights.skip * gain * max(1 - left / (2 * me.turns + 1), 0) / left
    return _per_action(me, gain + note.estimate("goal.do")(me) - weights.solve, 0)


def makeups(notes: Sequence[Note], split: int) -> tuple[Makeup, Makeup]:
    return Makeup.of(notes[:split]), Makeup.of(notes[split:])
