from typing import Self

from django.conf import settings
from django.db import models

from matches.models import Match
from talk import limits


class Line(models.Model):
    """One thing said in a match's chat."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    text = models.CharField(max_length=limits.LINE_LENGTH)
    sent_at = models.DateTimeField()

    class Meta:
        ordering = ("id",)
        verbose_name = "chat line"

    def __str__(self) -> str:
        return self.text


class Place(models.Model):
    """What one player keeps at one match. Nobody else is ever shown it."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    muted = models.BooleanField(default=False)
    last_read = models.PositiveBigIntegerField(default=0, help_text="The id of a chat line.")
    last_seen = models.PositiveIntegerField(default=0, help_text="A version of the match.")
    notes = models.TextField(blank=True)
    notes_revision = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("match", "user"), name="one_place_per_player"),
        )

    def __str__(self) -> str:
        return f"user {self.user_id} at match {self.match_id}"

    @classmethod
    def of(cls, match: Match, user_id: int) -> Self:
        """Blank and unsaved if there is none, so that reading writes nothing."""
        found = cls.objects.filter(match=match, user=user_id).first()
        return found or cls(match=match, user_id=user_id)

    @classmethod
    def locked(cls, match: Match, user_id: int) -> Self:
        """For changing, inside a transaction."""
        return cls.objects.select_for_update().get_or_create(match=match, user_id=user_id)[0]
