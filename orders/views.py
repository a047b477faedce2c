from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts.models import User
from orders.defaults import GAMES_WITH_ORDERS
from orders.forms import DefaultsForm


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def default_orders(request: HttpRequest) -> HttpResponse:
    user, data = cast(User, request.user), request.POST if request.method == "POST" else None
    forms = [DefaultsForm(user, game, data) for game in GAMES_WITH_ORDERS.values()]
    if all(form.is_valid() for form in forms):
        for form in forms:
            form.save()
        messages.success(request, "Saved. Your next matches begin with these orders.")
        return redirect("orders:defaults")
    return render(request, "orders/defaults.html", {"forms": forms})
