"""A player's matches, as anyone may see them. No table that has not started is ever listed."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Exists, OuterRef, Prefetch, QuerySet

from accounts.models import User
from decks.finding import Viewer, is_owner
from decks.models import Deck, DeckVersion
from matches.models import Match, Seat, Status
from matches.table import Table, seat_of
from rules.core.cards import Json
from standings.models import Outcome, OwedRating, Pairing, RatingChange
from standings.ratings import ratings_for
from standings.recording import may_be_rated

KINDS: dict[str, dict[str, Any]] = {
    "rated": {"rated": True},
    "casual": {"rated": False, "pairing": Pairing.AGAINST_PEOPLE},
    "bots": {"pairing": Pairing.AGAINST_BOTS},
}


def finished(
    player: User, game: str = "", result: str = "", kind: str = "", opponent: str = ""
) -> QuerySet[Outcome]:
    """The latest first."""
    outcomes = Outcome.objects.filter(seat__user=player, **KINDS.get(kind, {}))
    if game:
        outcomes = outcomes.filter(game=game)
    if result:
        outcomes = outcomes.filter(verdict=result)
    if opponent:
        others = User.objects.named(opponent).exclude(pk=player.pk)
        met = Seat.objects.filter(match=OuterRef("seat__match"), user__in=others)
        outcomes = outcomes.filter(Exists(met))
    return outcomes.select_related("seat").order_by("-finished_at", "-seat_id")


def describe_finished(outcomes: Iterable[Outcome], viewer: Viewer) -> list[Json]:
    """Takes two queries."""
    outcomes = list(outcomes)
    seats = Seat.objects.select_related("user", "deck__deck", "outcome__change")
    light = Match.objects.for_listing().prefetch_related(None)
    matches = light.prefetch_related(Prefetch("seats", seats)).in_bulk(
        [outcome.seat.match_id for outcome in outcomes]
    )
    return [_finished(each, matches[each.seat.match_id], viewer) for each in outcomes]


def _finished(outcome: Outcome, match: Match, viewer: Viewer) -> Json:
    assert match.result is not None
    return {
        **_facts(match, outcome.seat.number),
        "rated": outcome.rated,
        "result": outcome.verdict,
        "reason": match.result["reason"],
        "finished_at": outcome.finished_at,
        "seats": [
            _player(seat) | _rated(_change_of(seat)) | {"deck": _deck(seat.deck, viewer)}
            for seat in match.seats.all()
        ],
    }


def running(player: User) -> QuerySet[Match]:
    """The most recently moved in first."""
    seated = Seat.objects.filter(user=player).values("match")
    return Match.objects.filter(id__in=seated, status=Status.PLAYING, sandbox=False).for_listing()


def describe_running(matches: Iterable[Match], player: User) -> list[Json]:
    return [
        {
            **_facts(match, seat_of(match.seats.all(), player.pk)),
            "rated": match.rated,
            "seats": [_player(seat) for seat in match.seats.all()],
        }
        for match in matches
    ]


def match_ratings(table: Table) -> Json:
    """Each seat's rating going into the match if it has counted, and otherwise today's."""
    match = table.match
    # Read first: a rating applied between the two reads then shows as pending, not as absent.
    pending = OwedRating.objects.filter(match=match).exists()
    changes = RatingChange.objects.filter(outcome__seat__match=match).in_bulk()
    book = ratings_for(seat.user_id for seat in table.seats)
    seats = []
    for seat in table.seats:
        shown = _rated(changes.get(seat.pk))
        if seat.pk not in changes and seat.user_id and may_be_rated(seat) and not match.sandbox:
            shown |= book.of(seat.user_id, match.game)._asdict()
        seats.append({"seat": seat.number, **shown})
    return {"pending": pending, "seats": seats}


def _facts(match: Match, seat: int | None) -> Json:
    return {
        "id": match.id,
        "game": match.game,
        "seat": seat,
        "clock": match.seconds_per_move and {"seconds_per_move": match.seconds_per_move},
    }


def _player(seat: Seat) -> Json:
    username = seat.user.username if seat.user and seat.user.is_active else None
    return {"name": seat.name, "username": username, "bot": seat.bot or None}


def _change_of(seat: Seat) -> RatingChange | None:
    return getattr(seat.outcome, "change", None)


def _rated(change: RatingChange | None) -> Json:
    if change is None:
        return {"rating": None, "provisional": False, "change": None}
    return {"rating": change.before, "provisional": change.was_provisional, "change": change.points}


def _deck(version: DeckVersion | None, viewer: Viewer) -> Json | None:
    """Not an unlisted one, whose id is all that guards it."""
    if version is None or (deck := version.deck) is None:
        return None
    if deck.visibility != Deck.Visibility.PUBLIC and not is_owner(viewer, deck):
        return None
    return {"id": deck.id, "name": deck.name, "version": version.number}
