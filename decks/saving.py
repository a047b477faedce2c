"""Every change to a deck. Each holds the deck's lock, so saves never overwrite one another."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from http import HTTPStatus
from typing import TypedDict, Unpack

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from decks import limits
from decks.contents import Contents, UnresolvedLine
from decks.finding import Viewer, no_such_deck, own_deck, visible_deck
from decks.formats import DEFAULT_FORMAT, GAME
from decks.history import numbered_version
from decks.models import Deck, DeckVersion, Format
from decks.naming import by_key, card_keys
from web.errors import Refusal
from web.locks import take_turn
from web.throttling import check_rate

UNTITLED = "Untitled deck"
EMPTY = Contents(character="", cards={})
# Edits share a version until the editor pauses, or has been at it, for this long.
SITTING_PAUSE = timedelta(minutes=10)
SITTING_LENGTH = timedelta(hours=1)


class Changes(TypedDict, total=False):
    """Each replaces the whole of its part of the deck. Cards go by key or by name."""

    name: str
    description: str
    visibility: str
    format: str
    character: str | None
    cards: Mapping[str, int]
    sideboard: Mapping[str, int]
    unresolved: Sequence[UnresolvedLine]


class StaleDeck(Refusal):
    def __init__(self, deck: Deck) -> None:
        detail = "This deck has been changed elsewhere, perhaps in another tab."
        super().__init__("stale_deck", detail, HTTPStatus.CONFLICT)
        self.deck = deck


@transaction.atomic
def create_deck(user: User, **changes: Unpack[Changes]) -> Deck:
    deck = Deck(game=GAME, owner=user, name=UNTITLED)
    _set_details(deck, changes)
    deck_format = _format(changes, DEFAULT_FORMAT)
    contents = _contents(deck.game, changes, EMPTY)
    # An empty deck is not worth a place in the history; an imported list is.
    deck.sitting_since = timezone.now() if contents == EMPTY else None
    return _add(user, deck, deck_format, contents)


@transaction.atomic
def copy_deck(user: User, deck_id: str, name: str | None = None) -> Deck:
    """A private copy, which remembers its source."""
    source = locked_deck(visible_deck(user, deck_id))
    version = source.version
    version.pin()
    suffix = " (copy)"
    deck = Deck(
        game=source.game,
        owner=user,
        name=name or source.name[: limits.MAX_NAME_LENGTH - len(suffix)] + suffix,
        description=source.description,
        copied_from=source,
        copied_version=version.number,
    )
    return _add(user, deck, version.format, version.contents)


@transaction.atomic
def update_deck(
    user: Viewer,
    deck_id: str,
    revision: int,
    *,
    checkpoint: bool = False,
    **changes: Unpack[Changes],
) -> Deck:
    """With `checkpoint`, the deck as it was before these changes stays in the history."""
    deck = locked_deck(own_deck(user, deck_id))
    version = deck.version
    before = _details(deck)
    _set_details(deck, changes)
    deck_format = _format(changes, version.format)
    contents = _contents(deck.game, changes, version.contents)
    revised = (deck.name, deck_format, contents) != version.recorded
    # Before the revision is checked, so that a retry of a save that landed succeeds.
    if not revised and _details(deck) == before:
        return deck
    _advance(deck, revision)
    if revised:
        _revise(deck, deck_format, contents, checkpoint=checkpoint)
    else:
        deck.save()
    return deck


@transaction.atomic
def restore_version(user: Viewer, deck_id: str, number: int, revision: int | None = None) -> Deck:
    """Brings back a version's format and cards as a new version, so nothing is lost."""
    deck = locked_deck(own_deck(user, deck_id))
    old = numbered_version(deck, number)
    if (old.format, old.contents) != (deck.version.format, deck.version.contents):
        _advance(deck, deck.revision if revision is None else revision)
        deck.sitting_since = None
        _add_version(deck, old.format, old.contents)
    return deck


@transaction.atomic
def delete_deck(user: Viewer, deck_id: str) -> None:
    deck = locked_deck(own_deck(user, deck_id))
    _drop(deck.versions.all())
    deck.delete()


def locked_deck(deck: Deck) -> Deck:
    locked = Deck.objects.select_for_update().filter(id=deck.id).first()
    if locked is None:
        raise no_such_deck(deck.id)
    return locked


def _advance(deck: Deck, revision: int) -> None:
    if revision != deck.revision:
        raise StaleDeck(Deck.objects.with_details().get(id=deck.id))
    deck.revision += 1


