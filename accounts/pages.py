"""The account's own pages. Guests have them too."""

from typing import cast

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts import blocks, limits
from accounts.forms import DeletionForm, TimeZoneForm, TokenForm
from accounts.models import User
from accounts.ownership import erase_user, export_user
from accounts.tokens import create_token, revoke_token
from web.errors import Refusal
from web.throttling import check_rate


def _user(request: HttpRequest) -> User:
    return cast(User, request.user)


def _posted(request: HttpRequest) -> QueryDict | None:
    if request.method != "POST":
        return None
    check_rate("account", request.user.pk)
    return request.POST


@login_required
def overview(request: HttpRequest) -> HttpResponse:
    user = _user(request)
    form = TimeZoneForm(_posted(request), initial={"time_zone": user.time_zone})
    if form.is_valid():
        User.objects.filter(pk=user.pk).update(time_zone=form.cleaned_data["time_zone"])
        messages.success(request, "Your time zone is saved.")
        return redirect("account")
    addresses = EmailAddress.objects.filter(user=user).order_by("-verified")
    return render(request, "accounts/overview.html", {"form": form, "addresses": addresses})


@login_required
@never_cache
def tokens(request: HttpRequest) -> HttpResponse:
    user, form, secret = _user(request), TokenForm(_posted(request)), None
    if form.is_valid():
        try:
            # Shown in this answer alone: a redirect would have to store it.
            _, secret = create_token(user, form.cleaned_data["name"])
            form = TokenForm()
        except Refusal as refusal:
            form.add_error(None, refusal.detail)
    shown = {"form": form, "secret": secret, "tokens": user.api_tokens.all(), "limits": limits}
    return render(request, "accounts/tokens.html", shown)


@login_required
@require_POST
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    try:
        revoke_token(_user(request), token_id)
        messages.success(request, "The token is revoked.")
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    return redirect("account-tokens")


@login_required
def blocked_players(request: HttpRequest) -> HttpResponse:
    made = _user(request).blocks.select_related("blocked")
    return render(request, "accounts/blocks.html", {"blocks": made})


@login_required
@require_POST
def set_block(request: HttpRequest, blocked: bool) -> HttpResponse:
    user, name = _user(request), request.POST.get("username", "").strip()
    try:
        check_rate("account", user.pk)
        if blocked:
            messages.success(request, f"You have blocked {blocks.block(user, name).blocked}.")
        else:
            messages.success(request, f"You have unblocked {blocks.unblock(user, name)}.")
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    back = request.POST.get("next", "")
    return redirect(
        back if back[:1] == "/" and get_adapter().is_safe_url(back) else "account-blocks"
    )


def data_file(user: User) -> HttpResponse:
    check_rate("exports", user.pk)
    headers = {
        "Content-Disposition": 'attachment; filename="dueling-club-data.json"',
        "Cache-Control": "no-store",
    }
    layout = {"indent": 2, "ensure_ascii": False}
    return JsonResponse(export_user(user), json_dumps_params=layout, headers=headers)


@login_required
def download(request: HttpRequest) -> HttpResponse:
    try:
        return data_file(_user(request))
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return redirect("account-data")


@login_required
@never_cache
@sensitive_post_parameters()
def your_data(request: HttpRequest) -> HttpResponse:
    form = DeletionForm(_posted(request), _user(request))
    if not form.is_valid():
        return render(request, "accounts/data.html", {"form": form})
    erase_user(_user(request))
    logout(request)
    messages.success(request, "Your account has been deleted.")
    return redirect("/")
