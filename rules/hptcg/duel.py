"""A state together with its cards, and what is worked out from the two and kept between moves."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NoReturn, Protocol, TypeVar

from rules.core.cards import CardRef, Definition, Json
from rules.core.decisions import Option, Question
from rules.core.events import UNTOLD, Part
from rules.core.game import Result
from rules.hptcg.state import Frame, Run, Source, State, Zone

if TYPE_CHECKING:
    from rules.hptcg.language.base import Ability
    from rules.hptcg.language.card import Card

A = TypeVar("A", bound="Ability")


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


class Active(Generic[A]):
    """An ability that is in force for one seat."""

    __slots__ = ("ability", "condition", "in_play", "path", "run", "seat", "token")

    def __init__(self, ability: A, path: str, run: Run, holder: str, *, in_play: bool) -> None:
        self.ability = ability
        self.condition = ability.condition
        self.path = path
        self.run = run
        self.seat = 1 - run.you if ability.who == "opponent" else run.you
        self.token = f"{holder}:{path}:{run.you}"
        self.in_play = in_play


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
        # By card id, since much the same hand is offered again and again.
        self.play_options: dict[str, Option] = {}
        self._limited: list[tuple[int, Card]] | None = None
        self._index: dict[type, list[Active[Any]]] | None = None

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

    # Abilities in force

    def forget_abilities(self) -> None:
        self._index = None
        self.power = [None, None]

    def changed_play(self, card: int) -> None:
        """Call when a card has entered or left play."""
        face = self.face(card)
        if face.abilities:
            self.forget_abilities()
        if face.is_limited:
            self._limited = None
        if face.provides:
            self.power[self.owner(card)] = None

    def limited(self) -> list[tuple[int, Card]]:
        """The cards in play that can keep another out, each with its seat."""
        if self._limited is None:
            self._limited = [
                (seat, face)
                for seat, side in enumerate(self.sides)
                for face in map(self.face, side.play)
                if face.is_limited
            ]
        return self._limited

    def all_active(self, kind: type[A]) -> Sequence[Active[A]]:
        """The abilities of one kind, whether or not their conditions hold."""
        if self._index is None:
            self._index = self._build_index()
        return self._index.get(kind, ())

    def active(self, kind: type[A], seat: int) -> Sequence[Active[A]]:
        if self._index is None:
            self._index = self._build_index()
        if kind not in self._index:
            return ()
        return [
            rule
            for rule in self._index[kind]
            if rule.seat == seat and (rule.condition is None or self.holds(rule))
        ]

    def any_active(self, kinds: frozenset[type]) -> bool:
        """For either seat, and whether or not its condition holds."""
        if self._index is None:
            self._index = self._build_index()
        return not kinds.isdisjoint(self._index)

    def holds(self, rule: Active[A]) -> bool:
        return rule.condition is None or rule.condition.holds(self, rule.run)

    def _build_index(self) -> dict[type, list[Active[Any]]]:
        index: dict[type, list[Active[Any]]] = {}

        def add(abilities: Sequence[Ability], path: str, run: Run, holder: str) -> None:
            for number, ability in enumerate(abilities):
                runs = [run]
                if ability.who == "each":
                    runs.append(Run(run.source, 1 - run.you, it=run.it))
                index.setdefault(type(ability), []).extend(
                    Active(ability, f"{path}.{number}", each, holder, in_play=path == "abilities")
                    for each in runs
                )

        keys, cards = self.state.keys, self.cards
        for seat, side in enumerate(self.sides):
            for card in side.play:
                if abilities := cards[keys[card]].abilities:
                    add(abilities, "abilities", Run(self.source(card), seat), str(card))
        for lasting in self.state.lasting:
            if lasting.first_turn <= self.state.turn_number:
                run = Run(lasting.source, lasting.you, it=lasting.it)
                granted = cards[lasting.source.key].at(lasting.path).apply
                add(granted, f"{lasting.path}.apply", run, f"lasting{lasting.serial}")
        return index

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
