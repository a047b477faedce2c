"""The phases of a turn, combat among them."""

from rules.core.events import Who
from rules.magic import damage
from rules.magic.board import Board
from rules.magic.state import Fight, Phase, Task

_ANNOUNCED: dict[Phase, str] = {"combat": "Combat.", "second_main": "Second main phase."}


def _enter(board: Board, phase: Phase) -> None:
    board.state.phase = phase
    if phase in _ANNOUNCED and not board.step.quiet:
        board.step.tell("phase", _ANNOUNCED[phase], seat=board.state.turn, data={"phase": phase})


def open_main(board: Board, phase: Phase) -> None:
    _enter(board, phase)
    board.state.agenda.append(Task("main", board.state.turn))


def announce(board: Board) -> None:
    if board.step.quiet:
        return
    seat, number = board.state.turn, board.state.turn_number
    board.step.tell("turn", f"Turn {number}: ", Who(seat), ".", seat=seat, data={"number": number})


def begin(board: Board, seat: int) -> None:
    state, own = board.state, board.sides[seat]
    state.turn_number += seat != state.turn
    state.turn, state.relic_played = seat, False
    _enter(board, "beginning")
    announce(board)
    own.tapped_relics = 0
    for side in board.sides:
        side.spare_ether = 0
        for unit in side.play:
            unit.damage, unit.arrived = 0, False
            unit.tapped &= side is not own
    board.draw(seat, 1)
    if state.result is None:
        open_main(board, "main")


def end(board: Board) -> None:
    seat = board.state.turn
    _enter(board, "end")
    board.state.agenda += [
        Task("begin", 1 - seat),
        Task("stop", 1 - seat, "turn_end"),
        Task("discard", seat),
    ]


def discard(board: Board, seat: int, cards: list[int]) -> None:
    side = board.sides[seat]
    side.hand = [card for card in side.hand if card not in cards]
    side.graveyard += cards
    if not board.step.quiet:
        board.step.tell("discard", Who(seat), " discards ", *board.named(cards), ".", seat=seat)


def able_attackers(board: Board) -> list[int]:
    return [
        unit.card
        for unit in board.sides[board.state.turn].play
        if not unit.tapped
        and (face := board.face(unit.card)).type == "Monster"
        and (not unit.arrived or face.ability == "Haste")
    ]


def attack(board: Board, attackers: list[int]) -> None:
    state, seat = board.state, board.state.turn
    if not attackers:
        open_main(board, "second_main")
        return
    _enter(board, "combat")
    for card in attackers:
        board.unit(card).tapped = True
    state.combat = [Fight(card) for card in attackers]
    if not board.step.quiet:
        named = board.named(attackers)
        board.step.tell("attack", Who(seat), " attacks with ", *named, ".", seat=seat)
    state.agenda += [
        Task("strike", seat),
        Task("stop", seat, "blocked"),
        *(Task("blockers", 1 - seat, cards=[card]) for card in reversed(attackers)),
        Task("stop", 1 - seat, "attacked"),
    ]


def able_blockers(board: Board, attacker: int) -> list[int]:
    combat = board.state.combat
    if all(fight.attacker != attacker for fight in combat):
        return []
    busy = {card for fight in combat for card in fight.blockers}
    ability = board.face(attacker).ability
    return [
        unit.card
        for unit in board.sides[1 - board.state.turn].play
        if not unit.tapped
        and unit.card not in busy
        and damage.can_block(ability, board.face(unit.card).ability)
    ]


def block(board: Board, attacker: int, blockers: list[int]) -> None:
    fight = next(fight for fight in board.state.combat if fight.attacker == attacker)
    fight.blockers, fight.blocked = blockers, bool(blockers)
    if blockers and not board.step.quiet:
        seat, blocked = 1 - board.state.turn, board.ref(attacker)
        parts = Who(seat), " blocks ", blocked, " with ", *board.named(blockers), "."
        board.step.tell("block", *parts, seat=seat, source=blocked)


def strike(board: Board) -> None:
    state = board.state
    fights, state.combat = state.combat, []
    for fight in fights:
        hits, to_player = board.outcome(fight)
        for card, hit in zip(fight.blockers, hits, strict=True):
            if hit.damage:
                board.hurt_unit(card, hit.damage, fight.attacker, deadly=hit.dies)
        if to_player:
            board.hurt_player(1 - state.turn, to_player, fight.attacker)
    board.check_life()
    if state.result is None:
        open_main(board, "second_main")
