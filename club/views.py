"""The site's pages. They hold no game's name: each game brings its own partials."""

from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.guests import ensure_user
from cards.pools import current_pool, faces
from club.deck_choices import decks_on_offer
from club.forms import LINKED_CHOICES, USUAL_OPPONENT, NewMatchForm
from club.games import game_or_404, shown
from club.waiting_room import waiting_room
from decks.finding import visible_deck
from matches.models import Match, Status
from rules.core.game import Game
from rules.registry import GAMES
from web.errors import Refusal
from web.throttling import check_rate


@require_http_methods(["GET", "HEAD", "POST"])
def new_game(request: HttpRequest, key: str) -> HttpResponse:
    return _new_match(request, game_or_404(key), request.POST if request.method == "POST" else None)


@require_POST
def play_deck(request: HttpRequest, id: str) -> HttpResponse:
    """Starts a match against a bot, in one click."""
    deck = visible_deck(request.user, id)
    asked = QueryDict(mutable=True)
    asked.update({"deck": deck.id, "opponent": USUAL_OPPONENT})
    return _new_match(request, GAMES[deck.game], asked)


def _new_match(
    request: HttpRequest, game: type[Game[Any]], asked: QueryDict | None
) -> HttpResponse:
    decks = decks_on_offer(game, request, asked or request.GET)
    form = NewMatchForm(game, decks, asked, link=request.GET)
    status: int = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    if form.is_valid():
        try:
            user = ensure_user(request)
            check_rate("matches", user.pk)
            return redirect("club:match", form.start_match(user).id)
        except Refusal as refusal:
            form.add_error(None, refusal.detail)
            status = refusal.status
    linked = {request.GET.get("deck"), request.GET.get("their_deck")} - {None, ""}
    chosen = asked or request.GET
    context = {
        "game": shown(game),
        "games": [shown(each) for each in GAMES.values()],
        "choices": urlencode({name: chosen[name] for name in LINKED_CHOICES if name in chosen}),
        "decks": decks,
        "form": form,
        "link_failed": bool(linked - {deck.id for deck in decks}),
    }
    return render(request, "club/new_game.html", context, status=status)


@require_safe
@never_cache
@ensure_csrf_cookie
def match_page(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match.objects.visible_to(request.user).for_listing(), id=match_id)
    context = {
        "match": match,
        "game": shown(GAMES[match.game]),
        "scripts": f"js/games/{match.game}",
        "stylesheet": f"css/games/{match.game}.css",
    }
    if match.status == Status.WAITING:
        context |= waiting_room(request, match)
    return render(request, "club/match.html", context)


@require_safe
def rules_index(request: HttpRequest) -> HttpResponse:
    games = [shown(game) for game in GAMES.values()]
    if len(games) == 1:
        return redirect("club:rules", games[0]["key"])
    return render(request, "club/rules_index.html", {"games": games})


@require_safe
def rules_page(request: HttpRequest, key: str) -> HttpResponse:
    game = game_or_404(key)
    # Admins can edit cards, so a page that lists any takes them from the catalogue.
    cards = list(faces(current_pool(game.key).id).values())
    return render(request, f"rules/{game.key}.html", {"game": shown(game), "cards": cards})
