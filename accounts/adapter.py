"""Fits django-allauth to a site where most visitors are already signed in, as guests."""

# allauth ships no types.
# mypy: allow-subclassing-any

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse

from accounts.addresses import verified_address
from accounts.guests import guest_in
from accounts.models import NAME_TAKEN, User
from accounts.ownership import adopt_guest
from accounts.time_zones import known_zones
from web.throttling import request_address

WRONG_PASSWORD = "That name or password is not right."
TOO_MANY_ATTEMPTS = (
    "Too many wrong passwords: the limit is 5 in five minutes for one name, "
    "and 10 a minute from one network address. Try again in five minutes."
)


def _mail_link(path: str) -> str:
    """Never from the Host header, which whoever asks for the mail can choose."""
    return (settings.PUBLIC_URL or settings.LOCAL_URL) + path


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "duplicate_email": "That is your address already.",
        "email_password_mismatch": WRONG_PASSWORD,
        "enter_current_password": "That is not your password.",
        "incorrect_password": "That is not your password.",
        "too_many_login_attempts": TOO_MANY_ATTEMPTS,
        "username_blacklisted": "The site uses that name itself. Choose another.",
        "username_password_mismatch": WRONG_PASSWORD,
        "username_taken": NAME_TAKEN,
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        """A guest may keep their own name."""
        super().clean_username(username, shallow=True)
        guest = guest_in(self.request)
        if not shallow and User.objects.named(username).first() not in (None, guest):
            raise self.validation_error("username_taken")
        return username

    def new_user(self, request: HttpRequest) -> User:
        """A guest becomes the account, and so keeps everything."""
        guest = guest_in(request)
        still_guests = User.objects.select_for_update().filter(is_guest=True)
        return (guest and still_guests.filter(pk=guest.pk).first()) or User()

    def save_user(self, request: HttpRequest, user: Any, form: Any, commit: bool = True) -> Any:
        user.is_guest = False
        if form.cleaned_data["time_zone"] in known_zones():
            user.time_zone = form.cleaned_data["time_zone"]
        return super().save_user(request, user, form, commit)

    def login(self, request: HttpRequest, user: Any) -> None:
        guest = guest_in(request)
        if guest and guest != user:
            adopt_guest(guest, user)
            messages.success(
                request, "What you played and built as a guest is now in your account."
            )
        super().login(request, user)

    def logout(self, request: HttpRequest) -> None:
        """Opening a link from an e-mail signs other users out, which would cost a guest all."""
        if not guest_in(request):
            super().logout(request)

    def get_client_ip(self, request: HttpRequest) -> str:
        return request_address(request)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return _mail_link(reverse("account_confirm_email", args=[emailconfirmation.key]))

    def get_reset_password_from_key_url(self, key: str) -> str:
        path = reverse("account_reset_password_from_key", args=key.split("-", 1))
        return _mail_link(path)

    def send_password_reset_mail(self, user: Any, email: str, context: dict[str, Any]) -> None:
        """Once an address is confirmed, an unconfirmed one, perhaps mistyped, opens nothing."""
        if verified_address(user.pk) in (None, email.lower()):
            super().send_password_reset_mail(user, email, context)

    def send_notification_mail(
        self,
        template_prefix: str,
        user: Any,
        context: dict[str, Any] | None = None,
        email: str | None = None,
    ) -> None:
        if address := email or verified_address(user.pk):
            facts = {**(context or {}), "user": user}
            super().send_notification_mail(template_prefix, user, facts, address)
