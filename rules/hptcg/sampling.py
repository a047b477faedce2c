"""Chance for the checks and the bots: random decks, and hidden cards dealt afresh."""

import random

from rules.core.cards import DeckList
from rules.core.decisions import Decision
from rules.core.randomness import Rng
from rules.core.viewers import Viewer
from rules.hptcg.duel import Duel
from rules.hptcg.language.card import Library
from rules.hptcg.play.measures import hand_is_open
from rules.hptcg.state import Run, Source
from rules.hptcg.views import shown_to

DECK_SIZE = 60
# Random play seldom builds up the Power for the dearest cards, so some games are made for them.
STUDIOUS_SHARE = 0.08
STUDIOUS_LESSONS = 52
DEAR = 9


def random_decks(cards: Library, rng: random.Random) -> tuple[DeckList, DeckList]:
    studious = rng.random() < STUDIOUS_SHARE
    return random_deck(cards, rng, studious=studious), random_deck(cards, rng, studious=studious)


def random_deck(cards: Library, rng: random.Random, *, studious: bool = False) -> DeckList:
    """Sixty cards of one to three Lesson types, with enough Lessons to play them."""
    keys = sorted(cards.definitions)
    lessons = [key for key in keys if cards[key].type == "Lesson" and not cards[key].limit]
    chosen = rng.sample(lessons, min(len(lessons), rng.choice((1, 2, 2, 3))))
    types = {None, *(cards[key].lesson for key in chosen)}
    others = [key for key in keys if key not in lessons and cards[key].lesson in types]
    room = DECK_SIZE - rng.randint(22, 30)
    if studious:
        others = [key for key in others if (cards[key].cost or 0) >= DEAR]
        room = DECK_SIZE - STUDIOUS_LESSONS
    counts: dict[str, int] = {}
    for key in rng.sample(others, len(others)):
        if room:
            counts[key] = min(rng.randint(1, 3), cards[key].copy_limit or room, room)
            room -= counts[key]
    for place in range(DECK_SIZE - sum(counts.values())):
        key = chosen[place % len(chosen)]
        counts[key] = counts.get(key, 0) + 1
    return DeckList(rng.choice([key for key in keys if cards[key].can_start]), counts)


def _ids_in(decision: Decision) -> set[str]:
    offered = {card.id for option in decision.options for card in option.cards}
    return offered | {card["id"] for card in (decision.extra or {}).get("shown", ())}


def _swap_face_down(duel: Duel, card: int, hidden: list[int], rng: random.Random) -> None:
    """It could be any hidden card that does the very same."""
    state = duel.state
    effect = duel.definitions[state.keys[card]]["effect"]
    twins = [
        other for other in hidden if duel.definitions[state.keys[other]].get("effect") == effect
    ]
    other = rng.choice([card, *twins])
    state.keys[card], state.keys[other] = state.keys[other], state.keys[card]
    for frame in state.stack:
        if isinstance(frame, Run) and frame.source.card == card:
            frame.source = Source(card, frame.source.id, state.keys[card])


def redeal(duel: Duel, viewer: Viewer, asked: Decision | None, rng: random.Random) -> None:
    """Cards keep their ids and places. What they are changes, among each owner's hidden cards."""
    state = duel.state
    state.rng = Rng(f"{rng.getrandbits(128):032x}")
    if viewer.sees_all:
        return
    shown = shown_to(duel, viewer)
    offered = _ids_in(asked) if asked else set()
    set_apart = {card for frame in state.stack if isinstance(frame, Run) for card in frame.those}
    for seat, side in enumerate(duel.sides):
        unseen = (
            side.deck if viewer.knows(seat) or hand_is_open(duel, seat) else side.deck + side.hand
        )
        hidden = [card for card in unseen if card not in shown and state.ids[card] not in offered]
        dealt = [state.keys[card] for card in hidden]
        rng.shuffle(dealt)
        for card, key in zip(hidden, dealt, strict=True):
            state.keys[card] = key
        # A player who is searching knows what the deck holds, but not in what order.
        places = [place for place, card in enumerate(side.deck) if card not in set_apart]
        for place, card in zip(
            places, rng.sample([side.deck[n] for n in places], len(places)), strict=True
        ):
            side.deck[place] = card
        if viewer.knows(seat):
            continue
        if state.face_down is not None and duel.owner(state.face_down) == seat:
            _swap_face_down(duel, state.face_down, hidden, rng)
        for card, secret in state.secrets.items():
            if duel.owner(card) == seat and not secret.revealed:
                secret.key = rng.choice(state.keys)
