from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import ensure_user
from lobby import offers
from lobby.offers import Pace
from matches.creating import OPEN, join_match
from rules.registry import GAMES
from web.errors import Refusal
from web.throttling import check_rate

MOST_TABLES_SHOWN = 100
# The clock that the new-match form suggests, in seconds a move.
USUAL_CLOCKS = {Pace.LIVE.value: 2 * 60, Pace.CORRESPONDENCE.value: 3 * 24 * 60 * 60}


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    games = [("", "All games"), *((key, game.title) for key, game in GAMES.items())]
    context = {"games": games, "paces": [("", "Any pace"), *Pace.choices], **_tables(request)}
    return render(request, "lobby/lobby.html", context)


@require_safe
@never_cache
def tables(request: HttpRequest) -> HttpResponse:
    context = _tables(request)
    # So that a reload, or coming back, keeps the filters.
    address = reverse("lobby:lobby", query={k: context[k] for k in ("game", "pace") if context[k]})
    response = render(request, "lobby/_tables.html", context)
    response["HX-Replace-Url"] = address
    return response


def _tables(request: HttpRequest) -> dict[str, Any]:
    user_id, game, pace = request.user.pk, request.GET.get("game", ""), request.GET.get("pace", "")
    game, pace = game if game in GAMES else "", pace if pace in Pace else ""
    found = offers.open_tables(user_id, game, pace)
    found = found.exclude(creator=user_id) if user_id else found
    shown = offers.describe(found[:MOST_TABLES_SHOWN], user_id)
    return {
        "game": game,
        "pace": pace,
        "tables": shown,
        "total": found.count() if len(shown) == MOST_TABLES_SHOWN else len(shown),
        "own": offers.describe(offers.hosted(user_id), user_id) if user_id else [],
        "open_url": _new_match_url(game, pace or Pace.LIVE, find="lobby"),
        "challenge_url": _new_match_url(game, pace or Pace.CORRESPONDENCE, find="name"),
    }


def _new_match_url(game: str, pace: str, **chosen: str) -> str:
    query = {"opponent": OPEN, "clock": str(USUAL_CLOCKS[pace]), **chosen}
    return reverse("club:new", args=[game or next(iter(GAMES))], query=query)


@require_safe
@never_cache
def challenges(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/_challenges.html", incoming_context(request))


def incoming_context(request: HttpRequest) -> dict[str, Any]:
    user_id = request.user.pk
    return {"challenges": offers.describe(offers.incoming(user_id), user_id) if user_id else []}


@require_safe
def challenge(request: HttpRequest) -> HttpResponse:
    game, name = request.GET.get("game", ""), request.GET.get("name", "")[:150]
    game = game if game in GAMES else ""
    return redirect(_new_match_url(game, Pace.CORRESPONDENCE, find="name", name=name))


@require_POST
def join(request: HttpRequest, match_id: str) -> HttpResponse:
    """In one tap, for a game without decks."""
    try:
        user = ensure_user(request)
        check_rate("matches", user.pk)
        join_match(user, match_id, None)
    except Refusal as refusal:
        # A double tap has got its seat.
        if refusal.code != "already_seated":
            messages.error(request, refusal.detail)
            return redirect("lobby:lobby")
    return redirect("club:match", match_id)
