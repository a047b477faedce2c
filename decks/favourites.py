"""Favourites, and the count of them that each deck keeps for sorting."""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.db.models.signals import post_delete
from django.dispatch import receiver

from accounts.models import User
from decks import limits
from decks.finding import visible_deck
from decks.models import Deck, Favourite
from decks.saving import locked_deck
from web.errors import Refusal
from web.locks import take_turn


@transaction.atomic
def set_favourite(user: User, deck_id: str, favourite: bool) -> Deck:
    """Safe to repeat."""
    take_turn("favourites", user.pk)
    deck = visible_deck(user, deck_id)
    # First, as when the deck is deleted.
    locked_deck(deck)
    if not favourite:
        for marked in Favourite.objects.filter(user=user, deck=deck):
            marked.delete()
    elif Favourite.objects.get_or_create(user=user, deck=deck)[1]:
        _check_room(user)
        _count(deck.id, +1)
    deck.refresh_from_db(fields=("favourite_count",))
    return deck


def _check_room(user: User) -> None:
    # One on a deck that has gone private cannot be seen or removed, so it does not count.
    held = Deck.objects.visible_to(user).filter(favourites__user=user)
    if settings.THROTTLE and held.count() > limits.MAX_FAVOURITES_PER_USER:
        detail = f"You have {limits.MAX_FAVOURITES_PER_USER:,} favourites. Remove one first."
        raise Refusal("too_many_favourites", detail, HTTPStatus.TOO_MANY_REQUESTS)


def _count(deck_id: str, change: int) -> None:
    Deck.objects.filter(id=deck_id).update(favourite_count=F("favourite_count") + change)


@receiver(post_delete, sender=Favourite)
def _uncount(instance: Favourite, origin: object, **_: Any) -> None:
    """A signal, because deleting a user deletes their favourites too."""
    if not isinstance(origin, Deck):
        _count(instance.deck_id, -1)
