"""Carries out a card's words on a sketch, roughly, with each player choosing greedily."""

from collections.abc import Sequence
from functools import singledispatchmethod

from rules.hptcg.bot.greedy import Deed, choose_greedily, heal, mover
from rules.hptcg.bot.judge import LONGEST_OUTLOOK, Judge, threat
from rules.hptcg.bot.rates import ACTION, SOME, UNKNOWN_EFFECT, rate
from rules.hptcg.bot.sketch import Piece, Sketch
from rules.hptcg.language.amounts import ForEach, OfIt
from rules.hptcg.language.base import Condition, Effect
from rules.hptcg.language.conditions import ThereAre
from rules.hptcg.language.decks import Draw, Search, Shuffle, Trade
from rules.hptcg.language.filters import Filter
from rules.hptcg.language.flow import During, Either, If, May
from rules.hptcg.language.goals import Goal
from rules.hptcg.language.harming import Attack, Damage, DamageUntil, Heal
from rules.hptcg.language.moving import Transfer
from rules.hptcg.language.pools import Pool
from rules.hptcg.language.selectors import Cards
from rules.hptcg.language.shields import Prevent
from rules.hptcg.language.showing import Choose, Guess, Look, Reveal
from rules.hptcg.language.winning import GainActions, TakeReward, Win

# The chance that an unseen card is of a wanted kind.
LIKELY_SHARE = 0.25
USEFUL_HAND = 3


