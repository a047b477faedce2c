from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    is_guest = models.BooleanField(default=False, help_text="Made on a first visit; no password.")
    time_zone = models.CharField(max_length=64, default="UTC", help_text="For times in e-mail.")
    standing_orders = models.JSONField(default=dict, blank=True, help_text="Defaults, by game.")


class AdminInvitation(models.Model):
    """The link that makes the first admin. Using it deletes the row."""

    digest = models.CharField(max_length=64, unique=True, editable=False)

    def __str__(self) -> str:
        return "The link to create the admin"


class ApiToken(models.Model):
    """One of a user's keys to the API. Deleting the row revokes it."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="api_tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Token {self.pk} of {self.user}"
