"""Carries out an answer, then works through the agenda to the next question."""

from collections.abc import Sequence

from rules.core.decisions import Choice
from rules.magic import actions, stops, turns
from rules.magic.board import Board
from rules.magic.state import HAND_SIZE, Target, Task


def answer(board: Board, chosen: Sequence[Choice]) -> None:
    agenda = board.state.agenda
    task = agenda[-1]
    if task.kind in ("main", "stop"):
        _act(board, task, chosen[0])
    else:
        agenda.pop()
        cards = [card for choice in chosen for card in choice.cards]
        match task.kind:
            case "target":
                seats = [choice.detail for choice in chosen]
                players = [Target(seat=seat) for seat in seats if isinstance(seat, int)]
                actions.commit(board, task, [*players, *map(Target, cards)])
            case "attackers":
                agenda.pop()  # The first main phase.
                turns.attack(board, cards)
            case "blockers":
                turns.block(board, task.cards[0], cards)
            case "discard":
                turns.discard(board, task.seat, cards)
    play_on(board)


def _act(board: Board, task: Task, choice: Choice) -> None:
    """The task stays on the agenda, to be asked again, until its player passes."""
    agenda, seat = board.state.agenda, task.seat
    match choice.verb:
        case "relic":
            actions.play_relic(board, seat, choice.cards[0])
        case "summon":
            actions.summon(board, seat, choice.cards[0])
        case "use" | "cast":
            spell = choice.detail if isinstance(choice.detail, str) else None
            agenda.append(Task("target", seat, cards=list(choice.cards), spell=spell))
        case "attack":
            agenda.append(Task("attackers", seat))
        case "pass":
            if agenda.pop().kind == "main":
                turns.end(board)


def _needs_asking(board: Board, task: Task) -> bool:
    """Rests on what both players can see, so a question not asked gives nothing away."""
    match task.kind:
        case "main" | "attackers":
            return True
        case "stop":
            return stops.is_offered(board, task)
        case "target":
            candidates, fewest, _ = actions.aim(board, task)
            return fewest < len(candidates)
        case "blockers":
            return bool(turns.able_blockers(board, task.cards[0]))
        case "discard":
            return len(board.sides[task.seat].hand) > HAND_SIZE
    return False


def play_on(board: Board) -> None:
    """This always ends, since every turn has a main phase and that is always asked."""
    state = board.state
    while state.result is None and not _needs_asking(board, state.agenda[-1]):
        task = state.agenda.pop()
        match task.kind:
            case "target":
                actions.commit(board, task, actions.aim(board, task)[0])
            case "begin":
                turns.begin(board, task.seat)
            case "resolve":
                actions.resolve_chain(board)
            case "strike":
                turns.strike(board)
    if state.result:
        state.agenda.clear()
