"""Builds game states that fit what a seat has seen, guessing at the rest."""

import random
from itertools import cycle, islice

import msgspec

from rules.core.bots import Observation
from rules.core.cards import CardRef, Json
from rules.core.randomness import Rng
from rules.magic.cards import Library
from rules.magic.state import Cast, Fight, Settings, Side, State, Stop, Target, Task, Unit
from rules.magic.stops import default_settings

# The odds on a card being in the opponent's hand, against 1 for any other: one that was seen to go
# there, and one that they would have summoned with the ether that they left unspent.
SEEN_RETURNING = 200.0
PASSED_OVER = 0.3


class Worlds:
    """A card has the same number in every world. Only the places of the unseen ones differ."""

    def __init__(self, observation: Observation, library: Library) -> None:
        self.library, self.seat = library, observation.seat
        self.view, self.decision = observation.view, observation.decision
        self.keys: list[str] = []
        self.numbers: dict[str, int] = {}
        self.unseen: list[list[int]] = []
        sides = [self._side(seat, shown) for seat, shown in enumerate(self.view["seats"])]
        self.known = State(
            Rng("imagined"),
            self.keys,
            list(self.numbers),
            sides,
            self.view["turn"],
            self.view["turn_number"],
            self.view["phase"],
            self.view["relic_played"],
            [self._fight(fight) for fight in self.view["combat"]],
            [self._cast(cast) for cast in self.view["chain"]],
            self._agenda(),
        )
        self.odds = self._odds_in_hand(observation)

    def deal(self, state: State, rng: random.Random) -> State:
        """Fill the hidden zones of a copy of `known`."""
        for seat, side in enumerate(state.sides):
            zones, unseen = self.view["seats"][seat]["zones"], list(self.unseen[seat])
            if seat != self.seat:
                unseen.sort(key=lambda card: rng.expovariate(self.odds[card]))
                side.hand, unseen = _split(unseen, zones["hand"]["count"])
            rng.shuffle(unseen)
            side.deck, unseen = _split(unseen, zones["deck"]["count"])
            if seat != self.seat:
                side.relics = unseen[: zones["relics"]["count"]]
        return state

    def _number(self, key: str, card_id: str) -> int:
        self.numbers[card_id] = len(self.keys)
        self.keys.append(key)
        return self.numbers[card_id]

    def _side(self, seat: int, shown: Json) -> Side:
        zones, first = shown["zones"], len(self.keys)
        cards = {
            name: [self._number(card["key"], card["id"]) for card in zone["cards"]]
            for name, zone in zones.items()
        }
        seen = set(self.keys[first:])
        hidden = sum(zone["count"] - len(zone["cards"]) for zone in zones.values())
        keys = [key for key in self.library.faces if key not in seen]
        # A sandbox may hold more cards than a deck has.
        keys += islice(cycle(self.library.faces), max(hidden - len(keys), 0))
        self.unseen.append([self._number(key, f"unseen-{len(self.keys)}") for key in keys])
        own = seat == self.seat
        return Side(
            msgspec.convert(self.view["settings"], Settings) if own else default_settings(),
            deck=[],
            hand=cards["hand"],
            relics=cards["relics"],
            play=[self._unit(card) for card in zones["play"]["cards"]],
            graveyard=cards["graveyard"],
            exile=cards["exile"],
            life=shown["life"],
            tapped_relics=zones["relics"]["count"] - shown["untapped_relics"],
            spare_ether=shown["spare_ether"],
        )

    def _unit(self, card: Json) -> Unit:
        damage = card["max_toughness"] - card["toughness"]
        wear = self.library.faces[card["key"]].toughness - card["max_toughness"]
        return Unit(self.numbers[card["id"]], card["tapped"], card["arrived"], damage, wear)

    def _fight(self, fight: Json) -> Fight:
        blockers = [self.numbers[card] for card in fight["blockers"]]
        return Fight(self.numbers[fight["attacker"]], blockers, fight["blocked"])

    def _cast(self, cast: Json) -> Cast:
        cards = [self.numbers[card["id"]] for card in cast["cards"]]
        targets = [
            Target(self.numbers[target["card"]]) if "card" in target else Target(**target)
            for target in cast["targets"]
        ]
        return Cast(cast["seat"], cast["key"], cards, targets)

    def _agenda(self) -> list[Task]:
        """What is left of the turn follows from the phase, the chain and the question."""
        kind, extra, chain = self.decision.kind, self.decision.extra or {}, self.view["chain"]
        agenda = self._rest_of_phase(chain[0]["seat"] if chain else self.seat)
        if chain:
            agenda += [Task("resolve", chain[0]["seat"]), Task("stop", self.seat, "spell")]
        if kind == "target":
            using = [self.numbers[card] for card in extra["using"]]
            agenda.append(Task("target", self.seat, cards=using, spell=extra["spell"]))
        elif kind in ("attackers", "discard"):
            agenda.append(Task("attackers" if kind == "attackers" else "discard", self.seat))
        return agenda

    def _rest_of_phase(self, asked: int) -> list[Task]:
        """`asked` is the seat whose main phase or stop is open, beneath any spells."""
        turn, phase = self.view["turn"], self.view["phase"]

        def stop(name: Stop) -> Task:
            return Task("stop", turn if name == "blocked" else 1 - turn, name)

        if phase == "end":
            return [Task("begin", 1 - turn), stop("turn_end")]
        if phase != "combat":
            reacts = asked != turn or self.view["chain"]
            return [Task("main", turn), stop("any_action")] if reacts else [Task("main", turn)]
        agenda = [Task("strike", turn), stop("blocked")]
        if asked == turn:
            return agenda
        attackers = [fight["attacker"] for fight in self.view["combat"]]
        blocking = self.decision.kind == "blockers" and self.decision.source
        coming = attackers[attackers.index(blocking.id) :] if blocking else attackers
        agenda += [Task("blockers", asked, cards=[self.numbers[card]]) for card in coming[::-1]]
        return agenda if blocking else [*agenda, stop("attacked")]

    def _odds_in_hand(self, observation: Observation) -> dict[int, float]:
        foe = 1 - self.seat
        returned = {
            part.key
            for event in observation.history()
            if event.kind == "bounce" and event.seat == foe
            for part in event.parts
            if isinstance(part, CardRef)
        }
        unspent = self.view["seats"][foe]["untapped_relics"] if self.view["turn"] != foe else 0

        def odds(key: str) -> float:
            if key in returned:
                return SEEN_RETURNING
            return PASSED_OVER if 0 < self.library.faces[key].cost <= unspent else 1.0

        return {card: odds(self.keys[card]) for card in self.unseen[foe]}


def _split(cards: list[int], count: int) -> tuple[list[int], list[int]]:
    return cards[:count], cards[count:]
