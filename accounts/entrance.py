"""The pages for signing up and signing in, where they differ from allauth's."""

# allauth ships no types.
# mypy: allow-subclassing-any

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from allauth.account import views as allauth
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import NON_FIELD_ERRORS, PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from accounts.guests import guest_in

View = Callable[..., HttpResponse]


def has_account(request: HttpRequest) -> bool:
    return request.user.is_authenticated and not guest_in(request)


def account_required(view: View) -> View:
    """Like `login_required`, which lets guests through."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if has_account(request):
            return view(request, *args, **kwargs)
        return redirect_to_login(request.get_full_path())

    return guarded


class ForVisitorsAndGuests:
    get_success_url: Callable[[], str | None]

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if has_account(request):
            return redirect(self.get_success_url() or "account")
        return super().dispatch(request, *args, **kwargs)  # type: ignore[misc]


class SignUpView(ForVisitorsAndGuests, allauth.SignupView):
    def form_valid(self, form: Any) -> Any:
        try:
            return super().form_valid(form)
        except ValidationError as error:
            form.add_error("username", error)
            return self.form_invalid(form)


class SignInView(ForVisitorsAndGuests, allauth.LoginView):
    def form_invalid(self, form: Any) -> Any:
        response = super().form_invalid(form)
        if form.has_error(NON_FIELD_ERRORS, "too_many_login_attempts"):
            response.status_code = HTTPStatus.TOO_MANY_REQUESTS
        return response


def admin_sign_in(request: HttpRequest, extra_context: object = None) -> HttpResponse:
    """Stands in for the admin's own form, which has no limit on attempts."""
    if has_account(request) and not request.user.is_staff:
        raise PermissionDenied
    return redirect_to_login(request.GET.get("next") or reverse("admin:index"))
