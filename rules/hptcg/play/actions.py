"""What the player whose turn it is may do, and doing it."""

from functools import cache, partial

from rules.core.decisions import Choice, Decision, Menu, Option, Question
from rules.core.events import Who, counted
from rules.hptcg.duel import Duel
from rules.hptcg.in_force import Active
from rules.hptcg.language.abilities import Use
from rules.hptcg.language.base import Check, can_do
from rules.hptcg.language.goals import Goal, Skip, Task
from rules.hptcg.language.moving import Move
from rules.hptcg.language.standing import DrawMore
from rules.hptcg.language.winning import use_of
from rules.hptcg.play.legality import HandCheck, why_not_spend
from rules.hptcg.play.measures import Prices
from rules.hptcg.play.playing import play_from_hand
from rules.hptcg.play.progress import goals_for
from rules.hptcg.play.questions import Topic, confirm
from rules.hptcg.play.zones import draw
from rules.hptcg.state import Cursor, DrawAction, Run, Solved

_DRAW, _END = Choice("draw"), Choice("end")
_PLAIN_OPTIONS = {
    "draw": Option("draw", "draw", "Draw a card"),
    "end": Option("end", "end", "End turn"),
}


def _spend(duel: Duel, actions: int) -> None:
    duel.state.actions -= actions
    duel.state.actions_used += actions
    duel.state.revocable = duel.state.phase == "actions"


def begin_play(card: int, duel: Duel) -> None:
    _spend(duel, Prices(duel, duel.state.turn).actions(duel.face(card)))
    play_from_hand(duel, duel.state.turn, card)


def begin_draw(duel: Duel) -> None:
    _spend(duel, 1)
    duel.queue.append(DrawAction())


def draw_for_action(duel: Duel, _: DrawAction) -> bool:
    seat, count = duel.state.turn, 1
    for rule in duel.active(DrawMore, seat):
        wanted = count + rule.ability.draw_more
        prompt = f"Draw {wanted} cards instead of {count}?"
        about = partial(Topic, prompt, rule.run.source, "draw", "help", wanted, rule.path)
        count = wanted if confirm(duel, seat, about) else count
    draw(duel, seat, count)
    return True


def begin_use(rule: Active[Use], duel: Duel) -> None:
    _spend(duel, rule.ability.actions)
    duel.spend(rule.token, rule.ability.once_per)
    if not duel.step.quiet:
        ref = duel.source_ref(rule.run.source)
        duel.step.tell("use", Who(rule.seat), " uses ", ref, ".", seat=rule.seat, source=ref)
    user = Run(rule.run.source, rule.seat, it=rule.run.it)
    duel.queue.append(use_of(user, rule.path, rule.ability))


def begin_solve(card: int, goal: Goal, duel: Duel) -> None:
    seat, source, ref = duel.state.turn, duel.source(card), duel.ref(card)
    if isinstance(goal, Skip):
        _spend(duel, 1)
        duel.state.revocable = False
        done = duel.state.progress[card][seat] + 1
        parts = (Who(seat), " gives up an Action for ", ref, f" ({done} of {goal.target}).")
        duel.step.tell("note", *parts, seat=seat, source=ref)
    else:
        _spend(duel, 0)
        duel.queue.append(Run(source, seat, [Cursor("goal.do")]))
    duel.queue.append(Solved(source, seat))


def end_turn(duel: Duel) -> None:
    duel.state.phase = "end"


def can_use(duel: Duel, rule: Active[Use]) -> bool:
    ability, seat = rule.ability, rule.seat
    actions = ability.actions
    if actions > duel.state.actions or duel.is_spent(rule.token, ability.once_per):
        return False
    direct, first = ability.is_direct, ability.use[0]
    to_draw = direct and first.word == "draw" and first.who == "you"
    if actions and why_not_spend(duel, seat, actions, to_draw=to_draw):
        return False
    run = Run(rule.run.source, seat, it=rule.run.it, with_action=direct)
    if direct and type(first) is Move and first.has_nothing_to_play(duel, run):
        return False
    return not ability.must_do or can_do(ability.must_do, duel, run, Check(seat))


