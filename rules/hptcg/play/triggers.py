"""Sets off triggered abilities, and has the player whose turn it is order them."""

from itertools import combinations

from rules.core.decisions import Option
from rules.hptcg.duel import Duel
from rules.hptcg.language.abilities import Moment, When
from rules.hptcg.language.base import offered
from rules.hptcg.language.english import OWNER, Voice, capital, sentence
from rules.hptcg.play.questions import Topic, confirm, in_order
from rules.hptcg.state import Cursor, Fired, Run, Triggers

# With both decks this low, even a draw and some damage can decide who runs out first.
NEARLY_OUT = 12


def triggered(
    duel: Duel, moment: Moment, seat: int, card: int | None = None, *, with_action: bool = False
) -> list[Triggers]:
    """The frame, if any, for the abilities that `seat` sets off now."""
    waiting = []
    for rule in duel.in_force().by_seat[seat].get(When, ()):
        when = rule.ability
        if when.when != moment or duel.is_spent(rule.token, when.once_per):
            continue
        if moment == "game_start" and not duel.is_starting(rule.run.source.card):
            continue
        if card is None:
            it = list(rule.run.it)
        elif when.cards.matches(duel.face(card)) and (with_action or not when.with_action):
            it = [card]
        else:
            continue
        run = Run(rule.run.source, rule.run.you, [Cursor(f"{rule.path}.do")], it)
        waiting.append(Fired(run, rule.path, rule.token, rule.in_play))
    return [Triggers(waiting)] if waiting else []


def _ability(duel: Duel, fired: Fired) -> When:
    when: When = duel.cards[fired.run.source.key].at(fired.path)
    return when


def _applies(duel: Duel, fired: Fired) -> bool:
    if fired.needs_source and not duel.in_play(fired.run.source):
        return False
    when = _ability(duel, fired)
    if duel.is_spent(fired.token, when.once_per):
        return False
    return when.condition is None or when.condition.holds(duel, fired.run)


def _order_matters(duel: Duel, waiting: list[Fired]) -> bool:
    nearly_out = all(len(side.deck) <= NEARLY_OUT for side in duel.sides)
    for one, other in combinations((_ability(duel, fired) for fired in waiting), 2):
        if one is not other:
            (heeds, stirs), (other_heeds, other_stirs) = one.footprint, other.footprint
            if heeds & other_stirs or other_heeds & stirs:
                return True
            if nearly_out and "deck" in stirs & other_stirs and stirs != other_stirs:
                return True
    return False


def _option(duel: Duel, place: int, fired: Fired) -> Option:
    ref = duel.source_ref(fired.run.source)
    mine = fired.run.you == duel.state.turn
    voice = OWNER if mine else Voice(OWNER.opponent, OWNER.you)
    label = f"{ref.name}: {sentence(_ability(duel, fired).outcome(voice))}"
    extra = {"zone": "play", "owner": duel.owner(fired.run.source.card), "at": fired.path}
    return Option(f"effect:{place}", "pick", label, (ref,), None, extra)


def _put_in_order(duel: Duel, frame: Triggers) -> None:
    live = [fired for fired in frame.waiting if _applies(duel, fired)]
    # One that doesn't apply yet goes last, when the others may have made it apply.
    dormant = [fired for fired in frame.waiting if fired not in live]
    if _order_matters(duel, live):
        topic = Topic("Choose the order in which these happen.", None, "triggers")
        places = in_order(
            duel, duel.state.turn, lambda: topic, len(live), lambda n: _option(duel, n, live[n])
        )
        live = [live[place] for place in places]
    frame.waiting = live + dormant
    frame.ordered = True


def _wanted(duel: Duel, fired: Fired, when: When) -> bool:
    def topic() -> Topic:
        prompt = f"{capital(offered(when.do, OWNER, 'you'))}?"
        return Topic(prompt, fired.run.source, when.do[0].word, "help", None, fired.path)

    return not when.optional or confirm(duel, fired.run.you, topic)


def resolve_next(duel: Duel, frame: Triggers) -> bool:
    if not frame.ordered and len(frame.waiting) > 1:
        _put_in_order(duel, frame)
        return False
    fired = frame.waiting[0]
    when = _ability(duel, fired)
    if _applies(duel, fired) and _wanted(duel, fired, when):
        duel.spend(fired.token, when.once_per)
        duel.queue.append(fired.run)
    del frame.waiting[0]
    return not frame.waiting
