"""A state together with its cards, and what is worked out from the two and kept between moves."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NoReturn, Protocol

from rules.core.cards import CardRef, Definition, Json
from rules.core.decisions import Choice, Option, Question
from rules.core.events import UNTOLD, Part
from rules.core.game import Result
from rules.hptcg.in_force import A, Active, InForce, activated
from rules.hptcg.state import Frame, Run, Source, State, Zone

if TYPE_CHECKING:
    from rules.hptcg.language.card import Card


class Paused(Exception):
    """Play cannot go on: somebody must answer `Duel.question`, or the game is over."""


class Pilot(Protocol):
    """Answers for both seats on the spot, so that an imagined duel never pauses to ask.

    Answers are as `State.answers` holds them. It stops the duel by raising `Paused`.
    """

    def act(self) -> None:
        """Begin one Action, or end the turn: see `play.actions`."""

    def pick(self, seat: int, among: Sequence[int], least: int, most: int) -> list[int]: ...

    def confirm(self, seat: int) -> bool: ...

    def number(self, seat: int, most: int) -> int: ...

    def one_of(self, seat: int, values: Sequence[int]) -> int: ...


class Duel:
    def __init__(
        self, state: State, cards: Mapping[str, Card], definitions: Mapping[str, Definition]
    ) -> None:
        self.state = state
        self.sides = state.sides
        self.cards = cards
        self.definitions = definitions
        self.step = UNTOLD
        self.pilot: Pilot | None = None
        self.question: Question | None = None
        # Frames that the current step has begun, in the order in which they will run.
        self.queue: list[Frame] = []
        self.answers_read = 0
        self.power: list[dict[str, int] | None] = [None, None]
        # No ability changed the totals in `power`, so a new card's can be added to them.
        self.power_is_printed = True
        # Much the same is offered again and again, and reads the same until an id changes.
        self.options: dict[Choice, Option] = {}
        self._limited: list[tuple[int, Card]] | None = None
        self._index: InForce | None = None
        # The abilities of cards that have been in play under their present ids.
        self._printed: dict[int, list[Active[Any]]] = {}

    # Cards

    def face(self, card: int) -> Card:
        return self.cards[self.state.keys[card]]

    def owner(self, card: int) -> int:
        return 1 if card >= self.state.split else 0

    def is_starting(self, card: int) -> bool:
        return card == self.sides[self.owner(card)].starting

    def ref(self, card: int) -> CardRef:
        key = self.state.keys[card]
        return CardRef(self.state.ids[card], key, self.cards[key].name)

    def listing(self, cards: Iterable[int]) -> list[Json]:
        """Cards as a view shows them. Views hold so many that `ref` would be slow."""
        keys, ids, faces = self.state.keys, self.state.ids, self.cards
        return [
            {"id": ids[card], "key": keys[card], "name": faces[keys[card]].name} for card in cards
        ]

    def source(self, card: int) -> Source:
        return Source(card, self.state.ids[card], self.state.keys[card])

    def source_ref(self, source: Source) -> CardRef:
        return CardRef(source.id, source.key, self.cards[source.key].name)

    def in_play(self, source: Source) -> bool:
        card = source.card
        return self.state.ids[card] == source.id and card in self.sides[self.owner(card)].play

    def pile(self, seat: int, zone: Zone) -> list[int]:
        if zone == "resolving":
            return self.state.resolving
        cards: list[int] = getattr(self.sides[seat], zone)
        return cards

    def zone_of(self, card: int) -> Zone:
        side = self.sides[card >= self.state.split]
        if card in side.play:
            return "play"
        if card in side.hand:
            return "hand"
        if card in self.state.resolving:
            return "resolving"
        return "discard" if card in side.discard else "deck"

    def by_name(self, cards: Iterable[int]) -> list[int]:
        """An order that says nothing of where the cards lay."""
        keys, ids = self.state.keys, self.state.ids
        return sorted(cards, key=lambda card: (keys[card], ids[card]))

    def renew_ids(self, cards: Sequence[int]) -> None:
        if cards:
            ids = self.state.ids
            for card, fresh in zip(cards, self.state.rng.card_ids(len(cards)), strict=True):
                ids[card] = fresh
                self._printed.pop(card, None)
            self.options.clear()

    # Abilities in force

    def forget_abilities(self) -> None:
        self._index = None
        self.power = [None, None]

    def changed_play(self, card: int, *, entered: bool) -> None:
        """Call when a card has entered play, or is leaving it."""
        face, seat = self.face(card), self.owner(card)
        if face.changes_power:
            self.forget_abilities()
        elif face.abilities:
            self._index = None
        if face.is_limited:
            self._limited = None
        if face.provides and (totals := self.power[seat]) is not None:
            if entered and self.power_is_printed:
                for lesson, amount in face.provides.items():
                    totals[lesson] = totals.get(lesson, 0) + amount
            else:
                self.power[seat] = None

    def limited(self) -> list[tuple[int, Card]]:
        """The cards in play that can keep another out, each with its seat."""
        if self._limited is None:
            keys, cards = self.state.keys, self.cards
            self._limited = [
                (seat, face)
                for seat, side in enumerate(self.sides)
                for card in side.play
                if (face := cards[keys[card]]).is_limited
            ]
        return self._limited

    def in_force(self) -> InForce:
        if self._index is None:
            self._index = InForce(self._gather())
        return self._index

    def all_active(self, kind: type[A]) -> Sequence[Active[A]]:
        """The abilities of one kind, whether or not their conditions hold."""
        return (self._index or self.in_force()).by_kind.get(kind, ())

    def active(self, kind: type[A], seat: int) -> Sequence[Active[A]]:
        index = self._index or self.in_force()
        rules = index.by_seat[seat].get(kind, ())
        return list(filter(self.holds, rules)) if rules and kind in index.conditional else rules

    def holds(self, rule: Active[A]) -> bool:
        return rule.condition is None or rule.condition.holds(self, rule.run)

    def _gather(self) -> list[Active[Any]]:
        state, cards, printed = self.state, self.cards, self._printed
        rules: list[Active[Any]] = []
        for seat, side in enumerate(self.sides):
            for card in side.play:
                if card not in printed:
                    printed[card] = []
                    if abilities := cards[state.keys[card]].abilities:
                        run = Run(self.source(card), seat)
                        printed[card] += activated(abilities, "abilities", run, str(card))
                rules += printed[card]
        for lasting in state.lasting:
            if lasting.first_turn <= state.turn_number:
                run = Run(lasting.source, lasting.you, it=lasting.it)
                granted = cards[lasting.source.key].at(lasting.path).apply
                path, holder = f"{lasting.path}.apply", f"lasting{lasting.serial}"
                rules += activated(granted, path, run, holder)
        return rules

    def is_spent(self, token: str, once_per: str | None) -> bool:
        if once_per is None:
            return False
        return token in (self.state.used if once_per == "game" else self.state.used_this_turn)

    def spend(self, token: str, once_per: str | None) -> None:
        if once_per == "game":
            self.state.used.append(token)
        elif once_per:
            self.state.used_this_turn[token] = 1

    # Pausing

    def recall(self) -> list[int] | None:
        """The answer to the step's next question, if it has been given."""
        if self.answers_read == len(self.state.answers):
            return None
        self.answers_read += 1
        return self.state.answers[self.answers_read - 1]

    def ask(self, question: Question) -> NoReturn:
        """Pause. The step starts again once answered, so it must not have changed anything."""
        self.question = question
        raise Paused

    def finish(self, winners: tuple[int, ...], reason: str, *parts: Part) -> NoReturn:
        state = self.state
        for card in state.resolving:
            self.sides[self.owner(card)].discard.append(card)
        state.resolving, state.stack, state.answers, state.face_down = [], [], [], None
        state.revocable = False
        state.result = Result(winners, reason)
        self.queue.clear()
        self.step.tell("end", *parts, seat=winners[0] if winners else None, data={"reason": reason})
        raise Paused
