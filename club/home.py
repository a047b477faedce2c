"""The home page, which leads with the matches that await the player."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from club.games import shown
from club.in_progress import matches_in_progress
from club.turns import matches_awaiting
from rules.registry import GAMES


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    games = [shown(game) for game in GAMES.values()]
    return render(request, "club/home.html", {"games": games, **_matches(request)})


@require_safe
@never_cache
def your_matches(request: HttpRequest) -> HttpResponse:
    return render(request, "club/_your_matches.html", _matches(request))


def _matches(request: HttpRequest) -> dict[str, object]:
    lines = matches_in_progress(request.user) if isinstance(request.user, User) else []
    return {
        "your_move": [line for line in lines if line.your_move],
        "other_matches": [line for line in lines if not line.your_move],
    }


@require_safe
@never_cache
def next_match(request: HttpRequest) -> HttpResponse:
    """Goes round the waiting matches in order, so that one left for later does not come back."""
    waiting = matches_awaiting(request.user.pk) if request.user.pk else []
    after = request.GET.get("after", "")
    if after in waiting:
        place = waiting.index(after)
        waiting = waiting[place + 1 :] + waiting[:place]
    if not waiting:
        messages.info(request, "No other match is waiting for you.")
        return redirect("club:home")
    return redirect("club:match", waiting[0])
