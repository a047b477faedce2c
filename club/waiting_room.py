"""What a match's page says while its table waits for players."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from django.http import HttpRequest

from club.deck_choices import decks_on_offer, first_choice
from decks.models import Format
from matches import schedule, wording
from matches.creating import host_absence_allowed
from matches.models import Match
from matches.table import seat_of
from rules.core.bots import LEVELS
from rules.registry import GAMES
from standings.ratings import ratings_for
from web.links import shareable_url


def waiting_room(request: HttpRequest, match: Match) -> dict[str, Any]:
    seats, user_id = match.seats.all(), request.user.pk
    seated = seat_of(seats, user_id) is not None
    free = [seat for seat in seats if seat.open]
    awaited = [seat.reserved_for.username for seat in free if seat.reserved_for]
    kept = [seat for seat in free if user_id and seat.reserved_for_id == user_id]
    for_user = kept or [seat for seat in free if not seat.reserved_for_id]
    decks = [] if seated else decks_on_offer(GAMES[match.game], request, request.GET, match.format)
    suggested = [seat.deck.deck_id for seat in for_user if seat.deck]
    format_name = Format.objects.filter(key=match.format).values_list("name", flat=True).first()
    invite_url = shareable_url(request, request.path)
    return {
        "heading": _seated_heading(match, awaited) if seated else _invitation(match, bool(kept)),
        "terms": wording.terms(match, format_name or ""),
        "hosting": user_id is not None and match.creator_id == user_id,
        "needs_host": host_absence_allowed(match) is not None,
        "expires_at": schedule.expiry(match),
        "levels": LEVELS,
        "awaited": awaited,
        "invited": bool(kept),
        # A full table's seat may come free while the page is open.
        "seat_free": bool(for_user) or not free,
        "invite_url": invite_url,
        "link_is_local": urlsplit(invite_url).hostname in ("127.0.0.1", "localhost", "::1"),
        "decks": decks,
        "suggested_deck": first_choice(decks, request.GET.get("deck"), *suggested),
    }


def _seated_heading(match: Match, awaited: Sequence[str]) -> str:
    big = len(match.seats.all()) > 2
    if awaited:
        return "Another game" if big and not match.challenged_id else f"Waiting for {awaited[0]}"
    if match.listed:
        return "Waiting for players" if big else "Waiting for an opponent"
    return "Invite your friends" if big else "Invite a friend"


def _invitation(match: Match, personal: bool) -> str:
    host = match.creator
    if host is None or not (personal or match.listed or match.rated):
        return "You are invited to play"
    rating = "" if host.is_guest else f" ({ratings_for([host.pk]).of(host.pk, match.game)})"
    if not personal:
        return f"Play {host.username}{rating}"
    offer = "challenges you" if match.challenged_id else "offers a rematch"
    return f"{host.username}{rating} {offer}"
