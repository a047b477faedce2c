"""What a player does with cards: relics, summons, heroes' abilities, and spells."""

from collections.abc import Sequence

from rules.core.events import Part, Who, listed
from rules.magic.board import Board
from rules.magic.effects import Aimed
from rules.magic.state import Cast, Target, Task, Unit


def _let_opponent_react(board: Board, seat: int) -> None:
    board.state.agenda.append(Task("stop", 1 - seat, "any_action"))


def play_relic(board: Board, seat: int, card: int) -> None:
    side = board.sides[seat]
    side.hand.remove(card)
    side.relics.append(card)
    board.renew_id(card)
    board.state.relic_played = True
    if not board.step.quiet:
        tell, who = board.step.tell, Who(seat)
        tell("relic", who, " plays ", board.ref(card), " as a relic.", seat=seat, only=(seat,))
        tell("relic", who, " plays a relic.", seat=seat, unless=(seat,))
    _let_opponent_react(board, seat)


def summon(board: Board, seat: int, card: int) -> None:
    side, cost = board.sides[seat], board.face(card).cost
    spare = min(side.spare_ether, cost)
    side.spare_ether -= spare
    side.tapped_relics += cost - spare
    side.hand.remove(card)
    side.play.append(Unit(card, arrived=True))
    if not board.step.quiet:
        board.step.tell("summon", Who(seat), " summons ", board.ref(card), ".", seat=seat)
    _let_opponent_react(board, seat)


def can_use(board: Board, seat: int, unit: Unit) -> bool:
    use = board.face(unit.card).use
    if use is None or unit.tapped:
        return False
    return not isinstance(use, Aimed) or bool(use.candidates(board, seat))


def aimed_effect(board: Board, task: Task) -> Aimed | None:
    """The effect that wants targets, of the spell or hero in a `target` task."""
    if task.spell:
        return board.library.spells[task.spell].aimed
    use = board.face(task.cards[0]).use
    return use if isinstance(use, Aimed) else None


def aim(board: Board, task: Task) -> tuple[list[Target], int, int]:
    """What may be aimed at, and the fewest and most to choose."""
    effect = aimed_effect(board, task)
    if effect is None:
        return [], 0, 0
    candidates = effect.candidates(board, task.seat)
    (fewest, most), count = effect.bounds, len(candidates)
    is_answer = bool(board.state.chain)
    return candidates, 0 if is_answer else min(fewest, count), min(most, count)


def commit(board: Board, task: Task, targets: list[Target]) -> None:
    """Until now, nothing of the spell or the use has been shown or paid."""
    if task.spell:
        _cast(board, Cast(task.seat, task.spell, task.cards, targets))
    else:
        _use(board, task.seat, task.cards[0], targets)


def _aimed_at(board: Board, targets: Sequence[Target]) -> list[Part]:
    named: list[Part] = []
    for target in targets:
        if target.card is not None:
            named.append(board.ref(target.card))
        elif target.seat is not None:
            named.append(Who(target.seat))
    return [", aiming at ", *listed(named), "."] if named else ["."]


def _use(board: Board, seat: int, card: int, targets: list[Target]) -> None:
    unit, use = board.unit(card), board.face(card).use
    assert use
    unit.tapped = True
    unit.wear += 1
    if not board.step.quiet:
        hero, aimed = board.ref(card), _aimed_at(board, targets)
        data = {"targets": [board.target_json(target) for target in targets]}
        board.step.tell("use", Who(seat), " uses ", hero, *aimed, seat=seat, source=hero, data=data)
    use.do(board, seat, targets)
    if unit in board.sides[seat].play and board.max_toughness(unit) <= 0:
        board.bury(card, " is spent and goes to the graveyard.")
    board.check_life()
    _let_opponent_react(board, seat)


def _cast(board: Board, cast: Cast) -> None:
    state, seat, side = board.state, cast.seat, board.sides[cast.seat]
    for card in cast.cards:
        side.hand.remove(card)
    side.graveyard += cast.cards
    if not board.step.quiet:
        spell = board.library.spells[cast.spell]
        board.step.tell(
            "cast",
            Who(seat),
            f" {'answers with' if state.chain else 'casts'} {spell.name} (",
            *board.named(cast.cards),
            ")",
            *_aimed_at(board, cast.targets),
            seat=seat,
            data={
                "spell": cast.spell,
                "rank": spell.rank,
                "using": [state.ids[card] for card in cast.cards],
                "targets": [board.target_json(target) for target in cast.targets],
            },
        )
    if state.chain:
        # The stop that this answers is used up. Any other is offered again afterwards.
        state.agenda.pop()
    else:
        if state.agenda[-1].kind == "main":
            _let_opponent_react(board, seat)
        state.agenda.append(Task("resolve", seat))
    state.chain.append(cast)
    state.agenda.append(Task("stop", 1 - seat, "spell"))


def resolve_chain(board: Board) -> None:
    *countered, last = board.state.chain
    board.state.chain = []
    for cast in countered:
        _tell_fate(board, "counter", cast, "is countered")
    _tell_fate(board, "resolve", last, "resolves")
    for effect in board.library.spells[last.spell].effects:
        if board.state.result is None:
            effect.do(board, last.seat, last.targets)
            board.check_life()


def _tell_fate(board: Board, kind: str, cast: Cast, fate: str) -> None:
    if not board.step.quiet:
        whose, name = Who(cast.seat, possessive=True), board.library.spells[cast.spell].name
        parts = whose, f" {name} (", *board.named(cast.cards), f") {fate}."
        board.step.tell(kind, *parts, seat=cast.seat, data={"spell": cast.spell})
