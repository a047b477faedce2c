"""A card's one draft, which every admin shares."""

from collections.abc import Iterator
from http import HTTPStatus
from itertools import count

from django.db import transaction
from django.db.models import F
from django.utils.text import slugify

from accounts.models import User
from cards.editing.checking import cards_after, checked_facts
from cards.editing.errors import CardRefused, StaleCard
from cards.models import Card, CardPool, CardRevision, Draft, digest_of
from cards.pools import current_pool, rules_for
from rules.core.cards import Definition, Json
from rules.core.errors import Problem
from rules.trials import ready_position
from web.errors import Refusal
from web.locks import take_turn

MAX_KEY_STEM = 80


def claim(card: Card, version: int) -> None:
    """Begins an edit, inside its transaction, if nobody has made one since `version`."""
    # One turn for all cards, since a card is checked against the others.
    take_turn("catalogue")
    if not Card.objects.filter(pk=card.pk, version=version).update(version=F("version") + 1):
        raise StaleCard
    card.refresh_from_db()


def draft_of(card: Card) -> Draft | None:
    return getattr(card, "draft", None)


def working_definition(card: Card) -> Definition | None:
    """What an editor opens: the draft, or else what is published."""
    source = draft_of(card) or card.current
    return source.definition if source else None


def keys_for(name: str) -> Iterator[str]:
    stem = slugify(name)[:MAX_KEY_STEM].strip("-_") or "card"
    yield stem
    yield from (f"{stem}-{number}" for number in count(2))


@transaction.atomic
def create_card(game: str, definition: Definition, author: User | None) -> Card:
    """A new card with only a draft. Its permanent key is made from the name."""
    name = definition.get("name")
    if not isinstance(name, str) or not name.strip():
        raise CardRefused("invalid_card", [Problem(("name",), "A new card needs a name.")])
    take_turn("catalogue")
    cards = Card.objects.filter(game=game)
    # A card whose only draft was discarded gives up its key.
    used = cards.exclude(current=None, draft=None)
    key = next(key for key in keys_for(name) if not used.filter(key=key).exists())
    card, _ = cards.get_or_create(game=game, key=key)
    save_draft(card, definition, author, card.version)
    return card


@transaction.atomic
def save_draft(card: Card, definition: Definition, author: User | None, version: int) -> Draft:
    """Keeps unfinished work too: only publishing needs a valid definition."""
    claim(card, version)
    draft = draft_of(card) or Draft(card=card, base=card.current)
    draft.definition, draft.author = definition, author
    draft.save()
    return draft


@transaction.atomic
def discard_draft(card: Card, version: int) -> None:
    claim(card, version)
    Draft.objects.filter(card=card).delete()


def sandbox_for(card: Card) -> tuple[CardPool, Json]:
    """A pool that holds the card as it is being edited, and a position in which to play it."""
    definition = working_definition(card)
    if definition is None:
        raise Refusal("no_rules", "This card has no rules to try yet.", HTTPStatus.CONFLICT)
    facts = checked_facts(card, definition)
    cards_after(card.game, {card.key: definition})
    identity = {"card": card, "origin": CardRevision.Origin.DRAFT, "digest": digest_of(definition)}
    revision = CardRevision.objects.filter(**identity).first()
    if revision is None:
        revision = CardRevision(**identity, definition=definition)
        revision.set_facts(facts)
        revision.save()
    pool = current_pool(card.game, revision)
    return pool, ready_position(rules_for(pool.id), card.key)
