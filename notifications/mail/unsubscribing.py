"""The signed link that stops a user's notices by e-mail, and can do nothing else."""

from django.core import signing
from django.urls import reverse

from accounts.models import User

SALT = "notifications.unsubscribe"


def path_for(user_id: int) -> str:
    token = signing.Signer(salt=SALT).sign(str(user_id))
    return reverse("notifications:unsubscribe", args=[token])


def user_for(token: str) -> User | None:
    try:
        return User.objects.filter(id=signing.Signer(salt=SALT).unsign(token)).first()
    except signing.BadSignature:
        return None
