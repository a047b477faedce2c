"""Finds the waiting tables that a visitor may see, and describes them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Exists, OuterRef, Prefetch, Q, TextChoices

from accounts.blocks import blocked_ids
from accounts.models import User
from decks.models import Format
from matches import clock, limits, schedule, wording
from matches.creating import host_absence_allowed
from matches.models import Match, MatchQuerySet, Seat, Status
from rules.registry import GAMES
from standings.ratings import Strength, ratings_for


class Pace(TextChoices):
    LIVE = "live"
    CORRESPONDENCE = "correspondence"


@dataclass(frozen=True)
class Player:
    name: str
    # None for a guest.
    strength: Strength | None


@dataclass(frozen=True)
class Offer:
    match: Match
    host: Player
    # Those for whom a seat is kept.
    invited: list[str]
    seats_taken: int
    seats: int
    terms: list[str]
    expires_at: datetime
    mine: bool
    seated: bool

    @property
    def game_title(self) -> str:
        return GAMES[self.match.game].title

    @property
    def needs_deck(self) -> bool:
        return GAMES[self.match.game].uses_decks

    @property
    def needs_host(self) -> bool:
        return host_absence_allowed(self.match) is not None

    @property
    def pace(self) -> str:
        return Pace.CORRESPONDENCE if self.match.correspondence else Pace.LIVE

    @property
    def rematch(self) -> bool:
        return bool(self.invited) and self.match.challenged_id is None


def open_tables(viewer_id: int | None, game: str = "", pace: str = "") -> MatchQuerySet:
    """Oldest first, so that a new table moves no other from under a finger."""
    seats = Seat.objects.filter(match=OuterRef("pk"))
    tables = _waiting().filter(
        Exists(seats.filter(open=True, reserved_for=None)), listed=True, closes_at__gt=clock.now()
    )
    if viewer_id and (barred := blocked_ids(viewer_id)):
        tables = tables.exclude(Exists(seats.filter(user__in=barred)))
    if game:
        tables = tables.filter(game=game)
    by_days = Q(seconds_per_move__gte=limits.CORRESPONDENCE_SECONDS)
    return tables.filter(by_days if pace == Pace.CORRESPONDENCE else ~by_days) if pace else tables


def incoming(user_id: int) -> MatchQuerySet:
    """Challenges and rematch offers."""
    return _waiting().filter(id__in=Seat.objects.filter(reserved_for=user_id).values("match"))


def outgoing(user_id: int) -> MatchQuerySet:
    kept = Seat.objects.filter(match=OuterRef("pk")).exclude(reserved_for=None)
    return hosted(user_id).filter(Exists(kept))


def hosted(user_id: int) -> MatchQuerySet:
    return _waiting().filter(creator=user_id)


def _waiting() -> MatchQuerySet:
    seats = Prefetch("seats", Seat.objects.select_related("reserved_for"))
    waiting = Match.objects.filter(status=Status.WAITING, creator__isnull=False)
    return waiting.select_related("creator").prefetch_related(seats).order_by("created_at", "id")


def describe(matches: Iterable[Match], viewer_id: int | None) -> list[Offer]:
    """Takes two queries, however many there are."""
    hosts = {match: match.creator for match in matches if match.creator}
    if not hosts:
        return []
    ratings = ratings_for({host.pk for host in hosts.values()})
    formats = dict(Format.objects.values_list("key", "name"))

    def player(host: User, game: str) -> Player:
        return Player(host.username, None if host.is_guest else ratings.of(host.pk, game))

    return [
        _offer(match, player(host, match.game), formats.get(match.format, ""), viewer_id)
        for match, host in hosts.items()
    ]


def _offer(match: Match, host: Player, format_name: str, viewer_id: int | None) -> Offer:
    seats = match.seats.all()
    mine = match.creator_id == viewer_id
    kept = [seat.reserved_for for seat in seats if seat.reserved_for]
    concerned = mine or any(user.pk == viewer_id for user in kept)
    return Offer(
        match=match,
        host=host,
        invited=[user.username for user in kept] if concerned else [],
        seats_taken=sum(not seat.open for seat in seats),
        seats=len(seats),
        terms=wording.terms(match, format_name),
        expires_at=schedule.expiry(match),
        mine=mine,
        seated=viewer_id is not None and any(seat.user_id == viewer_id for seat in seats),
    )
