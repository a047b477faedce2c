"""Words a menu as a decision."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from rules.core.cards import CardRef, Json
from rules.core.decisions import Choice, Decision, Menu, Option
from rules.core.events import counted
from rules.magic import actions
from rules.magic.board import Board
from rules.magic.effects import Damage
from rules.magic.state import HAND_SIZE, Stop, Task

# The prompt, and the label of `pass`.
_STOPS: dict[Stop, tuple[str, str]] = {
    "spell": ("Your opponent casts {}. Answer it with a higher spell?", "Let it resolve"),
    "attacked": ("You are attacked. Cast a spell before blocking?", "Continue"),
    "blocked": ("Your attack is blocked. Cast a spell before the damage?", "Deal damage"),
    "turn_end": ("Your opponent's turn is ending. Cast a spell first?", "Begin my turn"),
    "any_action": ("Your opponent has acted. Cast a spell?", "Continue"),
}
_LABELS = {"relic": "Play {} as a relic", "summon": "Summon {}", "use": "Use {}"}
_ATTACK = Option("attack", "attack", "Attack")


@lru_cache(1024)
def _option(verb: str, label: str, card_id: str, key: str, name: str) -> Option:
    """Kept, since much the same hand is offered again and again."""
    return Option(f"{verb}-{card_id}", verb, label.format(name), (CardRef(card_id, key, name),))


def _card_option(board: Board, choice: Choice, label: str) -> Option:
    card, state = choice.cards[0], board.state
    key = state.keys[card]
    return _option(choice.verb, label, state.ids[card], key, board.library.faces[key].name)


def _cast_option(board: Board, choice: Choice, number: int) -> Option:
    key = str(choice.detail)
    spell, cards = board.library.spells[key], tuple(map(board.ref, choice.cards))
    label = f"Cast {spell.name}: {' '.join([card.name for card in cards])}"
    return Option(f"cast-{number}", "cast", label, cards, None, {"spell": key, "rank": spell.rank})


def _deeds(board: Board, choices: Sequence[Choice], passing: str) -> list[Option]:
    options, casts = [], 0
    for choice in choices:
        match choice.verb:
            case "pass":
                options.append(Option("pass", "pass", passing))
            case "attack":
                options.append(_ATTACK)
            case "cast":
                options.append(_cast_option(board, choice, casts))
                casts += 1
            case verb:
                options.append(_card_option(board, choice, _LABELS[verb]))
    return options


def _picks(board: Board, menu: Menu, label: str) -> list[Option]:
    return [_card_option(board, choice, label) for choice in menu.choices]


def _ask(menu: Menu, prompt: str, options: list[Option], extra: Json | None = None) -> Decision:
    return Decision(menu.seat, prompt, options, menu.min, menu.max, menu.kind, extra=extra)


def _main(board: Board, menu: Menu, task: Task) -> Decision:
    prompt = "Your main phase." if board.state.phase == "main" else "Your second main phase."
    return _ask(menu, prompt, _deeds(board, menu.choices, "End turn"))


def _stop(board: Board, menu: Menu, task: Task) -> Decision:
    assert task.stop
    prompt, passing = _STOPS[task.stop]
    if chain := board.state.chain:
        prompt = prompt.format(board.library.spells[chain[-1].spell].name)
    return _ask(menu, prompt, _deeds(board, menu.choices, passing), {"stop": task.stop})


def _target_option(board: Board, seat: int, choice: Choice) -> Option:
    if isinstance(player := choice.detail, int):
        label = "Yourself" if player == seat else "Your opponent"
        return Option(f"seat-{player}", "pick", label, seat=player)
    opposing = any(unit.card == choice.cards[0] for unit in board.sides[1 - seat].play)
    return _card_option(board, choice, "Your opponent's {}" if opposing else "Your {}")


def _target(board: Board, menu: Menu, task: Task) -> Decision:
    effect = actions.aimed_effect(board, task)
    assert effect
    options = [_target_option(board, task.seat, choice) for choice in menu.choices]
    extra = {
        "purpose": effect.word,
        "amount": effect.damage if isinstance(effect, Damage) else None,
        "spell": task.spell,
        "using": [board.state.ids[card] for card in task.cards],
    }
    optional = " An answer needs no target." if board.state.chain else ""
    decision = _ask(menu, f"{effect.say()}.{optional}", options, extra)
    if task.spell is None:
        decision.source = board.ref(task.cards[0])
    return decision


def _attackers(board: Board, menu: Menu, task: Task) -> Decision:
    return _ask(menu, "Choose your attackers.", _picks(board, menu, "Attack with {}"))


def _blockers(board: Board, menu: Menu, task: Task) -> Decision:
    attacker = board.ref(task.cards[0])
    prompt = f"Choose any blockers for {attacker.name}, in the order that its damage reaches them."
    decision = _ask(menu, prompt, _picks(board, menu, "Block with {}"))
    decision.ordered, decision.source = True, attacker
    return decision


def _discard(board: Board, menu: Menu, task: Task) -> Decision:
    prompt = f"Discard {counted(menu.min, 'card')}, down to {HAND_SIZE}."
    return _ask(menu, prompt, _picks(board, menu, "Discard {}"))


_WORDINGS: dict[str, Callable[[Board, Menu, Task], Decision]] = {
    "main": _main,
    "stop": _stop,
    "target": _target,
    "attackers": _attackers,
    "blockers": _blockers,
    "discard": _discard,
}


def word(board: Board, menu: Menu) -> Decision:
    return _WORDINGS[menu.kind](board, menu, board.state.agenda[-1])
