"""The one-time link that makes the site's first admin. There is no default password."""

import secrets
from hashlib import sha256
from http import HTTPStatus

from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts.models import AdminInvitation, User
from web.errors import Refusal


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def _has_admin() -> bool:
    return User.objects.filter(is_superuser=True, is_active=True).exists()


@transaction.atomic
def invite_first_admin() -> str | None:
    """The path of a new link, which replaces any earlier one. None if there is an admin."""
    AdminInvitation.objects.all().delete()
    if _has_admin():
        return None
    token = secrets.token_urlsafe(24)
    AdminInvitation.objects.create(digest=_digest(token))
    return reverse("first-admin", args=[token])


class FirstAdminForm(UserCreationForm[User]):
    class Meta:
        model = User
        fields = ("username",)

    def clean_username(self) -> str:
        """A guest may keep their own name."""
        name: str = self.cleaned_data["username"]
        own = name.lower() == self.instance.username.lower()
        return name if own else super().clean_username()


def _spent() -> Refusal:
    detail = (
        "This link has been used or replaced. "
        "While the site has no admin, it prints a new one each time it starts."
    )
    return Refusal("link_spent", detail, HTTPStatus.NOT_FOUND)


@never_cache
@sensitive_post_parameters()
def create_first_admin(request: HttpRequest, token: str) -> HttpResponse:
    invitation = AdminInvitation.objects.filter(digest=_digest(token))
    if _has_admin() or not invitation.exists():
        raise _spent()
    # A guest becomes the admin, and so keeps their decks and matches.
    guest = User.objects.filter(pk=request.user.pk or 0, is_guest=True).first()
    form = FirstAdminForm(request.POST if request.method == "POST" else None, instance=guest)
    if not form.is_valid():
        return render(request, "accounts/first_admin.html", {"form": form})
    admin = form.save(commit=False)
    admin.is_guest, admin.is_staff, admin.is_superuser = False, True, True
    with transaction.atomic():
        if not invitation.delete()[0]:
            raise _spent()
        admin.save()
        # A token that was handed out for a guest must not become a key to the admin.
        admin.api_tokens.all().delete()
    login(request, admin)
    return redirect("admin:index")
