from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.blocks import has_blocked
from accounts.models import User
from decks.models import Deck
from decks.models.decks import ORDERS
from decks.summaries import summarise
from rules.core.cards import Json
from rules.registry import GAMES
from standings import history, limits, players
from standings.chart import Chart
from standings.forms import HistoryFilters
from standings.ratings import ratings_for


def _board(game: str, size: int, page_number: str | None = None) -> Json:
    page = Paginator(players.leaders(game), size).get_page(page_number)
    leaders = players.describe_leaders(page)
    return {"game": game, "title": GAMES[game].title, "page": page, "leaders": leaders}


def _search(text: str) -> Json:
    found = list(players.find_players(text)[: limits.PLAYERS_FOUND + 1]) if text else []
    book = ratings_for(user.pk for user in found)
    return {
        "q": text,
        "more": len(found) > limits.PLAYERS_FOUND,
        "found": [
            (user.username, [(game.title, book.of(user.pk, key)) for key, game in GAMES.items()])
            for user in found[: limits.PLAYERS_FOUND]
        ],
    }


@require_safe
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    context = _search(request.GET.get("q", "").strip()[: limits.MAX_SEARCH_LENGTH])
    context |= {"limits": limits, "boards": [_board(game, limits.LEADERS_SHOWN) for game in GAMES]}
    return render(request, "standings/overview.html", context)


@require_safe
@never_cache
def game_leaderboard(request: HttpRequest, game: str) -> HttpResponse:
    board = _board(game, limits.LEADERS_A_PAGE, request.GET.get("page"))
    return render(request, "standings/leaderboard.html", {"board": board, "limits": limits})


def _history(request: HttpRequest, player: User) -> Json:
    filters = HistoryFilters(request.GET, label_suffix="")
    # A filter that is not valid is left out, and the form says why.
    filters.full_clean()
    outcomes = history.finished(player, **filters.cleaned_data)
    page = Paginator(outcomes, limits.PAGE_SIZE).get_page(request.GET.get("page"))
    return {
        "filters": filters,
        "page": page,
        "matches": history.describe_finished(page, request.user),
    }


@require_safe
@never_cache
def profile(request: HttpRequest, username: str) -> HttpResponse:
    player = players.player_named(username)
    charts = {game: Chart(points) for game, points in players.recent_ratings(player).items()}
    running = Paginator(history.running(player), limits.RUNNING_SHOWN)
    playing = running.get_page(request.GET.get("playing"))
    public = Deck.objects.filter(owner=player, visibility=Deck.Visibility.PUBLIC)
    decks = public.listed_for(request.user).order_by(*ORDERS["updated"])[: limits.DECKS_SHOWN]
    context = {
        "player": player,
        "is_you": player == request.user,
        # Never the other way round: nobody is told who has blocked them.
        "blocked": isinstance(request.user, User) and has_blocked(request.user.pk, player.pk),
        "standings": [(each, charts.get(each.game)) for each in players.standings_of(player)],
        "playing_page": playing,
        "playing": history.describe_running(playing, player),
        "decks": summarise(decks, request.user),
        **_history(request, player),
    }
    return render(request, "standings/profile.html", context)
