"""The questions that a step may ask. Each returns its answer, or pauses the duel to get it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple, NoReturn

from rules.core.cards import Json
from rules.core.decisions import Choice, Decision, Menu, Option, Question
from rules.hptcg.duel import Duel
from rules.hptcg.state import Source

Intent = Literal["harm", "help", "neutral"]

_YES = Option("yes", "yes", "Yes"), 1
_NO = Option("no", "no", "No"), 0


class Topic(NamedTuple):
    """What a question is about, for people and for bots."""

    prompt: str
    source: Source | None
    purpose: str
    intent: Intent = "neutral"
    amount: int | None = None
    # The path of the word that asks, in the source's definition.
    at: str | None = None
    shown: Sequence[int] = ()


# Most questions are never put, so their wording is worked out only on demand.
About = Callable[[], Topic]


def player(seat: int) -> int:
    """A player among cards that may be picked, and the reverse."""
    return -1 - seat


def _put(
    duel: Duel,
    menu: Menu,
    about: About,
    options: Callable[[], Sequence[Option]],
    *,
    ordered: bool = False,
) -> NoReturn:
    """Each choice's `detail` is the answer that it gives."""

    def word(menu: Menu) -> Decision:
        topic = about()
        pickable = {card for choice in menu.choices for card in choice.cards}
        extra: Json = {
            "purpose": topic.purpose,
            "intent": topic.intent,
            "amount": topic.amount,
            "at": topic.at,
            "shown": duel.listing([card for card in topic.shown if card not in pickable]),
        }
        source = duel.source_ref(topic.source) if topic.source else None
        limits = menu.min, menu.max
        return Decision(
            menu.seat, topic.prompt, options(), *limits, menu.kind, ordered, source, extra
        )

    duel.ask(Question(menu, word))


def _pick_option(duel: Duel, asked: int, value: int) -> Option:
    if value < 0:
        seat = player(value)
        return Option(f"seat:{seat}", "pick", "You" if seat == asked else "Your opponent", (), seat)
    ref = duel.ref(value)
    extra = {"zone": duel.zone_of(value), "owner": duel.owner(value)}
    return Option(ref.id, "pick", ref.name, (ref,), None, extra)


def _interchangeable(duel: Duel, cards: Sequence[int]) -> bool:
    first = cards[0]
    if first < 0:
        return False
    keys, zone = duel.state.keys, duel.zone_of(first)
    if zone == "play":
        face = duel.face(first)
        if face.type != "Lesson" or face.abilities:
            return False
    elif zone != "discard":
        return False
    pile = duel.pile(duel.owner(first), zone)
    return all(keys[card] == keys[first] and card in pile for card in cards)


def _reworded(about: About, least: int, most: int) -> Topic:
    """An order such as "Put a Lesson into play" does not show that picking none is allowed."""
    topic = about()
    if most == 0:
        return topic._replace(prompt=f"{topic.prompt} There is nothing to choose.")
    if least == 0:
        return topic._replace(prompt=f"You may {topic.prompt[0].lower()}{topic.prompt[1:]}")
    return topic


def pick(
    duel: Duel,
    seat: int,
    about: About,
    among: Sequence[int],
    least: int,
    most: int,
    *,
    ordered: bool = False,
    secret: bool = False,
) -> list[int]:
    """Cards or players. A `secret` question is always put: skipping it would tell a secret."""
    most = min(most, len(among))
    least = min(least, most)
    if not secret and least == most:
        everything = most == len(among) and (most == 1 or not ordered)
        if most == 0 or everything or _interchangeable(duel, among):
            return list(among[:most])
    if duel.pilot:
        return duel.pilot.pick(seat, among, least, most)
    if (answer := duel.recall()) is not None:
        return list(answer)
    choices = [Choice("pick", () if value < 0 else (value,), value) for value in among]
    kind = "order" if ordered and least == len(among) > 1 else "cards"
    _put(
        duel,
        Menu(seat, kind, choices, least, most),
        partial(_reworded, about, least, most),
        lambda: [_pick_option(duel, seat, value) for value in among],
        ordered=ordered,
    )


def confirm(duel: Duel, seat: int, about: About, *, possible: bool = True) -> bool:
    if duel.pilot:
        return possible and duel.pilot.confirm(seat)
    return one_of(duel, seat, about, "confirm", [_YES, _NO] if possible else [_NO]) == 1


def number(duel: Duel, seat: int, about: About, most: int) -> int:
    if most <= 0:
        return 0
    if duel.pilot:
        return duel.pilot.number(seat, most)
    if answer := duel.recall():
        return answer[0]
    values = range(most + 1)
    _put(
        duel,
        Menu(seat, "number", [Choice("pick", (), value) for value in values]),
        about,
        lambda: [Option(str(n), "pick", str(n), extra={"value": n}) for n in values],
    )


def one_of(
    duel: Duel, seat: int, about: About, kind: str, options: Sequence[tuple[Option, int]]
) -> int:
    if duel.pilot:
        return duel.pilot.one_of(seat, [value for _, value in options])
    if answer := duel.recall():
        return answer[0]
    choices = [Choice(option.verb, (), value) for option, value in options]
    _put(duel, Menu(seat, kind, choices), about, lambda: [option for option, _ in options])


def in_order(
    duel: Duel, seat: int, about: About, count: int, option: Callable[[int], Option]
) -> list[int]:
    """The places 0 to `count` - 1, in the order that the player gives them."""
    places = range(count)
    if duel.pilot:
        return list(places)
    if answer := duel.recall():
        return [-1 - value for value in answer]
    menu = Menu(seat, "order", [Choice("pick", (), -1 - place) for place in places], count, count)
    _put(duel, menu, about, lambda: list(map(option, places)), ordered=True)
