"""What a viewer sees of a duel, built up from what they may see."""

from collections.abc import Iterator, Sequence

from rules.core.cards import Json
from rules.core.viewers import Viewer
from rules.hptcg.duel import Duel
from rules.hptcg.language.english import OWNER, Person, Voice, addressing, sentence
from rules.hptcg.play import measures
from rules.hptcg.play.damage import incoming
from rules.hptcg.play.legality import HandCheck
from rules.hptcg.state import Lasting, Run

_ONLOOKER = Voice(
    Person("its player", "its player's"), Person("the other player", "the other player's")
)


def shown_to(duel: Duel, viewer: Viewer) -> set[int]:
    """Hidden cards that an unfinished effect is showing to the viewer."""
    runs = (frame for frame in duel.state.stack if isinstance(frame, Run))
    return {
        card
        for run in runs
        if len(run.seen_by) == 2 or any(map(viewer.knows, run.seen_by))
        for card in run.those
    }


def _status(duel: Duel, card: int, viewer: Viewer) -> Iterator[str]:
    state, face, owner = duel.state, duel.face(card), duel.owner(card)
    if face.goal and face.goal.target > 1:
        progress, target = state.progress[card], face.goal.target
        if face.type == "Adventure":
            yield f"Progress: {progress[1 - owner]} of {target}"
        elif viewer.seat is None:
            yield f"Its player: {progress[owner]} of {target}"
            yield f"The other player: {progress[1 - owner]} of {target}"
        else:
            yield f"You: {progress[viewer.seat]} of {target}"
            yield f"Opponent: {progress[1 - viewer.seat]} of {target}"
    if secret := state.secrets.get(card):
        known = secret.revealed or viewer.knows(owner)
        yield f"Named: {duel.cards[secret.key].name}" if known else "Has named a card"
    for lasting in state.lasting:
        if card in lasting.it:
            yield f"Affected by {duel.cards[lasting.source.key].name}"


def _in_play(duel: Duel, card: int) -> Json:
    state, face = duel.state, duel.face(card)
    shown: Json = {"id": state.ids[card], "key": state.keys[card], "name": face.name}
    if duel.is_starting(card):
        shown["starting"] = True
    if face.type == "Creature":
        shown["counters"] = state.counters.get(card, 0)
        shown["damage"] = face.damage
        shown["health"] = measures.health(duel, card)
    if face.provides:
        shown["provides"] = measures.provided(duel, card)
    if face.abilities and any(token.startswith(f"{card}:") for token in state.used):
        shown["used"] = True
    if face.goal:
        shown["progress"] = {"by_seat": list(state.progress[card]), "target": face.goal.target}
    return shown


def _with_statuses(duel: Duel, seat: int, public: list[Json], viewer: Viewer) -> list[Json]:
    state = duel.state
    if not (state.secrets or state.lasting or any("progress" in shown for shown in public)):
        return public
    statuses = (list(_status(duel, card, viewer)) for card in duel.sides[seat].play)
    return [
        shown | {"status": status} if status else shown
        for shown, status in zip(public, statuses, strict=True)
    ]


def _own_hand(duel: Duel, seat: int) -> Iterator[Json]:
    state, check = duel.state, HandCheck(duel, seat)
    acting = state.turn == seat and state.phase == "actions" and not (state.stack or state.result)
    hand = duel.sides[seat].hand
    for card, shown in zip(hand, duel.listing(hand), strict=True):
        face = duel.face(card)
        shown["cost"] = check.prices.power(face)
        shown["action_cost"] = check.prices.actions(face)
        if acting and (reason := check.why_not(card, face)):
            shown["why_not"] = reason
        yield shown


def _hand(duel: Duel, seat: int, viewer: Viewer) -> list[Json]:
    cards = duel.sides[seat].hand
    if viewer.knows(seat):
        return list(_own_hand(duel, seat))
    if not measures.hand_is_open(duel, seat):
        shown = shown_to(duel, viewer)
        if not shown:
            return []
        cards = [card for card in cards if card in shown]
    return duel.listing(duel.by_name(cards))


def _public_seat(duel: Duel, seat: int) -> Json:
    """What is the same for every viewer."""
    state, side = duel.state, duel.sides[seat]
    power = measures.power(duel, seat)
    return {
        "actions": max(state.actions, 0) if state.turn == seat else 0,
        "power": sum(power.values()),
        "power_by_lesson": dict(power),
        "deck_size": side.deck_size,
        "incoming": incoming(duel, seat),
        "damage_taken": side.damage_taken,
        "played": list(side.played),
        "played_before": list(side.played_before),
        "played_with_actions": list(side.played_with_actions),
        "zones": {
            "play": [_in_play(duel, card) for card in side.play],
            "discard": duel.listing(side.discard),
        },
    }


def _seat(duel: Duel, seat: int, public: Json, viewer: Viewer) -> Json:
    side = duel.sides[seat]
    zones = {
        "deck": duel.listing(reversed(side.deck)) if viewer.sees_all else [],
        "hand": _hand(duel, seat, viewer),
        "play": _with_statuses(duel, seat, public["zones"]["play"], viewer),
        "discard": public["zones"]["discard"],
    }
    return public | {
        "zones": {
            zone: {"count": len(getattr(side, zone)), "cards": cards}
            for zone, cards in zones.items()
        }
    }


def _lasting(duel: Duel, lasting: Lasting, viewer: Viewer) -> Json:
    if viewer.seat is None:
        voice = _ONLOOKER
    else:
        voice = OWNER if viewer.seat == lasting.you else addressing("opponent")
    text = sentence(duel.cards[lasting.source.key].at(lasting.path).say(voice))
    if lasting.last_turn == duel.state.turn_number:
        text = text.replace(" next turn", " current turn", 1)
    return {
        "source": duel.source_ref(lasting.source).to_json(),
        "seat": lasting.you,
        "text": text,
        "at": lasting.path,
        "first_turn": lasting.first_turn,
        "last_turn": lasting.last_turn,
        "it": [duel.state.ids[card] for card in lasting.it],
    }


def views(duel: Duel, viewers: Sequence[Viewer]) -> list[Json]:
    public = [_public_seat(duel, seat) for seat in (0, 1)]
    return [_view(duel, public, viewer) for viewer in viewers]


def _view(duel: Duel, public: list[Json], viewer: Viewer) -> Json:
    state = duel.state
    resolving = [
        card
        for card in state.resolving
        if card != state.face_down or viewer.knows(duel.owner(card))
    ]
    return {
        "turn": state.turn,
        "turn_number": state.turn_number,
        "actions_used": state.actions_used,
        "lasting": [_lasting(duel, lasting, viewer) for lasting in state.lasting],
        "resolving": duel.listing(resolving),
        "shown": duel.listing(duel.by_name(shown_to(duel, viewer))),
        "face_down": state.face_down is not None,
        "seats": [_seat(duel, seat, public[seat], viewer) for seat in (0, 1)],
    }