class Imagined:
    """One card's effects, played out on `sketch` for the player that they call "you"."""

    def __init__(
        self, judge: Judge, sketch: Sketch, you: int, source: Piece, it: Sequence[Piece] = ()
    ) -> None:
        self.judge = judge
        self.sketch = sketch
        self.you = you
        self.source = source
        self.it = list(it)
        # How many more cards the last effect picked, which the bot cannot name.
        self.unnamed = 0.0

    def run(self, effects: Sequence[Effect]) -> None:
        for effect in effects:
            # Nothing happens after a deck runs out.
            if min(side.deck for side in self.sketch.sides) > 0:
                self._do(effect, self.you if effect.who == "you" else 1 - self.you)

    def best_way(self, seat: int, ways: Sequence[Sequence[Effect]]) -> int:
        """Carry out the way that is best for `seat`, and say which."""
        trials = [
            Imagined(self.judge, self.sketch.copy(), self.you, self.source, self.it) for _ in ways
        ]
        for trial, way in zip(trials, ways, strict=True):
            trial.run(way)
        ranks = [
            (not each.sketch.impossible, self.judge.score(each.sketch, seat)) for each in trials
        ]
        best = ranks.index(max(ranks))
        self.sketch.become(trials[best].sketch)
        self.it = trials[best].it
        return best

    def _seats(self, pool: Pool, actor: int) -> Sequence[int]:
        seats = {None: [actor], "you": [self.you], "opponent": [1 - self.you], "any": [0, 1]}
        return seats[pool.whose]

    def _find(self, pool: Pool | str, actor: int) -> list[Piece]:
        if isinstance(pool, str):
            return self.it if pool == "it" else [self.source]
        pieces = list(self.it) if "those" in pool.zones else []
        for seat in self._seats(pool, actor):
            pieces += [piece for zone in pool.zones for piece in self.sketch.sides[seat].zone(zone)]
        if pool.other_than:
            left_out = [piece.id for piece in self._find(pool.other_than, actor)]
            pieces = [piece for piece in pieces if piece.id not in left_out]
        return [piece for piece in pieces if not piece.starting and pool.matches(piece.card)]

    def _amount(self, amount: object) -> int:
        if isinstance(amount, ForEach):
            return amount.times * len(self._find(amount.for_each, self.you))
        if isinstance(amount, OfIt):
            if amount.of_it == "number":
                return len(self.it) + round(self.unnamed)
            # Which card the other player would give up is only a guess.
            if all(piece.owner == self.you for piece in self.it):
                return sum(piece.card.cost or 0 for piece in self.it)
        return amount if isinstance(amount, int) else SOME

    def _limits(self, cards: Cards | str, available: float) -> tuple[int, int]:
        everything = round(available)
        if isinstance(cards, str) or cards.takes_all:
            return everything, everything
        if cards.up_to is not None:
            return 0, everything if cards.up_to == "any" else self._amount(cards.up_to)
        count = max(everything - cards.all_but, 0) if cards.all_but else self._amount(cards.count)
        return count, count

    def _select(self, cards: Cards | str, actor: int, deed: Deed[Piece]) -> None:
        pieces, self.unnamed = self._find(cards, actor), 0
        least, most = self._limits(cards, len(pieces))
        if least > len(pieces) and isinstance(cards, Cards) and not cards.if_able:
            self.sketch.impossible = True
        if least < len(pieces):
            self.it = choose_greedily(self.judge, self.sketch, actor, pieces, least, most, deed)
            return
        for piece in pieces:
            deed(self.sketch, piece)
        self.it = pieces

    def _count(self, pool: Pool) -> float:
        count: float = len(self._find(pool, self.you))
        if "deck" in pool.zones:
            size = sum(self.sketch.sides[seat].deck for seat in self._seats(pool, self.you))
            count += size * (LIKELY_SHARE if pool.narrows else 1)
        return count

    def holds(self, condition: Condition | None) -> bool:
        if not isinstance(condition, ThereAre):
            return True
        count = self._count(condition.there_are)
        if condition.ahead:
            rival = Imagined(self.judge, self.sketch, 1 - self.you, self.source)
            count -= rival._count(condition.there_are)
        if condition.at_most is None:
            return count >= (condition.at_least or 1)
        return (condition.at_least or 0) <= count <= condition.at_most

    @singledispatchmethod
    def _do(self, effect: Effect, actor: int) -> None:
        self.sketch.sides[self.you].credit += UNKNOWN_EFFECT

    @_do.register
    def _nothing(self, effect: Look | Shuffle, actor: int) -> None:
        pass

    @_do.register
    def _reveal(self, effect: Reveal, actor: int) -> None:
        if effect.reveal.zones == ("deck",):
            # Whatever follows puts the cards to some use.
            self.sketch.draw(actor, self._amount(effect.reveal.count))
            self.sketch.sides[actor].credit += 1
            return
        self.it = self._find(effect.reveal, actor)
        if effect.reveal.count and not self.it:
            self.sketch.impossible = True

    @_do.register
    def _damage(self, effect: Damage, actor: int) -> None:
        amount = self._amount(effect.damage)

        def hurt(sketch: Sketch, target: Piece | int) -> None:
            sketch.hurt(target, amount)

        if effect.to in ("you", "opponent"):
            hurt(self.sketch, self.you if effect.to == "you" else 1 - self.you)
        elif effect.to == "opponent_or_creature":
            creatures = [piece for piece in self.sketch.sides[1 - actor].play if piece.health]
            targets: list[Piece | int] = [1 - self.you, *creatures]
            choose_greedily(self.judge, self.sketch, actor, targets, 1, 1, hurt)
        else:
            self._select(effect.to, actor, hurt)

    @_do.register
    def _damage_until(self, effect: DamageUntil, actor: int) -> None:
        self.sketch.hurt(actor, effect.times / LIKELY_SHARE)

    @_do.register
    def _attack(self, effect: Attack, actor: int) -> None:
        self._select(
            effect.attack,
            actor,
            lambda sketch, piece: sketch.hurt(1 - actor, piece.card.damage or 0),
        )

    @_do.register
    def _heal(self, effect: Heal, actor: int) -> None:
        self._select(effect.heal, actor, heal)

    @_do.register
    def _transfer(self, effect: Transfer, actor: int) -> None:
        cards, to = effect.cards, effect.destination
        if isinstance(cards, Cards) and cards.zones == ("discard",) and to not in ("hand", "play"):
            # Any card heals as well as another.
            pieces = self._find(cards, actor)
            for piece in pieces[: self._limits(cards, len(pieces))[1]]:
                self.sketch.move(piece, to)
        elif not (isinstance(cards, Cards) and self._transfer_unseen(cards, to, actor)):
            self._select(cards, actor, mover(to))

    def _transfer_unseen(self, cards: Cards, to: str, actor: int) -> bool:
        """Move cards from a deck, or from a hand that is mostly unknown, if that is the source."""
        owner = self._seats(cards, actor)[0]
        side = self.sketch.sides[owner]
        if cards.zones == ("deck",):
            count: float = self._amount(cards.count)
            side.deck -= count
        elif cards.zones == ("hand",) and side.unknown > len(side.hand):
            available = side.unknown * (LIKELY_SHARE if cards.narrows else 1)
            count = (
                available if cards.takes_all else min(available, self._limits(cards, available)[1])
            )
            side.unknown -= count
            # Whoever picks from another's hand takes the best of it.
            self.sketch.sides[actor].credit += count / 2 if actor != owner else 0
        else:
            return False
        self.unnamed = count
        side.unknown += count if to in ("hand", "play") else 0
        side.deck += count if to in ("deck", "top", "bottom") else 0
        return True

    @_do.register
    def _draw(self, effect: Draw, actor: int) -> None:
        side = self.sketch.sides[actor]
        count = self._amount(effect.draw) - (len(side.hand) + side.unknown if effect.in_all else 0)
        if effect.up_to or effect.draw == "any":
            count = min(count, side.deck // 5)
        # Refilling a thin hand at one go saves the Actions that single draws would take.
        saved = min(count, USEFUL_HAND - len(side.hand) - side.unknown) - 1
        side.credit += ACTION * max(saved, 0) * self.judge.outlook / LONGEST_OUTLOOK
        self.sketch.draw(actor, max(count, 0))

    @_do.register
    def _search(self, effect: Search, actor: int) -> None:
        side = self.sketch.sides[actor]
        count = min(self._amount(effect.up_to), side.deck // 6)
        self.sketch.draw(actor, count)
        side.credit += count * (0.5 if effect.to == "hand" else 2)

    @_do.register
    def _trade(self, effect: Trade, actor: int) -> None:
        side = self.sketch.sides[actor]
        wanted = [piece for piece in side.discard if effect.cards.matches(piece.card)]
        for pieces, count, to in (
            (side.hand, effect.trade, "discard"),
            (wanted, effect.take, "hand"),
        ):
            choose_greedily(self.judge, self.sketch, actor, pieces, count, count, mover(to))

    @_do.register
    def _choose(self, effect: Choose, actor: int) -> None:
        pieces = sorted(
            self._find(effect.choose, actor), key=self.judge.worth_in_play, reverse=True
        )
        self.it = pieces[: self._limits(effect.choose, len(pieces))[1]]

    @_do.register
    def _may(self, effect: May, actor: int) -> None:
        self.best_way(actor, [effect.otherwise, (*effect.may, *effect.then)])

    @_do.register
    def _either(self, effect: Either, actor: int) -> None:
        self.best_way(actor, effect.either)

    @_do.register
    def _if(self, effect: If, actor: int) -> None:
        self.run(effect.then if self.holds(effect.condition) else effect.otherwise)

    @_do.register
    def _guess(self, effect: Guess, actor: int) -> None:
        decks = [side.deck for side in self.sketch.sides]
        self.run(effect.wrong)
        for side, deck in zip(self.sketch.sides, decks, strict=True):
            side.deck += (deck - side.deck) / len(effect.guess)

    @_do.register
    def _during(self, effect: During, actor: int) -> None:
        sketch, mine = self.sketch, self.sketch.sides[self.you]
        if (self.you, self.source.key) in sketch.lasting and not self.it:
            return
        sketch.lasting |= {(self.you, self.source.key)}
        turns = self.judge.outlook if effect.during == "game" else 1
        for ability in effect.apply:
            if isinstance(ability, Prevent) and ability.who == "you" and ability.to != "creatures":
                mine.shield = max(mine.shield, self._prevented(ability))
            else:
                mine.credit += turns * rate(ability, self.you, sketch)

    def _prevented(self, shield: Prevent) -> float:
        theirs = self.sketch.copy().sides[1 - self.you]
        by = shield.by
        covered = (
            (p for p in theirs.play if by.matches(p.card)) if isinstance(by, Filter) else self.it
        )
        theirs.play = tuple(covered)
        spells = SOME if isinstance(by, Filter) and "Spell" in (by.type or ["Spell"]) else 0
        damage = threat(theirs) + spells
        return damage if shield.prevent == "all" else min(damage, shield.prevent)

    @_do.register
    def _gain_actions(self, effect: GainActions, actor: int) -> None:
        self.sketch.actions += effect.gain_actions if actor == self.you else 0

    @_do.register
    def _take_reward(self, effect: TakeReward, actor: int) -> None:
        for piece in self.it:
            # A Reward that takes a Reward could otherwise be imagined for ever.
            if not self.source.card.reward:
                Imagined(self.judge, self.sketch, actor, piece).run(piece.card.reward)

    @_do.register
    def _win(self, effect: Win, actor: int) -> None:
        if effect.win == "game":
            self.sketch.sides[1 - actor].deck = 0
        elif self.sketch.race and (goal := self.sketch.race.card.goal):
            self.sketch.advance(actor, Goal, goal.target)
