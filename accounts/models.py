from typing import ClassVar

from django.contrib.auth import models as auth
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

from accounts import limits, names

NAME_TAKEN = "That name is taken."


class UserManager(auth.UserManager["User"]):
    def named(self, username: str) -> models.QuerySet["User"]:
        """Ignores case, and unlike `iexact` uses the index."""
        return self.alias(folded=Lower("username")).filter(folded=username.lower())


class User(auth.AbstractUser):
    username = models.CharField(
        max_length=150,
        unique=True,
        validators=names.VALIDATORS,
        help_text=names.RULE,
        error_messages={"unique": NAME_TAKEN},
    )
    is_guest = models.BooleanField(default=False, help_text="Made on a first visit; no password.")
    time_zone = models.CharField(max_length=64, default="UTC", help_text="For times in e-mail.")
    standing_orders = models.JSONField(default=dict, blank=True, help_text="Defaults, by game.")
    last_seen_at = models.DateTimeField(
        default=timezone.now, editable=False, help_text="Kept for guests only, to within a day."
    )

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        constraints = (
            models.UniqueConstraint(
                Lower("username"), name="one_user_per_name", violation_error_message=NAME_TAKEN
            ),
        )


class AdminInvitation(models.Model):
    """The link that makes the first admin. Using it deletes the row."""

    digest = models.CharField(max_length=64, unique=True, editable=False)

    def __str__(self) -> str:
        return "The link to create the admin"


class ApiToken(models.Model):
    """One of a user's keys to the API. Deleting the row revokes it."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=limits.MAX_TOKEN_NAME_LENGTH)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        ordering = ("-id",)

    def __str__(self) -> str:
        return self.name


class Block(models.Model):
    blocker = models.ForeignKey(User, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("-id",)
        constraints = (
            models.UniqueConstraint(fields=("blocker", "blocked"), name="one_block_per_pair"),
        )

    def __str__(self) -> str:
        return f"{self.blocker} blocks {self.blocked}"
