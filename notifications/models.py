"""What is owed to players. Every due time is indexed, so a sweep reads only what is due."""

from django.conf import settings
from django.db import models

from matches.models import Match


class Kind(models.TextChoices):
    YOUR_MOVE = "your_move"
    REMINDER = "reminder"
    CHALLENGE = "challenge"
    REMATCH = "rematch"
    CHALLENGE_ACCEPTED = "challenge_accepted"
    CHALLENGE_DECLINED = "challenge_declined"
    CHALLENGE_EXPIRED = "challenge_expired"
    DRAW_OFFER = "draw_offer"
    RESULT = "result"


def _index_where_set(column: str, name: str) -> models.Index:
    return models.Index(
        fields=[column], name=name, condition=models.Q((f"{column}__isnull", False))
    )


class Letter(models.Model):
    """A message for one recipient, from when it is owed until a mail server has taken it."""

    sender = models.TextField()
    recipient = models.TextField()
    message_id = models.TextField()
    # A user's notices are put into words only as they are sent, so that they are never stale.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    content = models.BinaryField(default=b"", help_text="The whole of any other message.")
    created_at = models.DateTimeField()
    due = models.DateTimeField("next attempt", null=True, blank=True)
    attempts = models.PositiveIntegerField(default=0)
    deferrals = models.PositiveIntegerField(default=0, help_text="Answers of “try later”.")
    error = models.TextField(blank=True)
    refused_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = "unsent e-mail"
        indexes = (
            _index_where_set("due", "letters_by_due"),
            _index_where_set("refused_at", "letters_by_refused_at"),
        )

    def __str__(self) -> str:
        return f"e-mail {self.pk}"


class NoticeQuerySet(models.QuerySet["Notice"]):
    def unread(self) -> "NoticeQuerySet":
        return self.filter(read_at=None)

    def for_showing(self) -> "NoticeQuerySet":
        """Latest first, with all that their wording needs."""
        matches = models.Prefetch("match", Match.objects.for_listing())
        return self.select_related("actor").prefetch_related(matches).order_by("-created_at", "-id")


class Notice(models.Model):
    """It holds no text, so it follows a changed name or deadline and forgets a deleted account."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices")
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    kind = models.CharField(max_length=20, choices=Kind)
    actor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    created_at = models.DateTimeField(db_index=True)
    read_at = models.DateTimeField(null=True, blank=True)
    mail_due = models.DateTimeField(null=True, blank=True)
    letter = models.ForeignKey(
        Letter, models.SET_NULL, null=True, blank=True, related_name="notices"
    )

    objects = NoticeQuerySet.as_manager()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("match", "user", "kind"), name="one_notice_of_a_kind"),
        )
        indexes = (_index_where_set("mail_due", "notices_by_mail_due"),)

    def __str__(self) -> str:
        return f"{self.kind} in match {self.match_id}"


class Reminder(models.Model):
    """It exists from the start of a correspondence clock until its reminder is given."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    due = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"reminder in match {self.match_id}"


class MailSettings(models.Model):
    """Which notices a user wants by e-mail. Without a row, they want all of them."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    moves = models.BooleanField("My move in a correspondence match", default=True)
    reminders = models.BooleanField("My time running out", default=True)
    challenges = models.BooleanField("Challenges, rematches and their answers", default=True)
    draw_offers = models.BooleanField("Offers of a draw", default=True)
    results = models.BooleanField("Results", default=True)

    def __str__(self) -> str:
        return f"mail settings of user {self.user_id}"
