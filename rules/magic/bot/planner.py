"""Weighs the options of a main phase or a stop, and aims what has been chosen."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.bots import Observation
from rules.core.cards import Json
from rules.core.decisions import Option
from rules.magic.bot import judge, worth
from rules.magic.bot.imagine import FOE, ME, Aim, aims, imagine
from rules.magic.bot.position import Piece, Position, read_position
from rules.magic.cards import Library
from rules.magic.effects import Effect

# Just under 1, so that making a summons beats being able to.
UNSPENT_ETHER = 0.9
# What a spell must gain to be worth casting now, rather than kept as an answer.
PATIENCE = 1.0
# Points for each rank of the best spell in hand.
SPELL_IN_HAND = 0.4


class Plan(NamedTuple):
    value: float
    option: Option


class Planner:
    def __init__(self, observation: Observation, library: Library) -> None:
        self.library = library
        self.seat = observation.seat
        self.chain: list[Json] = observation.view["chain"]
        self.now = read_position(observation.view, self.seat, library)
        self.can_summon = self.now.my_turn and observation.view["phase"] != "end"

    def value(self, position: Position) -> float:
        unspent = worth.of_ether(position.me) if self.can_summon else 0
        return judge.score(position) + UNSPENT_ETHER * unspent

    def value_of_passing(self) -> float:
        if not self.chain:
            return self.value(self.now)
        cast = self.chain[-1]
        # From the caster's side of the table, the bot is the foe.
        aim = tuple(
            t.get("card") or (FOE if t["seat"] == self.seat else ME) for t in cast["targets"]
        )
        words = self.library.spells[cast["key"]].effects
        return self.value(imagine(self.now.flipped(), words, aim).flipped())

    def best(self, plans: Sequence[Plan]) -> Option | None:
        """None if nothing beats moving on."""
        if not plans:
            return None
        passing = self.value_of_passing()
        if plans[0].value < worth.WIN / 2:
            # A relic comes first, because it changes what can be paid for.
            for plan in plans:
                if plan.option.verb == "relic" and plan.value > passing:
                    return plan.option
        return plans[0].option if plans[0].value > passing else None

    def plans(self, options: Sequence[Option]) -> list[Plan]:
        """The options that play cards, best first."""
        position = self.now
        hand = {card.id: card for card in position.me.hand}
        plans = []
        for option in _distinct(position, options):
            card = option.cards[0].id
            if option.verb == "relic":
                value = self.value(_with_relic(position.spend([card])))
                value -= self._spell_lost(position, card)
            elif option.verb == "summon":
                value = self.value(_with_summoned(position, hand[card]))
            else:
                spell = option.extra["spell"] if option.extra else None
                value, _ = self.aimed(spell, [ref.id for ref in option.cards])[0]
                value -= PATIENCE if spell else 0
            plans.append(Plan(value, option))
        return sorted(plans, key=lambda plan: -plan.value)

    def aimed(self, spell: str | None, using: Sequence[str]) -> list[tuple[float, Aim]]:
        """The aims, best first, for a spell made of these cards or, without one, for this hero."""
        position = self.now
        words: Sequence[Effect]
        if spell:
            words, paid = self.library.spells[spell].effects, position.spend(using)
        else:
            (hero,) = (piece for piece in position.me.play if piece.id == using[0])
            use = self.library.faces[hero.key].use
            assert use
            words, paid = [use], _with_used(position, hero)
        choices = aims(paid, words[0], optional=bool(self.chain))
        outcomes = [(self.value(imagine(paid, words, aim)), aim) for aim in choices]
        return sorted(outcomes, key=lambda outcome: -outcome[0])

    def least_wanted(self, count: int) -> list[str]:
        position, chosen = self.now, []
        for _ in range(count):
            _, card = min(
                (worth.in_hand(c, position.me.relics) + self._spell_lost(position, c.id), c.id)
                for c in position.me.hand
            )
            chosen.append(card)
            position = position.spend([card])
        return chosen

    def _spell_lost(self, position: Position, card_id: str) -> float:
        """How much poorer the hand's best spell is without this card."""
        hand = position.me.hand
        place = [card.id for card in hand].index(card_id)
        castings = self.library.castings(tuple(card.key for card in hand))
        best = max((casting.rank for casting in castings), default=0)
        left = max((c.rank for c in castings if place not in c.places), default=0)
        return SPELL_IN_HAND * (best - left)


def _distinct(position: Position, options: Sequence[Option]) -> list[Option]:
    """The options that play cards, with only the cheapest way to make each spell."""
    prices = {card.id: worth.in_hand(card, position.me.relics) for card in position.me.hand}
    casts = [option for option in options if option.verb == "cast"]
    casts.sort(key=lambda option: -sum(prices[card.id] for card in option.cards))
    cheapest = {(option.extra or {})["spell"]: option for option in casts}
    others = [option for option in options if option.verb in ("relic", "summon", "use")]
    return [*others, *cheapest.values()]


def _with_relic(position: Position) -> Position:
    me = position.me
    untapped = me.untapped_relics + 1
    return position.with_me(relics=me.relics + 1, untapped_relics=untapped, ether=me.ether + 1)


def _with_summoned(position: Position, card: Piece) -> Position:
    me = position.me
    ether = me.ether - card.cost
    return position.spend([card.id]).with_me(
        play=(*me.play, card._replace(arrived=True)),
        ether=ether,
        untapped_relics=min(me.untapped_relics, ether),
    )


def _with_used(position: Position, hero: Piece) -> Position:
    if hero.max_toughness <= 1:
        return position.swap(hero)
    worn = hero._replace(toughness=hero.toughness - 1, max_toughness=hero.max_toughness - 1)
    return position.swap(hero, worn._replace(tapped=True))
