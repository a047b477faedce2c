from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts.guests import ensure_user
from tutorial import first_duel
from web.errors import Refusal
from web.throttling import check_rate


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    """A POST goes back to the visitor's first duel, or begins one."""
    if request.method != "POST":
        return render(request, "tutorial/start.html")
    try:
        user = ensure_user(request)
        check_rate("matches", user.pk)
        table = first_duel.unfinished(user) or first_duel.start(user)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return render(request, "tutorial/start.html", status=refusal.status)
    return redirect("club:match", table.match.id)
