"""Sets up tables, sandboxes and rematches."""

from collections.abc import Sequence
from datetime import timedelta
from http import HTTPStatus
from typing import NamedTuple

from django.db import transaction

from accounts.models import User
from cards.models import CardPool
from cards.pools import current_pool, rules_for
from decks.models import DeckVersion
from decks.playing import version_to_play
from matches import admission, clock, limits, quotas
from matches.admission import invalid
from matches.gate import perform
from matches.inputs.seating import Join, OfferRematch, Open, RematchOffered
from matches.models import Match, OnTimeout, Seat, Status
from matches.seeds import new_seed
from matches.table import Table
from rules.core.bots import LEVELS
from rules.core.cards import Json
from rules.core.errors import InvalidSetup
from rules.registry import GAMES
from web.errors import Refusal

ME, OPEN, BOT_PREFIX = "me", "open", "bot:"
PLAYERS = (ME, OPEN, *(BOT_PREFIX + level for level in LEVELS))


class SeatRequest(NamedTuple):
    player: str
    # For an open seat, the deck for a player who joins without one.
    deck: str | None = None
    # For an open seat, the player who is challenged to take it.
    name: str | None = None


def create_match(
    user: User,
    game: str,
    seats: Sequence[SeatRequest],
    *,
    seconds_per_move: int | None = None,
    on_timeout: str = OnTimeout.LOSE,
    options: Json | None = None,
    ready_check: bool | None = None,
    rated: bool = False,
    listed: bool = False,
    deck_format: str | None = None,
) -> Table:
    """Unless told otherwise, a real-time table waits for its people to say that they are ready."""
    rules = GAMES[game]
    _check_seat_count(game, len(seats))
    if sum(seat.player == ME for seat in seats) > 1:
        raise invalid("You can take only one seat. To play every seat, start a sandbox.")
    if seconds_per_move and rules.real_time:
        raise invalid(f"{rules.title} keeps its own time, so it takes no clock.")
    if deck_format and not rules.uses_decks:
        raise invalid(f"{rules.title} has no formats.")
    try:
        options = rules.check_options(options or {})
    except InvalidSetup as error:
        raise invalid(str(error)) from error
    match = _new_match(user, game)
    match.options, match.seconds_per_move, match.on_timeout = options, seconds_per_move, on_timeout
    match.rated, match.listed, match.format = rated, listed, deck_format or ""
    # A rated real-time game must not begin while someone is away from it.
    match.ready_check = rules.real_time if ready_check is None or rated else ready_check
    match.challenged = _challenged(seats)
    laid = [_seat(user, match, request) for request in seats]
    if rated and any(seat.open and seat.deck for seat in laid):
        raise invalid("In a rated match your opponent chooses their own deck.")
    if (rated or listed) and not match.format:
        match.format = next((seat.deck.format for seat in laid if seat.user and seat.deck), "")
    admission.check_table(user, match, laid)
    return _open(match, laid)


def create_sandbox(user: User, game: str, position: Json, pool: CardPool | None = None) -> Table:
    """On the current cards, unless given a pool."""
    seats = position.get("seats")
    if not isinstance(seats, list):
        raise invalid("A position needs a list of seats.")
    _check_seat_count(game, len(seats))
    match = _new_match(user, game, sandbox=True, pool=pool)
    match.position = position
    return _open(match, [Seat(user=user), *(Seat() for _ in seats[1:])])


def create_arranged(user: User, game: str, seats: list[Seat], seed: str) -> Table:
    """A match whose deal the site has chosen. No request may supply the seed."""
    match = _new_match(user, game)
    match.seed = seed
    return _open(match, seats)


def join_match(user: User, match_id: str, deck_id: str | None) -> Table:
    match = Table.load_for(match_id, user.pk).match
    admission.check_account(user, match)
    deck = _deck(user, match.game, deck_id)
    quotas.check_room(user)
    return perform(match_id, Join(user.pk, deck.pk if deck else None))


def rematch(user: User, match_id: str) -> Table:
    """Offer a rematch, or accept the one on offer."""
    try:
        return _rematch(user, Table.load(match_id))
    except RematchOffered:
        # Both players asked at once, and the other's offer came first.
        return _rematch(user, Table.load(match_id))


