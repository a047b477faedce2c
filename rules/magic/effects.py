"""The words for what spells and heroes do. Each does its work and says so in English."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field

from rules.core.events import Who, counted
from rules.core.language import BaseWord, Positive
from rules.magic.state import Target

if TYPE_CHECKING:
    from rules.magic.board import Board

Kind = Literal["monster", "hero", "monster_or_hero"]
Few = Annotated[int, Field(strict=True, ge=1, le=7)]

_TYPES = {"monster": {"Monster"}, "hero": {"Hero"}, "monster_or_hero": {"Monster", "Hero"}}
_ONE = {"monster": "a monster", "hero": "a hero", "monster_or_hero": "a monster or hero"}
_MANY = {"monster": "monsters", "hero": "heroes", "monster_or_hero": "monsters or heroes"}


def _in_play(board: Board, kind: Kind, seats: Sequence[int]) -> list[int]:
    keys, faces, types = board.state.keys, board.library.faces, _TYPES[kind]
    return [
        unit.card
        for seat in seats
        for unit in board.sides[seat].play
        if faces[keys[unit.card]].type in types
    ]


class Effect(BaseWord):
    def do(self, board: Board, seat: int, targets: Sequence[Target]) -> None:
        raise NotImplementedError

    def say(self) -> str:
        """A sentence, without its full stop."""
        raise NotImplementedError


class Aimed(Effect):
    """An effect whose targets are chosen, from what everyone can see, before it is paid for."""

    @property
    def bounds(self) -> tuple[int, int]:
        """The fewest and the most targets."""
        return 1, 1

    def candidates(self, board: Board, seat: int) -> list[Target]:
        raise NotImplementedError


class OnCards(Aimed):
    """Does the same to each chosen card. The word's own field says of what kind they are."""

    up_to: Few | None = Field(None, description="Any number up to this, in place of exactly one.")

    # The sentence, with a gap for the cards.
    phrase: ClassVar[str]

    @property
    def kind(self) -> Kind:
        kind: Kind = getattr(self, self.word)
        return kind

    @property
    def bounds(self) -> tuple[int, int]:
        return (0, self.up_to) if self.up_to else (1, 1)

    def candidates(self, board: Board, seat: int) -> list[Target]:
        return list(map(Target, _in_play(board, self.kind, (1 - seat, seat))))

    def do(self, board: Board, seat: int, targets: Sequence[Target]) -> None:
        for target in targets:
            if target.card is not None:
                self.do_to(board, seat, target.card)

    def do_to(self, board: Board, seat: int, card: int) -> None:
        raise NotImplementedError

    def say(self) -> str:
        if self.up_to and self.up_to > 1:
            return self.phrase.format(f"up to {self.up_to} {_MANY[self.kind]}")
        text = self.phrase.format(_ONE[self.kind])
        return f"You may {text[0].lower()}{text[1:]}" if self.up_to else text


class Tap(OnCards):
    word = "tap"
    example = "{tap: monster_or_hero}"
    phrase = "Tap {}"

    tap: Kind

    def do_to(self, board: Board, seat: int, card: int) -> None:
        board.set_tapped(card, tapped=True)


class TapOrUntap(OnCards):
    """Monsters only: two heroes that could untap each other would be used without end."""

    word = "tap_or_untap"
    example = "{tap_or_untap: monster}"
    phrase = "Tap or untap {}"

    tap_or_untap: Literal["monster"]

    def do_to(self, board: Board, seat: int, card: int) -> None:
        board.set_tapped(card, tapped=not board.unit(card).tapped)


class Destroy(OnCards):
    word = "destroy"
    example = "{destroy: monster_or_hero, up_to: 2}"
    phrase = "Destroy {}"

    destroy: Kind

    def do_to(self, board: Board, seat: int, card: int) -> None:
        board.destroy(card)


class Bounce(OnCards):
    word = "bounce"
    example = "{bounce: monster}"
    phrase = "Return {} from play to the owner's hand"

    bounce: Literal["monster"]

    def do_to(self, board: Board, seat: int, card: int) -> None:
        board.return_to_hand(board.leave_play(card), card, "play")


class Revive(OnCards):
    """For heroes only: a spell could fetch its own cards back, and be cast without end."""

    word = "revive"
    example = "{revive: monster}"
    phrase = "Return {} from your graveyard to your hand"

    revive: Literal["monster"]

    def candidates(self, board: Board, seat: int) -> list[Target]:
        dead = board.sides[seat].graveyard
        return [Target(card) for card in dead if board.face(card).type == "Monster"]

    def do_to(self, board: Board, seat: int, card: int) -> None:
        board.sides[seat].graveyard.remove(card)
        board.return_to_hand(seat, card, "graveyard")


class Damage(Aimed):
    word = "damage"
    example = "{damage: 4}"

    damage: Positive

    def candidates(self, board: Board, seat: int) -> list[Target]:
        cards = _in_play(board, "monster_or_hero", (1 - seat, seat))
        return [Target(seat=1 - seat), *map(Target, cards), Target(seat=seat)]

    def do(self, board: Board, seat: int, targets: Sequence[Target]) -> None:
        for target in targets:
            if target.card is not None:
                board.hurt_unit(target.card, self.damage)
            elif target.seat is not None:
                board.hurt_player(target.seat, self.damage)

    def say(self) -> str:
        return f"Deal {self.damage} damage to a player, monster or hero"


class DestroyAll(Effect):
    word = "destroy_all"
    example = "{destroy_all: monster_or_hero}"

    destroy_all: Kind

    def do(self, board: Board, seat: int, targets: Sequence[Target]) -> None:
        for card in _in_play(board, self.destroy_all, (1 - seat,)):
            board.destroy(card)

    def say(self) -> str:
        return f"Destroy all opposing {_MANY[self.destroy_all].replace(' or ', ' and ')}"


class Draw(Effect):
    word = "draw"
    example = "{draw: 2}"

    draw: Few

    def do(self, board: Board, seat: int, targets: Sequence[Target]) -> None:
        board.draw(seat, self.draw)

    def say(self) -> str:
        return f"Draw {counted(self.draw, 'card')}"


class GainLife(Effect):
    word = "gain_life"
    example = "{gain_life: 6}"

    gain_life: Positive

    def do(self, board: Board, seat: int, targets: Sequence[Target]) -> None:
        amount = self.gain_life
        board.sides[seat].life += amount
        data = {"amount": amount, "life": board.sides[seat].life}
        board.step.tell("life", Who(seat), f" gains {amount} life.", seat=seat, data=data)

    def say(self) -> str:
        return f"Gain {self.gain_life} life"


class UntapRelics(Effect):
    word = "untap_relics"
    example = "{untap_relics: true}"

    untap_relics: Literal[True]

    def do(self, board: Board, seat: int, targets: Sequence[Target]) -> None:
        board.sides[seat].tapped_relics = 0
        board.step.tell("untap", Who(seat, possessive=True), " relics untap.", seat=seat)

    def say(self) -> str:
        return "Untap your relics"


class EtherPerMonster(Effect):
    word = "ether_per_monster"
    example = "{ether_per_monster: 1}"

    ether_per_monster: Few

    def do(self, board: Board, seat: int, targets: Sequence[Target]) -> None:
        amount = self.ether_per_monster * len(_in_play(board, "monster", (seat,)))
        board.sides[seat].spare_ether += amount
        data = {"amount": amount}
        board.step.tell("ether", Who(seat), f" gains {amount} ether.", seat=seat, data=data)

    def say(self) -> str:
        return f"Gain {self.ether_per_monster} ether this turn for each monster that you have"
