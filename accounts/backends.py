# allauth ships no types.
# mypy: allow-subclassing-any

from allauth.account.auth_backends import AuthenticationBackend

from accounts.activity import note_visit
from accounts.models import User


class Backend(AuthenticationBackend):
    """Pages, the API and sockets all turn a cookie into a user here."""

    def get_user(self, user_id: int) -> User | None:
        user: User | None = super().get_user(user_id)
        return user if user and note_visit(user) else None