def can_solve(duel: Duel, seat: int, card: int, goal: Goal) -> bool:
    if isinstance(goal, Skip):
        return not why_not_spend(duel, seat, 1)
    return isinstance(goal, Task) and can_do(
        goal.do, duel, Run(duel.source(card), seat), Check(seat)
    )


@cache
def _play_choice(card: int) -> Choice:
    return Choice("play", (card,))


def use_choice(rule: Active[Use]) -> Choice:
    return Choice("use", (rule.run.source.card,), rule.token)


def _rule(duel: Duel, choice: Choice) -> Active[Use]:
    (rule,) = [rule for rule in duel.all_active(Use) if rule.token == choice.detail]
    return rule


def _goal(duel: Duel, card: int) -> Goal:
    goal = duel.face(card).goal
    assert goal
    return goal


def choices(duel: Duel) -> list[Choice]:
    """All that the player whose turn it is may do now."""
    state = duel.state
    seat = state.turn
    found = []
    if state.actions:
        found = list(map(_play_choice, HandCheck(duel, seat).playable()))
        if not why_not_spend(duel, seat, 1, to_draw=True):
            found.append(_DRAW)
    for rule in duel.active(Use, seat):
        if can_use(duel, rule):
            found.append(use_choice(rule))
    for card, goal in goals_for(duel, seat) if state.progress else ():
        if can_solve(duel, seat, card, goal):
            found.append(Choice("solve", (card,)))
    found.append(_END)
    return found


def begin(duel: Duel, choice: Choice) -> None:
    match choice.verb:
        case "play":
            begin_play(choice.cards[0], duel)
        case "end":
            end_turn(duel)
        case "draw":
            begin_draw(duel)
        case "use":
            begin_use(_rule(duel, choice), duel)
        case "solve":
            begin_solve(choice.cards[0], _goal(duel, choice.cards[0]), duel)


def _use_option(duel: Duel, rule: Active[Use]) -> Option:
    ref = duel.source_ref(rule.run.source)
    label = f"Use {ref.name}"
    if duel.cards[ref.key].has_several_uses:
        label += f": {rule.ability.label}"
    extra = {"at": rule.path, "action_cost": rule.ability.actions}
    holder = ref.id if rule.in_play else rule.token.partition(":")[0]
    option_id = f"use:{holder}:{rule.path.rpartition('.')[2]}"
    return Option(option_id, "use", label, (ref,), None, extra)


def _solve_option(duel: Duel, card: int) -> Option:
    ref, goal = duel.ref(card), _goal(duel, card)
    label, cost = f"Solve {ref.name}", 0
    if isinstance(goal, Skip):
        done = duel.state.progress[card][duel.state.turn]
        label, cost = f"Give up an Action for {ref.name} ({done} of {goal.target} so far)", 1
    return Option(f"solve:{ref.id}", "solve", label, (ref,), None, {"action_cost": cost})


def option_for(duel: Duel, choice: Choice) -> Option:
    match choice.verb:
        case "play":
            ref = duel.ref(choice.cards[0])
            option = Option(f"play:{ref.id}", "play", f"Play {ref.name}", (ref,))
        case "use":
            option = _use_option(duel, _rule(duel, choice))
        case "solve":
            # Its label tells the progress so far, so it can't be kept.
            return _solve_option(duel, choice.cards[0])
        case verb:
            option = _PLAIN_OPTIONS[verb]
    duel.options[choice] = option
    return option


@cache
def _prompt(actions: int) -> str:
    return f"You have {counted(actions, 'Action') if actions else 'no Actions'} left."


def _word(duel: Duel, menu: Menu) -> Decision:
    known = duel.options
    options = [known.get(choice) or option_for(duel, choice) for choice in menu.choices]
    return Decision(menu.seat, _prompt(duel.state.actions), options, 1, 1, "action")


def offer_actions(duel: Duel) -> None:
    """Nothing is half done here, so it can pause the duel without the cost of `Paused`."""
    duel.state.revocable = False
    if duel.pilot:
        duel.pilot.act()
    else:
        menu = Menu(duel.state.turn, "action", choices(duel))
        duel.question = Question(menu, partial(_word, duel))
