"""What may be chosen for the task at the top of the agenda."""

from collections.abc import Iterable

from rules.core.decisions import Choice, Menu
from rules.magic import actions, stops, turns
from rules.magic.board import Board
from rules.magic.patterns import MIN_SIZE
from rules.magic.state import HAND_SIZE, Target, Task

_ATTACK, _PASS = Choice("attack"), Choice("pass")


def _castings(board: Board, seat: int) -> list[Choice]:
    hand = board.sides[seat].hand
    if len(hand) < MIN_SIZE or not (castings := stops.legal_castings(board, seat)):
        return []
    return [
        Choice("cast", tuple([hand[place] for place in places]), spell)
        for spell, _, places in castings
    ]


def _main(board: Board, seat: int) -> list[Choice]:
    state, side = board.state, board.sides[seat]
    keys, faces, ether = state.keys, board.library.faces, side.ether
    choices = [] if state.relic_played else [Choice("relic", (card,)) for card in side.hand]
    for card in side.hand:
        face = faces[keys[card]]
        if face.cost <= ether and face.type != "Joker":
            choices.append(Choice("summon", (card,)))
    for unit in side.play:
        if faces[keys[unit.card]].use and actions.can_use(board, seat, unit):
            choices.append(Choice("use", (unit.card,)))
    choices += _castings(board, seat)
    if state.phase == "main" and turns.able_attackers(board):
        choices.append(_ATTACK)
    choices.append(_PASS)
    return choices


def _picks(cards: Iterable[int]) -> list[Choice]:
    return [Choice("pick", (card,)) for card in cards]


def _aim_at(target: Target) -> Choice:
    return Choice("pick", () if target.card is None else (target.card,), target.seat)


def _any_of(task: Task, cards: list[int]) -> Menu:
    return Menu(task.seat, task.kind, _picks(cards), 0, len(cards))


def menu(board: Board) -> Menu:
    task = board.state.agenda[-1]
    seat, kind = task.seat, task.kind
    match kind:
        case "main":
            return Menu(seat, kind, _main(board, seat))
        case "stop":
            return Menu(seat, kind, [*_castings(board, seat), _PASS])
        case "target":
            candidates, fewest, most = actions.aim(board, task)
            return Menu(seat, kind, list(map(_aim_at, candidates)), fewest, most)
        case "attackers":
            return _any_of(task, turns.able_attackers(board))
        case "blockers":
            return _any_of(task, turns.able_blockers(board, task.cards[0]))
        case "discard":
            hand = board.sides[seat].hand
            excess = len(hand) - HAND_SIZE
            return Menu(seat, kind, _picks(hand), excess, excess)
    raise RuntimeError("The stored game is not waiting for a decision.")
