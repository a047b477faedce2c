"""Moves cards between zones, and tells of it."""

from collections.abc import Sequence
from typing import Literal

from rules.core.events import Part, Who, counted, listed
from rules.hptcg.duel import Duel
from rules.hptcg.language.filters import covers
from rules.hptcg.language.standing import DiscardDraws, OpenHand, Salvage
from rules.hptcg.play.measures import SPECTATOR, can_see, hand_is_open, shown_by
from rules.hptcg.play.progress import count_discards
from rules.hptcg.play.questions import Topic, pick
from rules.hptcg.play.triggers import triggered
from rules.hptcg.state import Play, Run, Source, Zone

Destination = Literal["discard", "hand", "play", "deck", "top", "bottom"]

_PLACES = {"deck": "deck", "hand": "hand", "discard": "discard pile"}
_WORDING: dict[Destination, tuple[str, str]] = {
    "discard": (" discards ", ""),
    "hand": (" puts ", " into {} hand"),
    "play": (" puts ", " into play"),
    "deck": (" puts ", " into {} deck"),
    "top": (" puts ", " on top of {} deck"),
    "bottom": (" puts ", " on the bottom of {} deck"),
}


def names(duel: Duel, cards: Sequence[int]) -> list[Part]:
    return listed([duel.ref(card) for card in cards])


def lose_if_out(duel: Duel, seat: int) -> None:
    if not duel.sides[seat].deck:
        duel.finish(
            (1 - seat,), "deck", Who(seat, True), " deck is empty. ", Who(1 - seat), " wins."
        )


def shuffle(duel: Duel, seat: int, source: Source) -> None:
    side = duel.sides[seat]
    side.deck = duel.state.rng.shuffled(side.deck)
    duel.renew_ids(side.deck)
    duel.state.revocable = False
    if not duel.step.quiet:
        parts = (Who(seat), " shuffles their deck.")
        duel.step.tell("shuffle", *parts, seat=seat, source=duel.source_ref(source))


def close_hands(duel: Duel) -> None:
    """Before an ability ends: if it held a hand open, nobody may follow those cards further."""
    for rule in duel.all_active(OpenHand):
        duel.renew_ids(duel.sides[rule.seat].hand)


def _leave_play(duel: Duel, card: int) -> None:
    state, face = duel.state, duel.face(card)
    state.counters.pop(card, None)
    state.progress.pop(card, None)
    state.secrets.pop(card, None)
    for side in duel.sides:
        if card in side.hurt_by:
            side.hurt_by.remove(card)
    if face.abilities:
        if any(isinstance(ability, OpenHand) for ability in face.abilities):
            close_hands(duel)
        mine = f"{card}:"
        state.used = [token for token in state.used if not token.startswith(mine)]
        for token in [token for token in state.used_this_turn if token.startswith(mine)]:
            del state.used_this_turn[token]
    duel.changed_play(card, entered=False)


def lift(duel: Duel, card: int, zone: Zone) -> None:
    """Take a card out of its zone. Whatever applied to it there is over."""
    if zone == "play":
        _leave_play(duel, card)
    duel.pile(duel.owner(card), zone).remove(card)
    for lasting in duel.state.lasting:
        if card in lasting.it:
            lasting.it.remove(card)


def _salvager(duel: Duel, card: int) -> Source | None:
    for rule in duel.active(Salvage, duel.owner(card)):
        if covers(rule.ability.salvage, duel, rule.run, card, duel.face(card)):
            return rule.run.source
    return None


def discard_order(duel: Duel, cards: list[int]) -> list[int]:
    """If a card is discarded along with others that it would save, the order is a choice."""
    if len(cards) < 2 or not duel.all_active(Salvage):
        return cards
    involved = set()
    for card in cards:
        saviour = _salvager(duel, card) if duel.zone_of(card) == "play" else None
        if saviour and saviour.card != card and saviour.card in cards:
            involved |= {card, saviour.card}
    topic = Topic("Choose the order in which these are discarded.", None, "discard_order")
    among = [card for card in cards if card in involved]
    first = pick(duel, duel.state.turn, lambda: topic, among, len(among), len(among), ordered=True)
    return first + [card for card in cards if card not in involved]


def discard_from_play(duel: Duel, card: int) -> None:
    """Without a word, unless the card is saved."""
    saviour = _salvager(duel, card)
    seat = duel.owner(card)
    lift(duel, card, "play")
    if saviour is None:
        duel.sides[seat].discard.append(card)
        return
    parts = (duel.ref(card), " goes to ", Who(seat, True), " hand.")
    data = {"from": "discard", "to": "hand"}
    duel.step.tell("move", *parts, seat=seat, source=duel.source_ref(saviour), data=data)
    duel.sides[seat].hand.append(card)
    duel.renew_ids([card])


