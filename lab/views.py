"""A deck's lab, and each playtest's page."""

from http import HTTPStatus
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HTMX_STOP_POLLING

from accounts.guests import ensure_user
from decks.finding import visible_deck
from decks.history import compare
from decks.models import Deck, Format
from decks.summaries import summary_of as deck_summary
from lab import charts, limits, opponents, reports
from lab.finding import own_playtest, visible_playtest
from lab.forms import PlaytestForm
from lab.models import Playtest, Status
from lab.quotas import quota_of
from lab.starting import cancel_playtest, start_playtest
from web.errors import Refusal
from web.throttling import check_rate

PAGE_SIZE = 20
GAME_COUNTS = (50, limits.DEFAULT_GAMES, 500, limits.MAX_GAMES)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def deck_lab(request: HttpRequest, id: str) -> HttpResponse:
    deck = visible_deck(request.user, id)
    if request.method != "POST":
        usual = opponents.usual_opponents(deck, deck.version.format)
        chosen = PlaytestForm(initial={"games": limits.DEFAULT_GAMES, "opponents": usual})
        return _lab_page(request, deck, chosen)
    form, status = PlaytestForm(request.POST), int(HTTPStatus.BAD_REQUEST)
    if form.is_valid():
        try:
            user = ensure_user(request)
            check_rate("lab", user.pk)
            return redirect(start_playtest(user, id, **form.asked()))
        except Refusal as refusal:
            form.add_error(None, refusal.detail)
            status = refusal.status
    return _lab_page(request, deck, form, status)


def _lab_page(
    request: HttpRequest, deck: Deck, form: PlaytestForm, status: int = HTTPStatus.OK
) -> HttpResponse:
    user = request.user
    playtests = Playtest.objects.visible_to(user).filter(deck=deck)
    page = Paginator(playtests, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "deck": deck_summary(deck, user),
        "form": form,
        "older": deck.versions.exclude(pk=deck.version.pk)
        .order_by("-number")
        .only("number", "deck"),
        "shelves": {
            "Ready-made decks": opponents.ready_made(deck.game),
            "Your decks and favourites": opponents.personal(deck.game, user),
        },
        "game_counts": GAME_COUNTS,
        "max_opponents": limits.MAX_OPPONENTS,
        "max_on_site": limits.RUNNING_ON_SITE,
        "quota": quota_of(user),
        "playtests": [reports.summary_of(playtest, user) for playtest in page],
        "page": page,
        "previous": page.has_previous() and f"?page={page.number - 1}",
        "next": page.has_next() and f"?page={page.number + 1}",
    }
    return render(request, "lab/deck.html", context, status=status)


def _results(request: HttpRequest, playtest: Playtest) -> dict[str, Any]:
    report = reports.report_of(playtest, request.user)
    return {"deck": playtest.deck, "report": report, "charts": charts.draw(report)}


@require_safe
@never_cache
def playtest_page(request: HttpRequest, id: str) -> HttpResponse:
    playtest = visible_playtest(request.user, id)
    context = _results(request, playtest)
    if playtest.baseline:
        context["changes"] = compare(
            playtest.deck, playtest.version.number, playtest.baseline.number
        )
        context["formats"] = dict(Format.objects.values_list("key", "name"))
    return render(request, "lab/playtest.html", context)


@require_safe
@never_cache
def results(request: HttpRequest, id: str) -> HttpResponse:
    playtest = visible_playtest(request.user, id)
    status = HTTPStatus.OK if playtest.status == Status.RUNNING else HTMX_STOP_POLLING
    return render(request, "lab/_results.html", _results(request, playtest), status=status)


@require_POST
def cancel(request: HttpRequest, id: str) -> HttpResponse:
    return redirect(cancel_playtest(request.user, id))


@require_POST
def delete(request: HttpRequest, id: str) -> HttpResponse:
    playtest = own_playtest(request.user, id)
    playtest.delete()
    return redirect("lab:deck", playtest.deck_id)
