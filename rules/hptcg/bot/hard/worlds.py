"""Builds states that fit an observation. Nothing else of the real duel is known here."""

import random
from collections.abc import Callable, Iterable

from rules.core.bots import Observation
from rules.core.cards import Json
from rules.core.randomness import Rng
from rules.hptcg.bot.hard.unseen import Unseen
from rules.hptcg.language.abilities import Use
from rules.hptcg.language.base import Effect
from rules.hptcg.language.card import Library
from rules.hptcg.language.shields import Prevent
from rules.hptcg.state import Cursor, Frame, Lasting, Play, Run, Side, Source, State

# The list of effects that is done after another of the same word.
_FOLLOWED_BY = {"may": "then", "pay": "use"}


class Worlds:
    """`blank` holds all that is seen. Every world numbers its cards as `blank` does."""

    def __init__(self, observation: Observation, cards: Library) -> None:
        self._observation = observation
        self._cards = cards
        view = observation.view
        self.blank = State(Rng(""), [], [], 0, [], view["turn"], "actions", view["turn_number"])
        piles = [zone["cards"] for each in view["seats"] for zone in each["zones"].values()]
        self._in_sight = {card["id"] for pile in (*piles, view["resolving"]) for card in pile}
        # For each seat: the numbers of its hidden cards, and what they may be.
        self._hidden: list[tuple[list[int], Unseen]] = []
        for seat, shown in enumerate(view["seats"]):
            self.blank.split = len(self.blank.keys)
            self._lay_side(seat, shown)
        self._numbers = {card_id: card for card, card_id in enumerate(self.blank.ids)}
        self.blank.actions = view["seats"][view["turn"]]["actions"]
        self.blank.actions_used = view["actions_used"]
        self.blank.lasting = [self._lasting(*each) for each in enumerate(view["lasting"], 1)]
        self.blank.serial = len(self.blank.lasting)
        if observation.decision.kind == "action":
            self._note_spent_abilities()
        else:
            self.blank.stack = self._half_resolved()

    def fill(self, state: State, rng: random.Random) -> State:
        """Deal the hidden cards of a copy of `blank`."""
        state.rng = Rng(f"{rng.getrandbits(64):x}")
        for places, unseen in self._hidden:
            for card, key in zip(places, unseen.deal(rng), strict=True):
                state.keys[card] = key
        return state

    def _add(self, shown: Iterable[Json]) -> list[int]:
        state, first = self.blank, len(self.blank.keys)
        for card in shown:
            state.keys.append(card["key"])
            state.ids.append(card["id"])
        return list(range(first, len(state.keys)))

    def _add_hidden(self, count: int) -> list[int]:
        first = len(self.blank.keys)
        return self._add({"key": "", "id": f"unseen{first + n}"} for n in range(count))

    def _lay_side(self, seat: int, shown: Json) -> None:
        state, observation, zones = self.blank, self._observation, shown["zones"]
        play, hand, discard = (self._add(zones[z]["cards"]) for z in ("play", "hand", "discard"))
        in_play = dict(zip(play, zones["play"]["cards"], strict=True))
        starting = next(card for card in play if in_play[card].get("starting"))
        # The view does not say whose they are, but nearly always they are being played.
        resolving = self._add(observation.view["resolving"] if seat == state.turn else ())
        state.resolving += resolving
        seen = [state.keys[c] for c in (*play, *hand, *discard, *resolving) if c != starting]
        deck = self._add_hidden(zones["deck"]["count"])
        held = self._add_hidden(zones["hand"]["count"] - len(hand))
        # A card whose effect lasts may have been hidden since. It is numbered, but lies nowhere.
        lasting = observation.view["lasting"]
        sources = [each["source"] for each in lasting if each["seat"] == seat]
        self._add(source for source in sources if source["id"] not in self._in_sight)
        own_list = observation.deck if seat == observation.seat else None
        self._hidden.append((deck + held, Unseen(self._cards, len(deck + held), seen, own_list)))
        side = Side(starting, shown["deck_size"], deck, hand + held, play, discard)
        side.played = list(shown["played"])
        side.played_before = list(shown["played_before"])
        side.played_with_actions = list(shown["played_with_actions"])
        side.damage_taken = shown["damage_taken"]
        state.sides.append(side)
        for card, facts in in_play.items():
            self._mark(seat, card, facts)

    def _mark(self, seat: int, card: int, facts: Json) -> None:
        state = self.blank
        if facts.get("counters"):
            state.counters[card] = facts["counters"]
        if "progress" in facts:
            state.progress[card] = list(facts["progress"]["by_seat"])
        if facts.get("used"):
            for number, ability in enumerate(self._cards[facts["key"]].abilities):
                if getattr(ability, "once_per", None) == "game":
                    state.used.append(f"{card}:abilities.{number}:{seat}")

    def _source(self, shown: Json) -> Source:
        return Source(self._numbers[shown["id"]], shown["id"], shown["key"])

    def _lasting(self, serial: int, shown: Json) -> Lasting:
        source = self._source(shown["source"])
        it = [self._numbers[card_id] for card_id in shown["it"] if card_id in self._numbers]
        turns = shown["first_turn"], shown["last_turn"]
        return Lasting(serial, source, shown["at"], shown["seat"], *turns, it)

    def _note_spent_abilities(self) -> None:
        """A once-a-turn ability that is not on offer is taken to have been used."""
        state = self.blank
        options = self._observation.decision.options
        offered = {each.cards[0].id for each in options if each.verb == "use"}
        for owner, side in enumerate(state.sides):
            for card in side.play:
                for number, ability in enumerate(self._cards[state.keys[card]].abilities):
                    once = isinstance(ability, Use) and ability.once_per == "turn"
                    if once and state.ids[card] not in offered:
                        you = state.turn if ability.who == "each" else owner
                        state.used_this_turn[f"{card}:abilities.{number}:{you}"] = 1

    def _half_resolved(self) -> list[Frame]:
        """The stack, if one card that is being played or used is all that is going on."""
        decision, state = self._observation.decision, self.blank
        at = (decision.extra or {}).get("at")
        shown = [card["id"] for card in self._observation.view["shown"]]
        if not (at and decision.source and self._in_sight >= {decision.source.id, *shown}):
            return []
        source, card = self._source(decision.source.to_json()), self._cards[decision.source.key]
        field, *rest = at.split(".")
        frames: list[Frame]
        if field in ("pay", "effect") and state.resolving == [source.card]:
            frames = [Play(source.card, state.turn, True, "arrive" if field == "pay" else "finish")]
        elif field == "abilities" and isinstance(card.abilities[int(rest[0])], Use):
            frames = []
        else:
            return []
        run = Run(source, state.turn, _cursors(card.at, at))
        if shown:
            run.those, run.seen_by = [self._numbers[each] for each in shown], [decision.seat]
        return [*frames, run] if run.cursors else []


def _cursors(word_at: Callable[[str], object], at: str) -> list[Cursor]:
    """Each list of effects on the way to the effect at a path, outermost first."""
    parts, cursors = at.split("."), []
    for depth, part in enumerate(parts):
        path = ".".join(parts[:depth])
        if part.isdigit() and isinstance(word_at(f"{path}.{part}"), Effect):
            holder, _, field = path.rpartition(".")
            if holder and field in _FOLLOWED_BY and not isinstance(word_at(holder), Prevent):
                cursors.append(Cursor(f"{holder}.{_FOLLOWED_BY[field]}"))
            cursors.append(Cursor(path, int(part) + (depth < len(parts) - 1)))
    return cursors