def _tell_move(
    duel: Duel, run: Run, actor: int, cards: list[int], origin: Zone, to: Destination
) -> None:
    owner = duel.owner(cards[0])
    verb, place = _WORDING[to]
    whose: Part = "their" if owner == actor else Who(owner, True)
    opening: list[Part] = [Who(actor), verb]
    ending: list[Part] = []
    if origin in _PLACES and not (origin == "deck" and to in ("top", "bottom")):
        ending += [" from ", whose, f" {_PLACES[origin]}"]
        whose = "their"
    elif to == "discard":
        opening += [] if owner == actor else [whose, " "]
        ending.append(" from play")
    before, slot, after = place.partition("{}")
    ending += [part for part in (before, whose if slot else "", after) if part]
    # A card that is already in play has no line of its own to explain a free extra card.
    if to == "play" and duel.in_play(run.source):
        ending.append(f", thanks to {duel.source_ref(run.source).name}")

    def sees(seat: int) -> bool:
        if to in ("discard", "play") or (
            to == "hand" and (seat == owner or hand_is_open(duel, owner))
        ):
            return True
        shown = shown_by(run, seat)
        return all(card in shown or can_see(duel, seat, card) for card in cards)

    def tell(what: Sequence[Part], only: tuple[int, ...] | None, unless: tuple[int, ...]) -> None:
        data = {
            "from": origin,
            "to": "deck" if to in ("top", "bottom") else to,
            "count": len(cards),
        }
        if origin == "deck" and set(cards) <= set(shown_by(run, SPECTATOR)):
            data["revealed"] = True
        kind = "discard" if to == "discard" else "move"
        source = duel.source_ref(run.source)
        parts = (*opening, *what, *ending, ".")
        duel.step.tell(kind, *parts, seat=owner, source=source, data=data, only=only, unless=unless)

    named = names(duel, duel.by_name(cards))
    if sees(SPECTATOR):
        tell(named, None, ())
        return
    knowing = tuple(filter(sees, (0, 1)))
    if knowing:
        tell(named, knowing, ())
    tell([counted(len(cards), "card")], None, knowing)


def move(duel: Duel, run: Run, actor: int, cards: Sequence[int], to: Destination) -> None:
    """Each card goes to its owner's zone. In a deck, the first card ends up nearest the top."""
    origins = {card: duel.zone_of(card) for card in cards}
    batches: dict[tuple[int, Zone], list[int]] = {}
    for card, origin in origins.items():
        batches.setdefault((duel.owner(card), origin), []).append(card)
    if not duel.step.quiet:
        for (_, origin), batch in batches.items():
            _tell_move(duel, run, actor, batch, origin, to)
    for card in reversed(cards) if to == "top" else cards:
        duel.state.revocable = False
        side = duel.sides[duel.owner(card)]
        if to == "discard" and origins[card] == "play":
            discard_from_play(duel, card)
            continue
        lift(duel, card, origins[card])
        if to == "play":
            duel.state.resolving.append(card)
            duel.queue.append(Play(card, actor, run.with_action and card == cards[0]))
        elif to == "bottom":
            side.deck.insert(0, card)
        else:
            {"discard": side.discard, "hand": side.hand}.get(to, side.deck).append(card)
    run.those = [card for card in run.those if card not in origins]
    if to in ("hand", "top", "bottom"):
        duel.renew_ids(cards)
    for seat in sorted({seat for seat, _ in batches}):
        if to == "deck":
            shuffle(duel, seat, run.source)
        if (seat, "deck") in batches:
            lose_if_out(duel, seat)


def take_top(duel: Duel, seat: int, count: int) -> list[int]:
    deck = duel.sides[seat].deck
    duel.state.revocable = False
    taken = deck[: -count - 1 : -1]
    del deck[len(deck) - len(taken) :]
    return taken


def _tell_draw(duel: Duel, seat: int, cards: list[int], source: Source | None) -> None:
    ref = duel.source_ref(source) if source else None
    data = {"count": len(cards)}
    only = None if hand_is_open(duel, seat) else (seat,)
    named = (Who(seat), " draws ", *names(duel, cards), ".")
    duel.step.tell("draw", *named, seat=seat, source=ref, data=data, only=only)
    if only:
        outline = " draws a card." if len(cards) == 1 else f" draws {len(cards)} cards."
        duel.step.tell("draw", Who(seat), outline, seat=seat, source=ref, data=data, unless=only)


def draw(
    duel: Duel, seat: int, count: int, source: Source | None = None, *, opening: bool = False
) -> None:
    if count <= 0:
        return
    side, cards = duel.sides[seat], take_top(duel, seat, count)
    causes = []
    for rule in duel.active(DiscardDraws, seat):
        if opening or rule.ability.discard_draws == "all":
            causes.append(rule.run.source)
    if cards and causes:
        side.discard += cards
        parts = (Who(seat), " draws and discards ", *names(duel, cards), ".")
        data = {"from": "deck", "to": "discard", "count": len(cards)}
        duel.step.tell("discard", *parts, seat=seat, source=duel.source_ref(causes[0]), data=data)
        for cause in causes:
            count_discards(duel, seat, cause, cards)
    elif cards:
        side.hand += cards
        if not duel.step.quiet:
            _tell_draw(duel, seat, cards, source)
    lose_if_out(duel, seat)
    duel.queue += triggered(duel, "draw", seat)


def stop_showing(duel: Duel, run: Run) -> None:
    """Cards that were shown in a hidden zone get new ids, so that nobody can follow them."""
    if run.seen_by:
        duel.renew_ids([card for card in run.those if duel.zone_of(card) in ("hand", "deck")])
    run.those, run.seen_by = [], []
