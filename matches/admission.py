"""Who may sit at a table, and with which deck."""

from collections.abc import Iterable, Sequence
from http import HTTPStatus

from accounts.blocks import blocked_ids, has_blocked
from accounts.models import User
from cards.listings import listings
from decks.legality import problems_in
from decks.models import DeckVersion, Format
from matches import quotas
from matches.models import Match, OnTimeout, Seat
from matches.table import Table
from rules.registry import GAMES
from web.errors import Refusal


def invalid(detail: str) -> Refusal:
    return Refusal("invalid_setup", detail)


def no_rated_bots() -> Refusal:
    return invalid("A match with a bot cannot be rated.")


def check_table(host: User, match: Match, seats: Sequence[Seat]) -> None:
    """Judges a table that is about to be opened."""
    invited = [seat.reserved_for for seat in seats if seat.reserved_for]
    hosted = any(seat.user_id == host.pk for seat in seats)
    if not hosted and (match.rated or match.listed or invited):
        raise invalid("Take a seat yourself to open a rated or listed table, or to challenge.")
    if host in invited:
        raise invalid("You cannot challenge yourself.")
    if match.listed and not any(seat.open and not seat.reserved_for_id for seat in seats):
        raise invalid("A table in the lobby needs a seat that anyone may take.")
    if match.rated:
        _check_rated(host, match, seats, invited)
    if match.format and not Format.objects.filter(key=match.format).exists():
        raise invalid(f"There is no format “{match.format}”.")
    if match.format:
        _check_format(match.format, [s.deck for s in seats if s.deck and not s.reserved_for_id])
    check_unblocked(host.pk, (player.pk for player in invited))
    quotas.check_offers(host, match, invited)


def _check_rated(host: User, match: Match, seats: Sequence[Seat], invited: list[User]) -> None:
    if any(seat.bot for seat in seats):
        raise no_rated_bots()
    check_account(host, match)
    for player in invited:
        if player.is_guest:
            raise invalid(f"{player.username} is a guest, so can play only casual matches.")
    if not match.seconds_per_move and not GAMES[match.game].real_time:
        raise invalid("A rated match needs a clock.")
    if match.on_timeout != OnTimeout.LOSE:
        raise invalid("In a rated match, running out of time always loses.")


def check_account(user: User, match: Match) -> None:
    if match.rated and user.is_guest:
        detail = "Rated matches are between accounts. Sign up or sign in to play one."
        raise Refusal("account_required", detail, HTTPStatus.FORBIDDEN)


def check_unblocked(user_id: int, others: Iterable[int | None]) -> None:
    """Only the player who made a block is told that it is the cause."""
    players = set(filter(None, others))
    barred = players & blocked_ids(user_id) if players else ()
    if any(has_blocked(user_id, other) for other in barred):
        detail = "That would seat you with a player whom you have blocked."
        raise Refusal("blocked", detail, HTTPStatus.FORBIDDEN)
    if barred:
        raise Refusal("unavailable", "That match is not available.", HTTPStatus.FORBIDDEN)


def check_decks_on_joining(table: Table, joined: Seat) -> None:
    match = table.match
    if not match.format or joined.deck is None:
        return
    _check_format(match.format, [joined.deck])
    others = (seat.deck for seat in table.people if seat is not joined and seat.deck)
    # A ban may have come since the table opened. Naming the card would show the host's deck.
    if match.rated and any(format_problems(deck, match.format) for deck in others):
        detail = "The host's deck is no longer legal, so this table cannot start."
        raise Refusal("illegal_deck", detail, HTTPStatus.CONFLICT)


def format_problems(deck: DeckVersion, format_key: str) -> list[str]:
    catalogue = listings(deck.game, deck.contents.card_keys())
    return problems_in(format_key, deck.contents, Format.objects.rules(), catalogue)


def _check_format(format_key: str, decks: Iterable[DeckVersion]) -> None:
    for deck in decks:
        if problems := format_problems(deck, format_key):
            detail = f"“{deck.name}” cannot be played at this table. {' '.join(problems)}"
            raise Refusal("illegal_deck", detail)
