"""Imagines the things that a player can do in their Action step."""

from functools import partial

from rules.core.decisions import Option
from rules.hptcg.bot.imagine import Imagined
from rules.hptcg.bot.judge import Judge
from rules.hptcg.bot.rates import ACTION, UNKNOWN_EFFECT, once_a_card
from rules.hptcg.bot.sketch import Piece, Race, Sketch
from rules.hptcg.language.abilities import Use, When
from rules.hptcg.language.base import Effect, Word
from rules.hptcg.language.card import Card
from rules.hptcg.language.goals import DiscardCards, PlayCards, Skip, Task
from rules.hptcg.language.moving import Discard
from rules.hptcg.language.selectors import Cards
from rules.hptcg.language.standing import DrawMore, ExtraActions
from rules.hptcg.language.winning import Win

# Even a card that would do nothing now may find its moment.
LEAST_PROMISE = 1.5
MOST_PROMISE = 14.0


def judge_of(now: Sketch, seat: int, *, counts_lethal: bool) -> Judge:
    """A judge that values each card in a hand by imagining it played now."""
    plain = Judge(now, seat, lambda piece: 2 * LEAST_PROMISE)
    promises: dict[tuple[int, str], float] = {}

    def promise(piece: Piece) -> float:
        key = piece.owner, piece.key
        if key not in promises:
            before = now.copy()
            before.remove(piece)
            after = before.copy()
            play(plain, after, piece)
            gain = plain.score(after, piece.owner) - plain.score(before, piece.owner)
            gain += ACTION * (after.actions - before.actions)
            # Cards that it puts into play from the hand have a promise of their own.
            hand, table = before.sides[piece.owner].hand, after.sides[piece.owner].play
            if brought := len({each.id for each in hand} & {each.id for each in table}):
                gain = ACTION * (brought - 1)
            promises[key] = min(max(gain, LEAST_PROMISE), MOST_PROMISE)
        return promises[key]

    judge = plain.with_promise(promise, counts_lethal=counts_lethal)
    if counts_lethal and any(_finale(piece.card) for piece in now.sides[1 - seat].play):
        judge.foresee = partial(_after_their_finales, plain)
    return judge


def _after_their_finales(judge: Judge, sketch: Sketch) -> Sketch:
    sketch = sketch.copy()
    for piece in sketch.sides[1 - judge.seat].play:
        Imagined(judge, sketch, piece.owner, piece).run(_finale(piece.card))
    return sketch


def play(judge: Judge, sketch: Sketch, piece: Piece) -> None:
    card, seat = piece.card, piece.owner
    sketch.remove(piece)
    imagined = Imagined(judge, sketch, seat, piece)
    imagined.run(card.pay)
    for other in (*sketch.sides[0].play, *sketch.sides[1].play):
        replaced = other.owner == seat and card.replaces in other.card.keywords
        if replaced or card.type == other.card.type == "Location":
            sketch.move(other, "discard")
    if card.type != "Spell":
        sketch.sides[seat].play += (piece,)
    if card.type == "Match":
        sketch.race = Race(card)
        # A deck that holds Matches is presumed to be built for them.
        sketch.sides[seat].credit += UNKNOWN_EFFECT
    imagined.run(card.effect)
    for ability in card.abilities:
        if isinstance(ability, ExtraActions) and ability.at_once:
            sketch.actions += ability.extra_actions
    imagined.run(_finale(card))


@once_a_card
def _finale(card: Card) -> tuple[Effect, ...]:
    """What a card in play is bound to do within a turn, if that ends the card or the game."""
    for ability in card.abilities:
        if not isinstance(ability, When) or ability.condition or ability.who == "each":
            continue
        if ability.when in ("before_turn", "end_of_turn") and any(map(_is_final, ability.walk())):
            return tuple(ability.do)
    return ()


def _is_final(word: Word) -> bool:
    match word:
        case Win(win="game") | Discard(discard="this"):
            return True
        case Discard(discard=Cards(zones=("play",), whose="any") as cards):
            return cards.takes_all and not cards.narrows
    return False


def _set_off_triggers(judge: Judge, sketch: Sketch, played: Piece) -> None:
    for holder in judge.now.sides[played.owner].play:
        for ability in holder.card.abilities:
            if not (isinstance(ability, When) and ability.when == "play"):
                continue
            imagined = Imagined(judge, sketch, played.owner, holder, [played])
            applies = ability.who != "opponent" and ability.cards.matches(played.card)
            if applies and imagined.holds(ability.condition):
                imagined.run(ability.do)


def _use(judge: Judge, sketch: Sketch, seat: int, piece: Piece, ability: Use) -> None:
    sketch.actions -= ability.actions
    if ability.once_per == "game":
        sketch.change(piece._replace(used=True))
    imagined = Imagined(judge, sketch, seat, piece)
    imagined.run((*ability.pay, *ability.use))
    if piece.card.type == "Match":
        sketch.advance(seat, DiscardCards, len(imagined.it))


def _solve(judge: Judge, sketch: Sketch, seat: int, piece: Piece) -> None:
    goal, imagined = piece.card.goal, Imagined(judge, sketch, seat, piece)
    if isinstance(goal, Skip):
        sketch.actions -= 1
        unsolved = piece.unsolved - 1 / goal.target
        if unsolved > 0.5 / goal.target:
            sketch.change(piece._replace(unsolved=unsolved))
            return
    elif isinstance(goal, Task):
        imagined.run(goal.do)
    sketch.move(piece, "discard")
    imagined.run(piece.card.reward)


def _draw(sketch: Sketch, seat: int) -> None:
    side = sketch.sides[seat]
    abilities = (ability for piece in side.play for ability in piece.card.abilities)
    sketch.actions -= 1
    sketch.draw(seat, 1)
    if any(isinstance(ability, DrawMore) for ability in abilities):
        side.credit += 0.5


def after(judge: Judge, sketch: Sketch, seat: int, option: Option) -> Sketch:
    """The sketch once `seat` has taken an option of an `action` decision."""
    sketch = sketch.copy()
    piece = sketch.find(option.cards[0].id) if option.cards else None
    if option.verb == "draw":
        _draw(sketch, seat)
    elif piece is None:
        sketch.impossible = True
    elif option.verb == "play":
        sketch.actions -= piece.action_cost
        goal = sketch.race.card.goal if sketch.race else None
        if isinstance(goal, PlayCards) and goal.play_cards.matches(piece.card):
            sketch.advance(seat, PlayCards, 1)
        play(judge, sketch, piece)
        _set_off_triggers(judge, sketch, piece)
    elif option.verb == "use":
        _use(judge, sketch, seat, piece, piece.card.at((option.extra or {})["at"]))
    elif option.verb == "solve":
        _solve(judge, sketch, seat, piece)
    return sketch
