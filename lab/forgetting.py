"""A version that the lab pinned outlives its deck, but what its owner typed need not."""

from django.db.models import Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from decks.models import Deck
from decks.personal_data import anonymise
from matches.models import Seat


@receiver(pre_delete, sender=Deck)
def forget_names(instance: Deck, **_: object) -> None:
    used = (
        Q(playtests__isnull=False)
        | Q(playtests_as_baseline__isnull=False)
        | Q(lab_opponents__isnull=False)
    )
    # A match still shows the name.
    played = Seat.objects.filter(deck__deck=instance).values("deck")
    anonymise(instance.versions.filter(used).exclude(pk__in=played))
