"""Where cards are looked for, and whose they are."""

from functools import cached_property
from typing import Literal

from pydantic import Field

from rules.hptcg.duel import Duel
from rules.hptcg.language.english import Voice, joined
from rules.hptcg.language.filters import AtLeastOne, Filter, Reference
from rules.hptcg.play.measures import SPECTATOR, can_see, hand_is_open, shown_by
from rules.hptcg.state import Run

Place = Literal["play", "hand", "discard", "deck", "those"]


class Pool(Filter):
    """All the cards of a kind in some zones. It also takes every field of a filter."""

    example = "{type: Creature, whose: any}"

    zones: AtLeastOne[Place] = Field(
        ("play",),
        alias="from",
        description="`deck` is from the top; `those` are the cards looked at, revealed or chosen.",
    )
    whose: Literal["you", "opponent", "any"] | None = Field(
        None, description="By default, the cards of the player who acts."
    )
    other_than: Reference | None = Field(None, description="Leaves out this card, or `it`.")
    hurt_you: bool = Field(False, description="Only Creatures that damaged you this turn.")

    def seats(self, run: Run, actor: int) -> tuple[int, ...]:
        match self.whose:
            case None:
                return (actor,)
            case "any":
                return (actor, 1 - actor)
            case whose:
                return (run.you if whose == "you" else 1 - run.you,)

    @cached_property
    def is_public(self) -> bool:
        return all(zone in ("play", "discard") for zone in self.zones)

    def find(self, duel: Duel, run: Run, actor: int) -> list[int]:
        cards: list[int] = []
        zones = self.zones
        for zone in zones:
            if zone == "those":
                cards += run.those
                continue
            for seat in self.seats(run, actor):
                pile = getattr(duel.sides[seat], zone)
                cards += reversed(pile) if zone == "deck" else pile
                # A card that is about to be played is no longer part of the hand.
                if zone == "hand" and not run.cursors and run.source.card in pile:
                    cards.remove(run.source.card)
        cards = self.among(duel, list(dict.fromkeys(cards)) if len(zones) > 1 else cards)
        if self.other_than:
            left_out = run.it if self.other_than == "it" else [run.source.card]
            cards = [card for card in cards if card not in left_out]
        if self.hurt_you:
            cards = [card for card in cards if card in duel.sides[run.you].hurt_by]
        return cards

    def hidden_from(self, duel: Duel, run: Run, actor: int, seat: int) -> bool:
        """Whether the zones hold any card that `seat` cannot see."""
        if self.is_public:
            return False
        shown = shown_by(run, seat)
        for zone in self.zones:
            if zone == "those":
                if not (shown or all(can_see(duel, seat, card) for card in run.those)):
                    return True
            elif zone in ("hand", "deck"):
                for owner in self.seats(run, actor):
                    if zone == "hand" and (owner == seat or hand_is_open(duel, owner)):
                        continue
                    if any(card not in shown for card in duel.pile(owner, zone)):
                        return True
        return False

    def hidden(self, duel: Duel, run: Run, actor: int) -> bool:
        """Whether the zones hold any card that is not public."""
        return self.hidden_from(duel, run, actor, SPECTATOR)

    def heeds(self) -> set[str]:
        return {zone for zone in self.zones if zone not in ("deck", "those")}

    def owner(self, voice: Voice, subject: str | None) -> str:
        if self.whose == "any":
            return "either player's"
        return voice.whose(self.whose or subject or "you", subject)

    def kind(self, *, many: bool, conjunction: str = "or") -> str:
        noun = self.noun(many=many, conjunction=conjunction)
        noun = f"other {noun}" if self.other_than else noun
        return f"{noun} that damaged you this turn" if self.hurt_you else noun

    def place(self, voice: Voice, subject: str | None, preposition: str) -> str:
        if self.zones == ("those",):
            return "among them"
        owner = self.owner(voice, subject)
        places = {"play": "play", "discard": f"{owner} discard pile", "those": "among them"}
        return joined([f"{preposition} {places.get(z, f'{owner} {z}')}" for z in self.zones], "or")