def _rematch(user: User, table: Table) -> Table:
    old = table.match
    table.require_seat(user.pk)
    if old.sandbox:
        return create_sandbox(user, old.game, old.position or {}, old.pool)
    if old.status != Status.FINISHED:
        raise Refusal("not_finished", "The match is not over yet.", HTTPStatus.CONFLICT)
    offered = Table.load(old.rematch_id) if old.rematch_id else None
    if offered and offered.match.status != Status.FINISHED:
        seated = offered.seat_of(user.pk) is not None
        return offered if seated else join_match(user, offered.match.id, None)
    match = _new_match(user, old.game)
    match.options, match.on_timeout = old.options, old.on_timeout
    match.seconds_per_move, match.ready_check = old.seconds_per_move, old.ready_check
    match.rated, match.format = old.rated, old.format
    if not old.state and user.pk == old.creator_id:
        # It never began, so its host is trying again.
        match.listed = old.listed
        match.challenged_id = old.challenged_id
    seats = [_seat_again(user, seat) for seat in table.seats]
    admission.check_table(user, match, seats)
    with transaction.atomic():
        opened = _open(match, seats)
        perform(old.id, OfferRematch(user.pk, match.id, old.rematch_id))
    return opened


def _new_match(
    user: User, game: str, *, sandbox: bool = False, pool: CardPool | None = None
) -> Match:
    quotas.check_room(user, sandbox=sandbox)
    pool = pool or current_pool(game)
    rules_for(pool.id)  # Compiles the cards now, not while the database is locked.
    return Match(
        game=game, pool=pool, seed=new_seed(), sandbox=sandbox, creator=user, updated_at=clock.now()
    )


def host_absence_allowed(match: Match) -> timedelta | None:
    """How long a table waits without its host, if it offers others a game right now."""
    if match.correspondence:
        return None
    if match.listed:
        return limits.LISTED_LIVE_LIFE
    return limits.LIVE_CHALLENGE_LIFE if match.challenged_id else None


@transaction.atomic
def _open(match: Match, seats: list[Seat]) -> Table:
    life = host_absence_allowed(match)
    if life is None and (match.listed or match.challenged_id):
        life = max(limits.WAITING_LIFE, match.allowance)
    match.closes_at = match.updated_at + life if life else None
    match.save(force_insert=True)
    for number, seat in enumerate(seats):
        seat.match, seat.number = match, number
    Seat.objects.bulk_create(seats)
    return perform(match.id, Open())


def _seat(user: User, match: Match, request: SeatRequest) -> Seat:
    game = match.game
    deck = _deck(user, game, request.deck)
    if request.player == OPEN:
        return Seat(open=True, deck=deck, reserved_for=match.challenged if request.name else None)
    if deck is None and GAMES[game].uses_decks:
        raise Refusal("deck_required", f"The seat for “{request.player}” needs a deck.")
    if request.player == ME:
        return Seat(user=user, deck=deck, ready=not match.ready_check)
    return Seat(bot=request.player.removeprefix(BOT_PREFIX), deck=deck)


def _challenged(seats: Sequence[SeatRequest]) -> User | None:
    named = [seat for seat in seats if seat.name]
    if not named:
        return None
    if len(named) > 1 or named[0].player != OPEN:
        raise invalid("A challenge names one player, for an open seat.")
    name = named[0].name or ""
    if player := User.objects.named(name).filter(is_active=True).first():
        return player
    raise Refusal("unknown_player", f"No player is called “{name}”.")


def _seat_again(user: User, old: Seat) -> Seat:
    if old.bot or old.user_id == user.pk:
        return Seat(user_id=old.user_id, bot=old.bot, deck_id=old.deck_id)
    if old.open:
        return Seat(open=True, reserved_for_id=old.reserved_for_id, deck_id=old.deck_id)
    if old.resigned or old.user_id is None:
        return Seat(open=True)
    return Seat(open=True, reserved_for_id=old.user_id, deck_id=old.deck_id)


def _deck(user: User, game: str, deck_id: str | None) -> DeckVersion | None:
    if deck_id is None:
        return None
    title = GAMES[game].title
    if not GAMES[game].uses_decks:
        raise invalid(f"{title} is not played with decks of your own.")
    deck = version_to_play(deck_id, user)
    if deck.game != game:
        raise invalid(f"“{deck.name}” is not a deck for {title}.")
    return deck


def _check_seat_count(game: str, count: int) -> None:
    rules = GAMES[game]
    if not rules.min_seats <= count <= rules.max_seats:
        wanted = " to ".join(map(str, sorted({rules.min_seats, rules.max_seats})))
        raise invalid(f"{rules.title} needs {wanted} seats, not {count}.")
