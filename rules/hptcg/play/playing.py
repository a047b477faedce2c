"""Plays a card, and ends an Adventure or a Match."""

from rules.core.events import Who
from rules.hptcg.duel import Duel
from rules.hptcg.language.card import Card
from rules.hptcg.language.standing import ExtraActions
from rules.hptcg.language.winning import gain_actions
from rules.hptcg.play import zones
from rules.hptcg.play.legality import extra_costs, why_no_room
from rules.hptcg.play.progress import advance, count_play
from rules.hptcg.play.triggers import triggered
from rules.hptcg.state import Cursor, Play, Run, Side, Solved, Triggers


def play_from_hand(duel: Duel, seat: int, card: int) -> None:
    state, face = duel.state, duel.face(card)
    zones.lift(duel, card, "hand")
    state.resolving.append(card)
    only = None
    if face.played_face_down:
        duel.renew_ids([card])
        state.face_down, only = card, (seat,)
        duel.step.tell("note", Who(seat), " plays a card face down.", seat=seat, unless=only)
    if not duel.step.quiet:
        ref = duel.ref(card)
        duel.step.tell("play", Who(seat), " plays ", ref, ".", seat=seat, source=ref, only=only)
    duel.queue.append(Play(card, seat, with_action=True))
    for rule in extra_costs(duel, seat, face):
        duel.queue.insert(-1, Run(rule.run.source, seat, [Cursor(f"{rule.path}.extra_cost")]))


def _text(duel: Duel, card: int, path: str) -> Run:
    return Run(duel.source(card), duel.owner(card), [Cursor(path)])


def _count_as_played(duel: Duel, play: Play) -> list[Triggers]:
    side, key = duel.sides[play.seat], duel.state.keys[play.card]
    side.played.append(key)
    if play.with_action:
        side.played_with_actions.append(key)
        if duel.state.progress:
            count_play(duel, play.seat, play.card)
    return triggered(duel, "play", play.seat, play.card, with_action=play.with_action)


def _ousted(duel: Duel, face: Card, side: Side) -> list[int]:
    ousted = []
    if face.type in ("Location", "Match", "Adventure"):
        rivals = side.play if face.type == "Adventure" else duel.sides[0].play + duel.sides[1].play
        ousted = [other for other in rivals if duel.face(other).type == face.type]
    if face.replaces:
        ousted += [
            other
            for other in side.play
            if face.replaces in duel.face(other).keywords and other not in (side.starting, *ousted)
        ]
    return ousted


def _enter_play(duel: Duel, card: int, face: Card) -> None:
    seat = duel.owner(card)
    if ousted := _ousted(duel, face, duel.sides[seat]):
        zones.move(duel, Run(duel.source(card), seat), seat, ousted, "discard")
    duel.state.resolving.remove(card)
    duel.sides[seat].play.append(card)
    duel.state.revocable = False
    duel.changed_play(card, entered=True)
    if face.goal:
        duel.state.progress[card] = [0, 0]
    if face.abilities:
        for rule in duel.active(ExtraActions, duel.state.turn):
            if (
                rule.run.source.card == card
                and rule.ability.at_once
                and rule.ability.extra_actions > 0
            ):
                gain_actions(duel, rule.run, rule.seat, rule.ability.extra_actions)


def _put_away(duel: Duel, card: int) -> None:
    zones.lift(duel, card, "resolving")
    duel.sides[duel.owner(card)].discard.append(card)


def carry_on(duel: Duel, play: Play) -> bool:
    card, face = play.card, duel.face(play.card)
    if play.stage == "pay":
        play.stage = "arrive"
        if face.pay:
            duel.queue.append(_text(duel, card, "pay"))
            return False
    if play.stage == "finish":
        # A face-down card sets off nothing until it is known.
        if face.played_face_down:
            duel.queue += _count_as_played(duel, play)
        _put_away(duel, card)
    elif face.type == "Spell":
        play.stage = "finish"
        if not face.played_face_down:
            duel.queue += _count_as_played(duel, play)
        duel.queue.append(_text(duel, card, "effect"))
        return False
    elif face.is_limited and why_no_room(duel, card, replacing=True):
        # Two copies of a Unique card were put into play together.
        _put_away(duel, card)
    else:
        triggers = _count_as_played(duel, play)
        _enter_play(duel, card, face)
        if face.effect:
            duel.queue.append(_text(duel, card, "effect"))
        duel.queue += triggers
    return True


def note_solved(duel: Duel, solved: Solved) -> bool:
    card = solved.source.card
    if duel.in_play(solved.source) and (goal := duel.face(card).goal):
        advance(duel, card, goal, solved.seat, 1)
    return True


def award(duel: Duel, solved: Solved) -> None:
    """A goal's card must still be in play for anybody to earn its Reward or Prize."""
    if not duel.in_play(solved.source):
        return
    card, seat, ref = solved.source.card, solved.seat, duel.source_ref(solved.source)
    kind, verb = (
        ("match_won", " wins ") if duel.face(card).type == "Match" else ("solve", " solves ")
    )
    duel.state.revocable = False
    duel.step.tell(kind, Who(seat), verb, ref, ".", seat=seat, source=ref)
    zones.discard_from_play(duel, card)
    duel.queue.append(Run(solved.source, seat, [Cursor("reward")]))
