from typing import Any

from django.db.models import Exists, OuterRef, Q

from accounts.models import User
from decks.models import DeckVersion
from decks.personal_data import VERSION_FIELDS, anonymise
from matches.gate import perform
from matches.history import events_after
from matches.inputs.base import Input
from matches.inputs.ending import Cancel, Resign
from matches.inputs.handing_over import HandOver
from matches.models import Match, MatchQuerySet, Seat, Status, Vacation
from matches.presenting import summary
from matches.table import Table
from web.errors import Refusal


def adopt(guest: User, user: User) -> None:
    """Nobody may hold two seats, so where both sat, the guest's becomes a former player's.

    A guest's vacation ends here, and the account's governs the clocks.
    """
    running = _unfinished(guest)
    shared = set(_concerning(user).filter(id__in=running).values_list("id", flat=True))
    for match_id in running:
        if match_id in shared:
            _leave_shared(match_id, guest, user)
        else:
            _perform(match_id, HandOver(guest.pk, user.pk))
    sat_in = Seat.objects.filter(user=user).values("match")
    Seat.objects.filter(user=guest).exclude(match__in=sat_in).update(user=user)
    # An offer that came to nothing can be made again, to whoever its seat was kept for.
    Seat.objects.filter(reserved_for=guest).update(reserved_for=user)
    Match.objects.filter(creator=guest).update(creator=user)


def _leave_shared(match_id: str, guest: User, user: User) -> None:
    table = Table.load(match_id)
    people = {seat.user_id for seat in table.people}
    both_sit = None not in (table.seat_of(guest.pk), table.seat_of(user.pk))
    others_play_on = both_sit and people != {guest.pk, user.pk}
    if table.match.status == Status.WAITING or others_play_on:
        _leave(match_id, guest)
    else:
        _perform(match_id, HandOver(guest.pk, user.pk))


def export(user: User) -> dict[str, Any]:
    matches = Match.objects.involving(user).for_listing().iterator(chunk_size=100)
    return {
        "matches": [_described(match, user) for match in matches],
        "vacation": Vacation.objects.filter(user=user).values("until", "year").first(),
    }


def _described(match: Match, user: User) -> dict[str, Any]:
    """Built from what the user's seat was shown, so it holds no secret of a running match."""
    table = Table.load(match.id)
    own_decks = [seat.deck_id for seat in table.seats if seat.user_id == user.pk]
    return {
        **summary(match, user.pk),
        "created_at": match.created_at,
        "deck": DeckVersion.objects.filter(pk__in=own_decks).values(*VERSION_FIELDS).first(),
        "log": [event["text"] for event in events_after(table, table.viewer_for(user.pk), 0)],
    }


def erase(user: User) -> None:
    """Names are looked up whenever a match is shown, so an emptied seat leaves none behind."""
    Match.objects.filter(creator=user, sandbox=True).delete()
    for match_id in _unfinished(user):
        _leave(match_id, user)
    # Or trying a declined rematch again would lend their deck to whoever took the seat.
    Seat.objects.filter(reserved_for=user).update(deck=None)
    played = Seat.objects.filter(user=user).values("deck")
    anonymise(DeckVersion.objects.filter(pk__in=played, deck=None))


def trifles() -> dict[Any, Q]:
    """A match is not worth keeping if it is over, came to nothing and concerns nobody else."""
    return {
        Match.creator: _came_to_nothing("", "creator"),
        Seat.user: _came_to_nothing("match__", "user"),
        Vacation.user: Q(),
    }


def _came_to_nothing(match: str, guest: str) -> Q:
    """`match` and `guest` are the ways to each from the row that is being judged."""
    found = Match.objects.filter(id=OuterRef(f"{match}id"), status=Status.FINISHED)
    void = found.filter(Q(sandbox=True) | Q(result__reason__in=("aborted", "abandoned")))
    own = void.filter(creator=OuterRef(guest), challenged=None)
    seats = Seat.objects.filter(match=OuterRef(f"{match}id"))
    someone_else = Q(user__isnull=False) & ~Q(user=OuterRef(guest)) | Q(reserved_for__isnull=False)
    return Q(Exists(own), ~Exists(seats.filter(someone_else)))


def purge(guest: User) -> None:
    """All that a guest who is being purged has is trifles."""
    guest.created_matches.all().delete()


def _concerning(user: User) -> MatchQuerySet:
    seats = Seat.objects.filter(Q(user=user) | Q(reserved_for=user)).order_by().values("match")
    return Match.objects.filter(id__in=seats.union(Match.objects.filter(creator=user).values("id")))


def _unfinished(user: User) -> list[str]:
    """In order, which keeps two users from deadlock."""
    unfinished = _concerning(user).exclude(status=Status.FINISHED).order_by("id")
    return list(unfinished.values_list("id", flat=True))


def _leave(match_id: str, user: User) -> None:
    if Match.objects.filter(id=match_id, status=Status.WAITING).exists():
        _perform(match_id, Cancel(user.pk))
    # Also for a table that has only just started.
    _perform(match_id, Resign(user.pk))


def _perform(match_id: str, given: Input) -> None:
    """Finding that there is nothing left to do is no failure."""
    try:
        perform(match_id, given)
    except Refusal as refusal:
        if refusal.code not in ("match_finished", "not_seated", "already_started"):
            raise
