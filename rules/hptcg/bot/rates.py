"""What an ability is worth to its card's owner each turn, in points of damage."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import TypeVar

from rules.hptcg.bot.sketch import Side, Sketch
from rules.hptcg.language import standing
from rules.hptcg.language.abilities import Use, When
from rules.hptcg.language.amounts import ForEach, OfIt
from rules.hptcg.language.base import Ability, Effect
from rules.hptcg.language.card import Card
from rules.hptcg.language.decks import Draw
from rules.hptcg.language.filters import Filter
from rules.hptcg.language.flow import May
from rules.hptcg.language.harming import Damage
from rules.hptcg.language.moving import Discard, Move
from rules.hptcg.language.selectors import Cards
from rules.hptcg.language.shields import ChangeDamage, Prevent
from rules.hptcg.language.showing import Reveal
from rules.hptcg.language.winning import GainActions

ACTION = 1.6
# A guess at any unknown number.
SOME = 2
# A word that the bot has not learnt is presumed to be on its card for a reason.
UNKNOWN_EFFECT = 2.0
UNKNOWN_ABILITY = 0.5
# A card that treats both players alike is presumed to suit the deck that holds it: what it does
# against its owner counts for this share.
AGAINST_ITS_OWNER = 0.4
# An ability that can be used once is worth this share of its effect while it is kept.
KEPT = 0.6
# What a shield against Creatures is worth each turn for those that are not yet in play.
CREATURES_TO_COME = 0.4


T = TypeVar("T")


def once_a_card(reckon: Callable[[Card], T]) -> Callable[[Card], T]:
    """Keeps the result on the compiled card, as `cached_property` would."""
    name = f"_bot_{reckon.__name__}"

    @wraps(reckon)
    def recall(card: Card) -> T:
        kept = card.__dict__
        if name not in kept:
            kept[name] = reckon(card)
        result: T = kept[name]
        return result

    return recall


def rate(ability: Ability, owner: int, sketch: Sketch) -> float:
    total = 0.0
    for seat in {"you": [owner], "opponent": [1 - owner], "each": [0, 1]}[ability.who]:
        benefit = _benefit(ability, seat, owner, sketch)
        gain = benefit if seat == owner else -benefit
        total += gain * (AGAINST_ITS_OWNER if ability.who == "each" and gain < 0 else 1)
    return total * (0.6 if ability.condition else 1)


def usual_rate(ability: Ability) -> float:
    """On a table of which nothing is known."""
    if isinstance(ability, standing.Bonus):
        return 0.2 * ability.bonus * SOME
    sides = Side(0, 0, (), (), ()), Side(0, 0, (), (), ())
    return rate(ability, 0, Sketch(sides, 0, frozenset()))


@once_a_card
def standing_damage(card: Card) -> int:
    """What a card in play does to the other player each turn, for no Action."""
    total = card.damage or 0
    for ability in card.abilities:
        if isinstance(ability, When) and ability.when == "before_turn":
            hits = (getattr(effect, "damage", 0) for effect in ability.do)
            total += sum(hit for hit in hits if isinstance(hit, int))
    return total


def reserve(ability: Ability) -> float:
    """What a single-use ability must gain before it is spent: most of the best it could do."""
    if not (isinstance(ability, Use) and _single_use(ability)):
        return 0
    if ability.once_per != "game":
        return KEPT * max(_at_a_glance(ability.use) - ACTION * ability.actions, 0)
    sizes = (word.up_to for word in ability.walk() if isinstance(word, Cards))
    return 0.8 * max((size for size in sizes if isinstance(size, int)), default=1)


@once_a_card
def reserves(card: Card) -> float:
    return sum(map(reserve, card.abilities))


def spends_its_card(ability: Use) -> bool:
    return any(isinstance(word, Discard) and word.cards == "this" for word in ability.pay)


def _single_use(ability: Use) -> bool:
    return ability.once_per == "game" or spends_its_card(ability)


@once_a_card
def prize(match: Card) -> float:
    return max(_at_a_glance(match.reward), 2 * UNKNOWN_EFFECT)


@once_a_card
def outright(card: Card) -> float:
    """A quick guess at what playing a card gains, apart from its Power and damage each turn."""
    return max(_at_a_glance((*card.pay, *card.effect)), 0) + len(card.abilities)


def _benefit(ability: Ability, seat: int, owner: int, sketch: Sketch) -> float:
    """To `seat`, whom the ability applies to."""
    side = sketch.sides[seat]
    match ability:
        case When():
            plays = min(2 * _share(ability.cards, side), 1) if ability.when == "play" else 0
            often = {"game_start": 0, "play": plays, "draw": 1.3}.get(ability.when, 1)
            # Its effects speak from the owner's side, unless they are for each player.
            sign = 1 if seat == owner or ability.who == "each" else -1
            return sign * often * _at_a_glance(ability.do, side if sign > 0 else None)
        case Use():
            return 0 if _single_use(ability) else 0.4 if ability.actions else 1.2
        case standing.ExtraActions():
            return ACTION * ability.extra_actions
        case standing.PowerCost():
            return -0.6 * ability.power_cost * _share(ability.cards, side)
        case standing.CannotPlay():
            return -(1 if ability.beyond else 3) * _share(ability.cannot_play, side)
        case standing.ExtraCost():
            return _at_a_glance(ability.extra_cost) * _share(ability.cards, side)
        case standing.ActionsToDraw():
            return -2.5 if ability.actions_to_draw == "always" else -0.9
        case standing.DiscardDraws():
            return -2
        case standing.Bonus():
            return 0.2 * ability.bonus * _count(ability.cards, side)
        case standing.OpenHand():
            return -0.05
        case ChangeDamage():
            dealers = sum(
                bool(piece.card.damage and piece.card.damage >= ability.at_least)
                for piece in side.play
            )
            return ability.change_damage * (
                0.3 + (0.7 * dealers if _hits_creatures(ability) else 0)
            )
        case Prevent(by=Filter(type=("Creature",)), to="player"):
            hits = [piece.card.damage or 0 for piece in sketch.sides[1 - seat].play]
            stopped = [
                hit if ability.prevent == "all" else min(hit, ability.prevent) for hit in hits
            ]
            return sum(stopped) + CREATURES_TO_COME
        case Prevent():
            return 0.3 if ability.redirect or ability.pay else 1
    return UNKNOWN_ABILITY if seat == owner or ability.who == "each" else -UNKNOWN_ABILITY


def _hits_creatures(ability: ChangeDamage) -> bool:
    return isinstance(ability.by, Filter) and "Creature" in (ability.by.type or ["Creature"])


def _share(kind: Filter, side: Side) -> float:
    """How much of this player's deck is of a kind, going by the cards seen so far."""
    if not kind.narrows:
        return 1
    seen = (*side.hand, *side.play, *side.discard)
    verdicts = {key: kind.matches(card) for key, card in {p.key: p.card for p in seen}.items()}
    return (sum([verdicts[piece.key] for piece in seen]) + 4 * 0.3) / (len(seen) + 4)


