"""A playtest pins all that its games depend on, and its batches are the work that is still owed."""

from typing import TYPE_CHECKING

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from cards.models import CardPool
from decks.models import Deck, DeckVersion

if TYPE_CHECKING:
    from decks.finding import Viewer


def new_playtest_id() -> str:
    return get_random_string(12)


class Status(models.TextChoices):
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class PlaytestQuerySet(models.QuerySet["Playtest"]):
    def visible_to(self, user: "Viewer") -> "PlaytestQuerySet":
        """Of the decks that `user` may open: their own playtests, and those by a deck's owner."""
        open_deck = ~models.Q(deck__visibility=Deck.Visibility.PRIVATE)
        shown = models.Q(user=models.F("deck__owner"))
        if user.is_authenticated:
            open_deck |= models.Q(deck__owner=user)
            shown |= models.Q(user=user)
        found = self.filter(open_deck, shown).select_related("deck", "version", "baseline")
        opponents = Opponent.objects.select_related("version__deck")
        return found.prefetch_related(models.Prefetch("opponents", opponents))

    def running(self) -> "PlaytestQuerySet":
        return self.filter(status=Status.RUNNING)


class Playtest(models.Model):
    id = models.SlugField(primary_key=True, max_length=12, default=new_playtest_id)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="playtests")
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="playtests")
    version = models.ForeignKey(DeckVersion, models.PROTECT, related_name="playtests")
    # Another version of the deck, which plays the same deals.
    baseline = models.ForeignKey(
        DeckVersion, models.PROTECT, null=True, related_name="playtests_as_baseline"
    )
    pool = models.ForeignKey(CardPool, models.PROTECT, related_name="playtests")
    seed = models.CharField(max_length=64)
    # A deal is one game for each version.
    deals = models.PositiveIntegerField()
    deals_played = models.PositiveIntegerField(default=0)
    # A `lab.tally.Tally`.
    tally = models.JSONField()
    status = models.CharField(max_length=10, choices=Status, default=Status.RUNNING, db_index=True)
    created_at = models.DateTimeField(auto_now_add=True)
    ended_at = models.DateTimeField(null=True)

    objects = PlaytestQuerySet.as_manager()

    class Meta:
        ordering = ("-version__number", "-created_at", "id")

    def __str__(self) -> str:
        return f"playtest {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("lab:playtest", args=[self.id])

    @property
    def versions(self) -> list[DeckVersion]:
        return [self.version, self.baseline] if self.baseline else [self.version]

    @property
    def games_a_deal(self) -> int:
        return 2 if self.baseline_id else 1

    @property
    def total(self) -> int:
        return self.deals * self.games_a_deal

    @property
    def played(self) -> int:
        return self.deals_played * self.games_a_deal


class Opponent(models.Model):
    playtest = models.ForeignKey(Playtest, models.CASCADE, related_name="opponents")
    place = models.PositiveSmallIntegerField()
    version = models.ForeignKey(DeckVersion, models.PROTECT, related_name="lab_opponents")

    class Meta:
        ordering = ("place",)

    def __str__(self) -> str:
        return f"opponent {self.place} of playtest {self.playtest_id}"


class Batch(models.Model):
    """Deals that have yet to be counted. Deleting the row is what counts them, so it is once."""

    playtest = models.ForeignKey(Playtest, models.CASCADE, related_name="batches")
    start = models.PositiveIntegerField()
    stop = models.PositiveIntegerField()
    # A worker that claims it puts this off. If the worker dies, the time comes round again.
    free_at = models.DateTimeField(default=timezone.now)
    claims = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"deals {self.start} to {self.stop - 1} of playtest {self.playtest_id}"

    @property
    def deals(self) -> range:
        return range(self.start, self.stop)


class Usage(models.Model):
    """What the lab has done for a user. It outlasts their playtests, so deleting frees no quota."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="lab_usage"
    )
    day = models.DateField(default=timezone.localdate)
    games = models.PositiveIntegerField(default=0)
    # When a batch of theirs was last begun. Whoever has waited longest goes next.
    served_at = models.DateTimeField(null=True, db_index=True)

    def __str__(self) -> str:
        return f"{self.games} games on {self.day}"

    @property
    def games_today(self) -> int:
        return self.games if self.day == timezone.localdate() else 0
