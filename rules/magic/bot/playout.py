"""The quick player that makes both sides' moves in an imagined game.

It fights as `normal` does, but takes its other decisions by rules of thumb, many times faster.
"""

from collections.abc import Sequence

from rules.core.decisions import Choice
from rules.magic import effects
from rules.magic.bot import judge, worth
from rules.magic.bot.fights import best_defence
from rules.magic.bot.glance import Glance
from rules.magic.bot.thumb import NOTHING, Gain, effect_gain, spell_gain
from rules.magic.state import HAND_SIZE, Side, State, Task

PASS, ATTACK = Choice("pass"), Choice("attack")
# In points: what a spell must gain beyond its cards, and a hero beyond its wear.
PATIENCE = 1.0
HERO_WEAR = 1.2
# It lays relics up to this many even with nothing dearer in hand.
ENOUGH_RELICS = 5


def quick_answer(glance: Glance, state: State) -> Sequence[Choice]:
    task = state.agenda[-1]
    side = state.sides[task.seat]
    match task.kind:
        case "main":
            return (_main(glance, state, task.seat),)
        case "stop":
            return (_at_stop(glance, state, task) or PASS,)
        case "target":
            return _aim(glance, state, task)
        case "attackers":
            return [glance.pick(piece) for piece in glance.best_attack(state)[1]]
        case "blockers":
            line = judge.best_block(glance.battle(state), glance.cards[task.cards[0]].id)
            return [glance.pick(piece) for piece in line]
    unwanted = sorted(side.hand, key=glance.in_hand(side).__getitem__)
    return [Choice("pick", (card,)) for card in unwanted[:-HAND_SIZE]]


def _main(glance: Glance, state: State, seat: int) -> Choice:
    side = state.sides[seat]
    if state.sides[1 - seat].life <= glance.most_damage:
        gain, cast = _best_spell(glance, state, seat)
        if cast and gain > worth.WIN / 2:
            return cast
    choice = (
        (not state.relic_played and _relic(glance, side))
        or _hero(glance, state, seat)
        or _summons(glance, side)
        or _best_spell(glance, state, seat)[1]
    )
    if choice:
        return choice
    return ATTACK if state.phase == "main" and glance.best_attack(state)[1] else PASS


def _relic(glance: Glance, side: Side) -> Choice | None:
    relics, wanted = len(side.relics), glance.best_summons(side.hand, side.ether + 1)
    spare = [card for card in side.hand if card != wanted]
    if not spare:
        return None
    laid = min(spare, key=glance.in_hand(side).__getitem__)
    needed = any(glance.cards[card].cost > relics for card in side.hand if card != laid)
    return Choice("relic", (laid,)) if needed or relics < ENOUGH_RELICS else None


def _summons(glance: Glance, side: Side) -> Choice | None:
    card = glance.best_summons(side.hand, side.ether)
    return None if card is None else Choice("summon", (card,))


def _hero(glance: Glance, state: State, seat: int) -> Choice | None:
    for unit in state.sides[seat].play:
        use = glance.faces[unit.card].use
        if use and not unit.tapped and effect_gain(glance, state, seat, use).points > HERO_WEAR:
            return Choice("use", (unit.card,))
    return None


def _best_spell(
    glance: Glance, state: State, seat: int, *, needed: float = PATIENCE
) -> tuple[float, Choice | None]:
    """The spell that gains most after paying for its cards, if that is more than is `needed`."""
    side, spells = state.sides[seat], glance.library.spells
    to_beat = spells[state.chain[-1].spell].rank if state.chain else 0
    best: tuple[float, Choice | None] = needed, None
    gains: dict[str, float] = {}
    prices = glance.in_hand(side)
    for key, rank, places in glance.castings(side):
        if rank > to_beat:
            if key not in gains:
                gains[key] = spell_gain(glance, state, seat, key)
            cards = tuple([side.hand[place] for place in places])
            net = gains[key] - sum([prices[card] for card in cards])
            if net > best[0]:
                best = net, Choice("cast", cards, key)
    return best


def _at_stop(glance: Glance, state: State, task: Task) -> Choice | None:
    side = state.sides[task.seat]
    if task.stop not in ("spell", "attacked") or not glance.castings(side):
        return None
    if state.chain:
        at_stake = spell_gain(glance, state, 1 - task.seat, state.chain[-1].spell)
    else:
        attacking = {glance.cards[fight.attacker].id for fight in state.combat}
        attackers = tuple(p for p in glance.play(state.sides[state.turn]) if p.id in attacking)
        blockers = tuple(piece for piece in glance.play(side) if not piece.tapped)
        cost = best_defence(attackers, blockers, side.life).cost
        at_stake = cost if cost > worth.WIN / 2 else 0
    return _best_spell(glance, state, task.seat, needed=PATIENCE - at_stake)[1]


def _aim(glance: Glance, state: State, task: Task) -> Sequence[Choice]:
    word = (
        glance.library.spells[task.spell].aimed if task.spell else glance.faces[task.cards[0]].use
    )
    gain: Gain = effect_gain(glance, state, task.seat, word) if word else NOTHING
    if gain.aim or not isinstance(word, effects.Aimed):
        return gain.aim
    # No target does any good, but the rules may want one.
    menu = glance.game.menu(state)
    assert menu
    return menu.choices[: menu.min]
