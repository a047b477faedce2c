"""The forms of the account pages. The API fills in the same ones."""

# allauth ships no types.
# mypy: allow-subclassing-any

from typing import Any, ClassVar

from allauth.account import forms as allauth
from allauth.account.adapter import get_adapter
from django import forms
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from accounts import limits, names
from accounts.models import NAME_TAKEN, User
from accounts.time_zones import known_zones

PASSWORD_RULE = "At least 8 characters, not all digits. Avoid common passwords and your name."
NEW_PASSWORD = {"password1": ("New password", PASSWORD_RULE), "password2": ("Once more", "")}
AS_TYPED = {"autocapitalize": "none", "spellcheck": "false"}


class Worded(forms.Form):
    """Puts the site's own label and help on each field, in place of allauth's."""

    wording: ClassVar[dict[str, tuple[str, str]]] = {}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, (label, help_text) in self.wording.items():
            field = self.fields[name]
            field.label, field.help_text = label, help_text
            field.widget.attrs.pop("placeholder", None)


def _password_field() -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "current-password"})
    return forms.CharField(label="Your password", strip=False, widget=widget)


def _check_password(user: User, password: str) -> str:
    """A wrong one counts as a failed sign-in."""
    if not get_adapter().reauthenticate(user, password):
        raise get_adapter().validation_error("incorrect_password")
    return password


class SignUpForm(Worded, allauth.SignupForm):
    wording: ClassVar = {
        "username": ("Name", names.RULE),
        "email": ("E-mail (optional)", "To hear when it is your move, and to reset a password."),
        "password1": ("Password", PASSWORD_RULE),
        "password2": ("Password once more", ""),
    }
    time_zone = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].widget.attrs |= {"maxlength": limits.MAX_NAME_LENGTH, **AS_TYPED}

    def save(self, request: HttpRequest) -> Any:
        try:
            with transaction.atomic():
                return super().save(request)
        except IntegrityError:
            # Somebody took the name after it was checked.
            raise forms.ValidationError(NAME_TAKEN, "username_taken") from None


class SignInForm(Worded, allauth.LoginForm):
    wording: ClassVar = {"login": ("Name or e-mail", ""), "password": ("Password", "")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].widget.attrs |= {"autocomplete": "username", **AS_TYPED}


class AddressForm(Worded, allauth.AddEmailForm):
    """It asks for the password, since whoever sets the address can reset that."""

    wording: ClassVar = {"email": ("New address", "")}
    password = _password_field()
    user: Any

    def clean_password(self) -> str:
        return _check_password(self.user, self.cleaned_data["password"])


class ChangePasswordForm(Worded, allauth.ChangePasswordForm):
    wording: ClassVar = {"oldpassword": ("Current password", ""), **NEW_PASSWORD}


class ResetPasswordForm(Worded, allauth.ResetPasswordForm):
    wording: ClassVar = {"email": ("E-mail", "")}


class NewPasswordForm(Worded, allauth.ResetPasswordKeyForm):
    wording: ClassVar = NEW_PASSWORD

    def save(self) -> None:
        """Whoever knew the old password may have made tokens."""
        super().save()
        self.user.api_tokens.all().delete()


class TimeZoneForm(forms.Form):
    time_zone = forms.ChoiceField(
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in known_zones()],
        help_text="For times in e-mail. Pages follow your browser.",
    )


class TokenForm(forms.Form):
    name = forms.CharField(label="What is it for?", max_length=limits.MAX_TOKEN_NAME_LENGTH)


class DeletionForm(forms.Form):
    username = forms.CharField(
        label="Type your name to confirm",
        widget=forms.TextInput({"autocomplete": "off", **AS_TYPED}),
    )
    password = _password_field()

    def __init__(self, data: Any, user: User) -> None:
        super().__init__(data)
        self.user = user
        if not user.has_usable_password():
            del self.fields["password"]

    def clean_username(self) -> str:
        if self.cleaned_data["username"].lower() != self.user.username.lower():
            raise forms.ValidationError(f"Type {self.user.username} to confirm.", "not_confirmed")
        return self.user.username

    def clean_password(self) -> str:
        return _check_password(self.user, self.cleaned_data["password"])
