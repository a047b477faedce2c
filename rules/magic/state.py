"""A game as plain data. A card is a number, which indexes `State.keys` and `State.ids`."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from rules.core.game import Result
from rules.core.randomness import Rng

Phase = Literal["beginning", "main", "combat", "second_main", "end"]
Stop = Literal["spell", "attacked", "blocked", "turn_end", "any_action"]
TaskKind = Literal[
    # Questions
    "main",
    "stop",
    "target",
    "attackers",
    "blockers",
    "discard",
    # What the rules do unasked
    "begin",
    "resolve",
    "strike",
]

STARTING_LIFE = 20
HAND_SIZE = 7


class Settings(msgspec.Struct):
    stops: dict[Stop, bool]
    skip_when_unable: bool = False


class Unit(msgspec.Struct, omit_defaults=True, gc=False):
    """A monster or hero in play."""

    card: int
    tapped: bool = False
    # Summoned this turn.
    arrived: bool = False
    damage: int = 0
    # Maximum toughness lost by using a hero.
    wear: int = 0


class Side(msgspec.Struct):
    settings: Settings
    # The top card is last.
    deck: list[int]
    hand: list[int]
    relics: list[int] = []
    play: list[Unit] = []
    graveyard: list[int] = []
    exile: list[int] = []
    life: int = STARTING_LIFE
    # Relics are alike, so the first so many are the tapped ones.
    tapped_relics: int = 0
    spare_ether: int = 0

    @property
    def untapped_relics(self) -> int:
        return len(self.relics) - self.tapped_relics

    @property
    def ether(self) -> int:
        return self.spare_ether + self.untapped_relics

    def copy(self) -> "Side":
        return Side(
            Settings(self.settings.stops.copy(), self.settings.skip_when_unable),
            self.deck.copy(),
            self.hand.copy(),
            self.relics.copy(),
            list(map(replace, self.play)),
            self.graveyard.copy(),
            self.exile.copy(),
            self.life,
            self.tapped_relics,
            self.spare_ether,
        )


class Fight(msgspec.Struct):
    attacker: int
    blockers: list[int] = []
    # Stays true if the blockers leave.
    blocked: bool = False


class Target(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """A card, or else a player."""

    card: int | None = None
    seat: int | None = None


class Cast(msgspec.Struct):
    seat: int
    spell: str
    cards: list[int]
    targets: list[Target]


class Task(msgspec.Struct, omit_defaults=True, gc=False):
    kind: TaskKind
    seat: int
    stop: Stop | None = None
    # The attacker to block, the hero to use, or the cards that make `spell`.
    cards: list[int] = []
    spell: str | None = None


class State(msgspec.Struct, dict=True):
    rng: Rng
    keys: list[str]
    ids: list[str]
    sides: list[Side]
    turn: int
    turn_number: int = 1
    phase: Phase = "beginning"
    relic_played: bool = False
    combat: list[Fight] = []
    chain: list[Cast] = []
    # What is left of the turn, last first. Between moves, the last task is a question.
    agenda: list[Task] = []
    result: Result | None = None

    def copy(self) -> "State":
        """It shares nothing that can change."""
        return replace(
            self,
            rng=replace(self.rng),
            keys=self.keys.copy(),
            ids=self.ids.copy(),
            sides=[side.copy() for side in self.sides],
            combat=[replace(fight, blockers=fight.blockers.copy()) for fight in self.combat],
            chain=[
                replace(cast, cards=cast.cards.copy(), targets=cast.targets.copy())
                for cast in self.chain
            ],
            agenda=[replace(task, cards=task.cards.copy()) for task in self.agenda],
        )

    @property
    def revocable_by(self) -> int | None:
        """The seat that has begun a cast, a use or an attack, of which nothing yet shows."""
        begun = self.agenda and self.agenda[-1].kind in ("target", "attackers")
        return self.agenda[-1].seat if begun else None