def _count(kind: Filter, side: Side) -> int:
    return sum(kind.matches(piece.card) for piece in side.play)


def _size(amount: object, side: Side | None) -> int:
    if isinstance(amount, ForEach) and side and amount.for_each.zones == ("play",):
        return amount.times * _count(amount.for_each, side)
    if isinstance(amount, OfIt) and amount.of_it == "number":
        return 1
    return amount if isinstance(amount, int) else SOME


def _at_a_glance(effects: Sequence[Effect], side: Side | None = None) -> float:
    """The worth to "you", whose `side` may be known, of effects that will happen later."""
    total = 0.0
    for effect in effects:
        sign = 1 if effect.who == "you" else -1
        match effect:
            case Damage():
                size = _size(effect.damage, side)
                total += -size if effect.to == "you" else size
            case Draw():
                total += sign * 0.6 * _size(effect.draw, side)
            case Discard(discard=Cards() as cards):
                loser = cards.whose or effect.who
                size = cards.count if isinstance(cards.count, int) else 1
                total += {"you": -1.5, "opponent": 1.5, "any": sign}[loser] * size
            case Move(move=Cards(up_to=int() as size), to="deck" | "bottom"):
                total += sign * 0.7 * size
            case Reveal(reveal=Cards(up_to="any")):
                # It only sets the size of what follows.
                pass
            case GainActions():
                total += sign * ACTION * effect.gain_actions
            case May():
                choices = (*effect.may, *effect.then), effect.otherwise
                ways = [_at_a_glance(choice, side) for choice in choices]
                total += max(ways) if effect.who == "you" else min(ways)
            case _:
                total += UNKNOWN_EFFECT / 2
    return total