def _add(user: User, deck: Deck, deck_format: str, contents: Contents) -> Deck:
    take_turn("decks", user.pk)
    if settings.THROTTLE and user.decks.count() >= limits.MAX_DECKS_PER_USER:
        detail = (
            f"You have {limits.MAX_DECKS_PER_USER} decks, which is the limit. Delete one first."
        )
        raise Refusal("too_many_decks", detail, HTTPStatus.TOO_MANY_REQUESTS)
    _charge(deck, contents)
    deck.save(force_insert=True)
    deck.save_version(deck_format, contents)
    return deck


def _revise(deck: Deck, deck_format: str, contents: Contents, *, checkpoint: bool) -> None:
    now, version = timezone.now(), deck.version
    in_sitting = (
        deck.sitting_since is not None
        and now - deck.sitting_since < SITTING_LENGTH
        and now - version.created_at < SITTING_PAUSE
    )
    if in_sitting and not checkpoint and _drop(deck.versions.filter(pk=version.pk)):
        previous = deck.versions.order_by("number").last()
        # Undoing the whole sitting leads back to the version before, which must then stay.
        if previous and previous.recorded == (deck.name, deck_format, contents):
            deck.sitting_since = None
    else:
        deck.sitting_since = now
    _add_version(deck, deck_format, contents)


def _add_version(deck: Deck, deck_format: str, contents: Contents) -> None:
    _charge(deck, contents)
    deck.save_version(deck_format, contents)
    _drop(deck.versions.filter(number__lte=deck.version.number - limits.MAX_VERSIONS))


def _charge(deck: Deck, contents: Contents) -> None:
    """A deck is about a kilobyte, but the largest that is allowed is a thousand times that."""
    kilobytes = 1 + len(msgspec.json.encode(contents)) // 1024
    check_rate("deck_kilobytes", deck.owner_id, per="day", amount=kilobytes)


def _drop(versions: QuerySet[DeckVersion]) -> bool:
    """Deletes those that nothing uses, locked so that no match can pin one meanwhile."""
    unused = list(versions.filter(pinned=False).select_for_update().values_list("pk", flat=True))
    if unused:
        DeckVersion.objects.filter(pk__in=unused).delete()
    return bool(unused)


def _details(deck: Deck) -> tuple[str, str, str]:
    return deck.name, deck.description, deck.visibility


def _set_details(deck: Deck, changes: Changes) -> None:
    deck.name = " ".join(changes.get("name", deck.name).split()) or UNTITLED
    deck.description = changes.get("description", deck.description)
    deck.visibility = changes.get("visibility", deck.visibility)
    _at_most(len(deck.name), limits.MAX_NAME_LENGTH, "characters in its name")
    _at_most(len(deck.description), limits.MAX_DESCRIPTION_LENGTH, "characters of description")
    if deck.visibility not in Deck.Visibility.values:
        raise Refusal("malformed", "A deck is private, unlisted or public.")


def _format(changes: Changes, present: str) -> str:
    key = changes.get("format", present)
    if key != present and key not in (known := Format.objects.values_list("key", flat=True)):
        raise Refusal("unknown_format", f"There is no format “{key}”. Choose {', '.join(known)}.")
    return key


def _contents(game: str, changes: Changes, present: Contents) -> Contents:
    character = changes.get("character", present.character)
    cards = changes.get("cards", present.cards)
    sideboard = changes.get("sideboard", present.sideboard)
    unresolved = tuple(changes.get("unresolved", present.unresolved))
    entries = len(cards) + len(sideboard) + len(unresolved)
    _at_most(entries, limits.MAX_ENTRIES, "different cards and unresolved lines")
    names = [*cards, *sideboard, *([character] if character else [])]
    keys = card_keys(game, names, held=present.card_keys())
    contents = Contents(
        character=keys[character] if character else "",
        cards=by_key(cards, keys),
        sideboard=by_key(sideboard, keys),
        unresolved=unresolved,
    )
    counts = [*contents.cards.values(), *contents.sideboard.values()]
    for count in counts + [line.count for line in unresolved]:
        _at_most(count, limits.MAX_COPIES, "copies of a card")
    for line in unresolved:
        _at_most(len(line.text), limits.MAX_LINE_LENGTH, "characters in an unresolved line")
    return contents


def _at_most(amount: int, limit: int, what: str) -> None:
    if amount > limit:
        raise Refusal("deck_too_large", f"A deck may have at most {limit:,} {what}.")
