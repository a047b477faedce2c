from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import User
from matches import vacations
from matches.models import Status
from matches.wording import duration_phrase
from web.errors import Refusal
from web.throttling import check_rate


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def vacation(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if request.method == "POST":
        _change_vacation(request, user)
        return redirect("vacation")
    standing = vacations.standing(user)
    timed = vacations.affected_matches(user).filter(status=Status.PLAYING)
    context = {
        "vacation": standing,
        "left": duration_phrase(standing.left),
        "match_count": timed.exclude(seconds_per_move=None).count(),
    }
    return render(request, "matches/vacation.html", context)


def _change_vacation(request: HttpRequest, user: User) -> None:
    try:
        check_rate("vacation", user.pk)
        match request.POST.get("action"):
            case "start":
                vacations.start(user)
            case "end":
                vacations.end(user)
                messages.success(request, "Welcome back. Your clocks are running again.")
            case _:
                raise Refusal("malformed", "Choose whether to start or end a vacation.")
    except Refusal as refusal:
        messages.error(request, refusal.detail)
