from typing import Any

from django.db.models import F, QuerySet

from accounts.models import User
from decks.models import Deck, DeckVersion
from decks.saving import delete_deck

ANONYMOUS_NAME = "A former player's deck"
VERSION_FIELDS = ("name", "format", "character", "cards", "sideboard", "unresolved")


def adopt(guest: User, user: User) -> None:
    guest.decks.update(owner=user)
    # A favourite that both hold goes with the guest, which takes one from the deck's count.
    guest.favourites.exclude(deck__in=user.favourites.values("deck")).update(user=user)


def export(user: User) -> dict[str, Any]:
    # A favourite that has gone private is no longer the user's to read.
    favourites = user.favourites.filter(deck__in=Deck.objects.visible_to(user)).order_by("id")
    return {
        "decks": [_described(deck) for deck in user.decks.order_by("created_at", "id")],
        "favourites": list(favourites.values("deck", "created_at", name=F("deck__name"))),
    }


def _described(deck: Deck) -> dict[str, Any]:
    versions = deck.versions.order_by("number").values("number", "created_at", *VERSION_FIELDS)
    return {
        "id": deck.id,
        "name": deck.name,
        "description": deck.description,
        "visibility": deck.visibility,
        "created_at": deck.created_at,
        "versions": list(versions),
    }


def anonymise(versions: QuerySet[DeckVersion]) -> None:
    """Leaves the cards, and nothing that the owner typed."""
    versions.update(name=ANONYMOUS_NAME, unresolved=[])


def erase(user: User) -> None:
    # The site's own decks stay, whichever admin made them.
    user.decks.filter(precon=True).update(owner=None)
    anonymise(DeckVersion.objects.filter(deck__owner=user))
    for deck_id in user.decks.filter(current__isnull=False).values_list("id", flat=True):
        delete_deck(user, deck_id)
