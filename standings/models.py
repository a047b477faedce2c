"""What finished matches leave behind. A player is reached through their seat, never by name."""

from django.conf import settings
from django.db import models

from decks.models import DeckVersion
from matches.models import Match, Seat
from standings import limits


class Verdict(models.TextChoices):
    WIN = "win", "Won"
    LOSS = "loss", "Lost"
    DRAW = "draw", "Drawn"
    VOID = "void", "No result"


class Pairing(models.TextChoices):
    AGAINST_PEOPLE = "against_people", "Against people"
    AGAINST_BOTS = "against_bots", "Against bots"
    PLAYED_BY_BOTS = "played_by_bots", "Played by a bot"


class Outcome(models.Model):
    """How a match that started ended for one seat."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="outcome")
    verdict = models.CharField(max_length=4, choices=Verdict)
    pairing = models.CharField(max_length=14, choices=Pairing)
    # Copied, so that records and histories are counted and sorted without reading any match.
    game = models.SlugField(max_length=20, db_index=False)
    rated = models.BooleanField()
    finished_at = models.DateTimeField()
    deck = models.ForeignKey(
        DeckVersion, models.CASCADE, null=True, related_name="+", db_index=False
    )

    class Meta:
        indexes = (models.Index(fields=("deck", "pairing", "verdict"), name="outcomes_by_deck"),)

    def __str__(self) -> str:
        return f"{self.verdict} for seat {self.seat_id}"


class OwedRating(models.Model):
    """A rated match that is over and not yet applied. Whoever deletes the row applies it."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    due = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"rating of match {self.match_id}"


class Rating(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings", db_index=False
    )
    game = models.SlugField(max_length=20, db_index=False)
    mu = models.FloatField(help_text="The rating, before rounding.")
    sigma = models.FloatField(help_text="Its standard deviation.")
    played = models.PositiveIntegerField(default=0)
    last_played_at = models.DateTimeField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("user", "game"), name="one_rating_per_game"),
        )
        indexes = (models.Index(fields=("game", "-mu"), name="ratings_by_rank"),)

    def __str__(self) -> str:
        return f"{self.game} rating of user {self.user_id}"

    @property
    def provisional(self) -> bool:
        return self.played < limits.SETTLED_AFTER


class RatingChange(models.Model):
    """Its key stops a match counting twice, and `number` stops two starting from one rating."""

    outcome = models.OneToOneField(Outcome, models.CASCADE, primary_key=True, related_name="change")
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="changes", db_index=False)
    number = models.PositiveIntegerField(help_text="1 for the rating's first match.")
    before = models.IntegerField()
    after = models.IntegerField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("rating", "number"), name="one_change_per_number"),
        )

    def __str__(self) -> str:
        return f"{self.before} to {self.after}"

    @property
    def points(self) -> int:
        return self.after - self.before

    @property
    def was_provisional(self) -> bool:
        return self.number <= limits.SETTLED_AFTER
