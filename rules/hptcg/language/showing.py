"""Effects that show cards, set them apart, or deal in secrets."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.decisions import Option
from rules.core.events import Part, Who, counted
from rules.core.language import Name
from rules.hptcg.duel import Duel
from rules.hptcg.language.base import MAX_LIST, CardType, Check, Effect, SomeEffects, chained, enter
from rules.hptcg.language.english import Clause, Voice, joined
from rules.hptcg.language.filters import AtLeastOne
from rules.hptcg.language.selectors import Allowed, Cards
from rules.hptcg.play import questions
from rules.hptcg.play.questions import Topic
from rules.hptcg.play.zones import names, stop_showing
from rules.hptcg.state import Run, Secret


class SetApart(Effect):
    @property
    def cards(self) -> Cards:
        raise NotImplementedError

    def allowed(self, duel: Duel) -> Allowed | None:
        return None

    def can(self, duel: Duel, run: Run, check: Check) -> bool:
        return self.cards.enough(duel, run, self.actor(run), check, self.allowed(duel)) is not None

    def whose_it(self) -> str | None:
        if self.cards.whose == "any" or "those" in self.cards.zones:
            return None
        return self.cards.whose or self.who

    def is_secret(self, duel: Duel, run: Run) -> bool:
        return self.cards.narrows and self.cards.hidden(duel, run, self.actor(run))

    def show(self, duel: Duel, run: Run, seats: list[int], verb: str) -> None:
        actor = self.actor(run)
        cards = self.cards.choose(duel, run, actor, self.about(duel, run, "reveal", "neutral"))
        stop_showing(duel, run)
        cards = cards if self.cards.zones == ("deck",) else duel.by_name(cards)
        run.it, run.those, run.seen_by = cards, list(cards), seats
        duel.state.revocable = False
        if duel.step.quiet or not (cards or self.cards.takes_all):
            return
        owner, zone = self.cards.seats(run, actor)[0], self.cards.zones[0]
        whose: Part = "their" if owner == actor else Who(owner, True)
        place = {"hand": (" in ", whose, " hand"), "deck": (" on top of ", whose, " deck")}
        ending = (*place.get(zone, ()), ".")
        source, data = duel.source_ref(run.source), {"zone": zone, "owner": owner}
        only = None if len(seats) == 2 else (actor,)
        parts = (Who(actor), verb, *(names(duel, cards) or ["no cards"]), *ending)
        duel.step.tell("reveal", *parts, seat=actor, source=source, data=data, only=only)
        if only:
            parts = (Who(actor), f" looks at {counted(len(cards), 'card')}", *ending)
            duel.step.tell("note", *parts, seat=actor, source=source, unless=only)


class Look(SetApart):
    """The player looks at hidden cards, which become `those` and `it`."""

    word = "look"
    example = "{look: {from: hand, whose: opponent}}"

    look: Cards

    @property
    def cards(self) -> Cards:
        return self.look

    def do(self, duel: Duel, run: Run) -> None:
        self.show(duel, run, [self.actor(run)], " sees ")

    def clause(self, voice: Voice) -> Clause:
        return Clause("take", f"a look at {self.look.say(voice, self.who)}")


class Reveal(SetApart):
    """The player shows cards to everyone. They become `those` and `it`."""

    word = "reveal"
    example = "{reveal: {count: 1, from: deck}}"

    reveal: Cards

    @property
    def cards(self) -> Cards:
        return self.reveal

    def do(self, duel: Duel, run: Run) -> None:
        self.show(duel, run, [0, 1], " reveals ")

    def clause(self, voice: Voice) -> Clause:
        return Clause("reveal", self.reveal.say(voice, self.who, "from"), self.reveal.optional)


class Choose(SetApart):
    """Picks cards for later effects, as `those` and `it`. Never a starting Character."""

    word = "choose"
    example = "{choose: {count: 1, type: Creature, whose: opponent}}"

    choose: Cards

    @property
    def cards(self) -> Cards:
        return self.choose

    def allowed(self, duel: Duel) -> Allowed:
        return lambda card: not duel.is_starting(card)

    def do(self, duel: Duel, run: Run) -> None:
        actor = self.actor(run)
        own = self.choose.seats(run, actor) == (actor,)
        about = self.about(duel, run, "choose", "help" if own else "harm")
        cards = self.choose.choose(duel, run, actor, about, self.allowed(duel))
        stop_showing(duel, run)
        run.it, run.those = cards, list(cards)
        if cards and self.choose.zones in (("play",), ("discard",)):
            parts = (Who(actor), " chooses ", *names(duel, cards), ".")
            duel.step.tell("note", *parts, seat=actor, source=duel.source_ref(run.source))

    def clause(self, voice: Voice) -> Clause:
        return Clause(
            "choose", self.choose.say(voice, self.who) + self.choose.proviso(), self.choose.optional
        )


class WriteName(Effect):
    """The player secretly names a card of these types, for `reveal_name`."""

    word = "write_name"
    example = "{write_name: [Creature, Spell]}"

    write_name: AtLeastOne[CardType]

    def do(self, duel: Duel, run: Run) -> None:
        seat, known = self.actor(run), duel.definitions
        keys = sorted(key for key in known if known[key]["type"] in self.write_name)
        if not keys:
            return
        options = [
            (Option(key, "pick", known[key]["name"], extra={"key": key}), place)
            for place, key in enumerate(keys)
        ]
        about = self.about(duel, run, "name", "neutral")
        key = keys[questions.one_of(duel, seat, about, "name", options)]
        duel.state.secrets[run.source.card] = Secret(key)
        source = duel.source_ref(run.source)
        duel.step.tell("note", Who(seat), " writes down a card's name.", seat=seat, source=source)

    def clause(self, voice: Voice) -> Clause:
        return Clause("write", f"down in secret the name of any {joined(self.write_name, 'or')}")


class RevealName(Effect):
    """Reveals the name written for this card. It can be done only if that is the name of `it`."""

    word = "reveal_name"
    example = "{reveal_name: it}"

    reveal_name: Literal["it"]

    def can(self, duel: Duel, run: Run, check: Check) -> bool:
        secret = duel.state.secrets.get(run.source.card)
        return secret is not None and any(duel.state.keys[card] == secret.key for card in run.it)

    def is_secret(self, duel: Duel, run: Run) -> bool:
        secret = duel.state.secrets.get(run.source.card)
        return secret is not None and not secret.revealed

    def do(self, duel: Duel, run: Run) -> None:
        if secret := duel.state.secrets.get(run.source.card):
            secret.revealed = True
            duel.state.revocable = False
            seat, text = self.actor(run), f" had written down {duel.cards[secret.key].name}."
            duel.step.tell("note", Who(seat), text, seat=seat, source=duel.source_ref(run.source))

    def clause(self, voice: Voice) -> Clause:
        return Clause("reveal", "the written name if it is that card's")


class Guess(Effect):
    """As a Spell's first effect: it is played face down, and the other player guesses its name."""

    word = "guess"
    example = "{guess: [Open Sesame, Abracadabra], wrong: [{damage: 8}]}"

    guess: Annotated[tuple[Name, ...], Field(min_length=2, max_length=MAX_LIST)]
    wrong: SomeEffects = Field(description="What happens after a wrong guess.")

    def do(self, duel: Duel, run: Run) -> None:
        seat = 1 - self.actor(run)
        options = [(Option(str(n), "pick", name), n) for n, name in enumerate(self.guess)]
        topic = Topic("Your opponent has played a card face down. Guess which.", None, "guess")
        guess = self.guess[questions.one_of(duel, seat, lambda: topic, "mode", options)]
        duel.state.face_down = None
        ref = duel.source_ref(run.source)
        parts = (Who(seat), f" guesses {guess}. The card is ", ref, ".")
        duel.step.tell("reveal", *parts, seat=1 - seat, source=ref)
        if guess != ref.name:
            enter(run, "wrong")

    def clause(self, voice: Voice) -> Clause:
        guesses = f"{voice.opponent.does('guess')} whether it is"
        outcome = f"If they are wrong, {chained(self.wrong, voice)}"
        return Clause(
            "play", f"this card face down. Then {guesses} {joined(self.guess, 'or')}. {outcome}"
        )


class Say(Effect):
    """The player says something. Inside `may`, it stands for a test of their memory."""

    word = "say"
    example = "{say: Bravo!, who: opponent}"

    words: Name = Field(alias="say")

    def do(self, duel: Duel, run: Run) -> None:
        seat, source = self.actor(run), duel.source_ref(run.source)
        duel.step.tell("note", Who(seat), f" says “{self.words}”", seat=seat, source=source)

    def clause(self, voice: Voice) -> Clause:
        return Clause("say", f"“{self.words}”")
