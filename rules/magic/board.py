"""A state with its cards: what can be read from it, and the small changes that make up a move."""

from rules.core.cards import CardRef, Json
from rules.core.events import UNTOLD, Part, Step, Who, counted, listed
from rules.core.game import Result
from rules.magic import damage
from rules.magic.cards import Casting, Face, Library
from rules.magic.state import Fight, State, Target, Unit


class Board:
    __slots__ = ("library", "sides", "state", "step")

    def __init__(self, state: State, library: Library, step: Step = UNTOLD) -> None:
        self.state = state
        self.sides = state.sides
        self.library = library
        self.step = step

    # Reading

    def face(self, card: int) -> Face:
        return self.library.faces[self.state.keys[card]]

    def ref(self, card: int) -> CardRef:
        key = self.state.keys[card]
        return CardRef(self.state.ids[card], key, self.library.faces[key].name)

    def named(self, cards: list[int]) -> list[Part]:
        return listed([self.ref(card) for card in cards])

    def find(self, card: int) -> tuple[int, Unit]:
        """The owner of a card in play, and its state there."""
        for seat, side in enumerate(self.sides):
            for unit in side.play:
                if unit.card == card:
                    return seat, unit
        raise LookupError(f"Card {card} is not in play.")

    def unit(self, card: int) -> Unit:
        return self.find(card)[1]

    def max_toughness(self, unit: Unit) -> int:
        return self.face(unit.card).toughness - unit.wear

    def toughness(self, unit: Unit) -> int:
        return max(self.max_toughness(unit) - unit.damage, 0)

    def castings(self, seat: int) -> tuple[Casting, ...]:
        keys = self.state.keys
        return self.library.castings(tuple(map(keys.__getitem__, self.sides[seat].hand)))

    def outcome(self, fight: Fight) -> damage.Outcome:
        face = self.face(fight.attacker)
        blockers = [
            damage.Blocker(self.toughness(self.unit(card)), self.face(card).type == "Monster")
            for card in fight.blockers
        ]
        return damage.outcome(face.power, face.ability, blockers, blocked=fight.blocked)

    def target_json(self, target: Target) -> Json:
        if target.card is None:
            return {"seat": target.seat}
        return {"card": self.state.ids[target.card]}

    # Changing

    def renew_id(self, card: int) -> None:
        """So that nobody can follow a card once it is hidden."""
        (self.state.ids[card],) = self.state.rng.card_ids(1)

    def draw(self, seat: int, count: int) -> None:
        side = self.sides[seat]
        drawn = [side.deck.pop() for _ in range(min(count, len(side.deck)))]
        side.hand += drawn
        if drawn and not self.step.quiet:
            tell, who, data = self.step.tell, Who(seat), {"count": len(drawn)}
            tell(
                "draw", who, " draws ", *self.named(drawn), ".", seat=seat, data=data, only=(seat,)
            )
            outline = f" draws {counted(len(drawn), 'card')}."
            tell("draw", who, outline, seat=seat, data=data, unless=(seat,))
        if len(drawn) < count:
            self.lose(seat, "empty_library", " must draw from an empty library. ")

    def set_tapped(self, card: int, *, tapped: bool) -> None:
        owner, unit = self.find(card)
        if unit.tapped != tapped:
            unit.tapped = tapped
            verb = "tap" if tapped else "untap"
            self._tell_of(verb, owner, card, f" is {verb}ped.")

    def hurt_player(self, seat: int, amount: int, source: int | None = None) -> None:
        """Whoever calls this then calls `check_life`, once all of the damage is dealt."""
        self.sides[seat].life -= amount
        self._tell_damage(seat, Target(seat=seat), amount, source)

    def hurt_unit(
        self, card: int, amount: int, source: int | None = None, *, deadly: bool = False
    ) -> None:
        owner, unit = self.find(card)
        self._tell_damage(owner, Target(card), amount, source)
        if deadly or damage.kills(amount, self.toughness(unit)):
            self.bury(card)
        else:
            unit.damage += amount

    def leave_play(self, card: int) -> int:
        """Take a card out of play and out of combat. Returns its owner."""
        owner, unit = self.find(card)
        self.sides[owner].play.remove(unit)
        self.state.combat = [fight for fight in self.state.combat if fight.attacker != card]
        for fight in self.state.combat:
            if card in fight.blockers:
                fight.blockers.remove(card)
        return owner

    def bury(self, card: int, how: str = " dies.") -> None:
        owner = self.leave_play(card)
        self.sides[owner].graveyard.append(card)
        self._tell_of("dies", owner, card, how)

    def destroy(self, card: int) -> None:
        owner = self.leave_play(card)
        self.sides[owner].exile.append(card)
        self._tell_of("exile", owner, card, " is destroyed and goes to exile.")

    def return_to_hand(self, owner: int, card: int, zone: str) -> None:
        self._tell_of("bounce", owner, card, " returns to their hand.", {"from": zone})
        self.renew_id(card)
        self.sides[owner].hand.append(card)

    def check_life(self) -> None:
        for seat, side in enumerate(self.sides):
            if side.life <= 0:
                self.lose(seat, "no_life", " has no life left. ")

    def lose(self, seat: int, reason: str, why: str) -> None:
        if self.state.result is None:
            self.state.result = Result((1 - seat,), reason)
            self.step.tell("end", Who(seat), why, Who(1 - seat), " wins.", seat=1 - seat)

    def _tell_of(
        self, kind: str, owner: int, card: int, rest: str, data: Json | None = None
    ) -> None:
        if not self.step.quiet:
            whose = Who(owner, possessive=True)
            self.step.tell(kind, whose, " ", self.ref(card), rest, seat=owner, data=data)

    def _tell_damage(self, seat: int, target: Target, amount: int, source: int | None) -> None:
        if self.step.quiet:
            return
        victim: list[Part] = [Who(seat)]
        if target.card is not None:
            victim = [Who(seat, possessive=True), " ", self.ref(target.card)]
        dealer = None if source is None else self.ref(source)
        self.step.tell(
            "damage",
            *victim,
            f" takes {amount} damage",
            *((" from ", dealer) if dealer else ()),
            ".",
            seat=seat,
            source=dealer,
            data={"amount": amount, "target": self.target_json(target).get("card")},
        )
