from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from matches.models import Match, Status
from matches.presenting import stored_view
from matches.table import Table
from replays.frames import viewer_of
from rules.registry import GAMES


@require_safe
@never_cache
def replay(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match.objects.visible_to(request.user).only("status"), id=match_id)
    if match.status != Status.FINISHED:
        return redirect("club:match", match_id)
    table, user_id = Table.load(match_id), request.user.pk
    viewer = viewer_of(table, user_id, spectator=request.GET.get("spectator") == "true")
    game = table.match.game
    context = {
        "match": table.match,
        "names": table.names,
        "game": {"key": game, "title": GAMES[game].title},
        "scripts": f"js/games/{game}",
        "stylesheet": f"css/games/{game}.css",
        "view": stored_view(table, viewer),
        "seated": not table.match.sandbox and table.seat_of(user_id) is not None,
    }
    return render(request, "replays/replay.html", context)
