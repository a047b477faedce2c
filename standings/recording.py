"""Notes a match's outcome in the transaction that ends it. Ratings wait for the commit."""

from django.db import transaction

from matches.models import Seat, Status
from matches.table import Table
from standings import limits
from standings.applying import try_to_apply
from standings.models import Outcome, OwedRating, Pairing, Verdict

# A match that is called off after a fault is aborted.
VOID = ("aborted", "abandoned")


def record_finish(table: Table, **_: object) -> None:
    match = table.match
    if (table.before.status, match.status) != (Status.PLAYING, Status.FINISHED) or match.sandbox:
        return
    assert match.result is not None
    void = match.result["reason"] in VOID
    rated = match.rated and not void and all(map(may_be_rated, table.seats))
    Outcome.objects.bulk_create(
        Outcome(
            seat=seat,
            verdict=Verdict.VOID if void else _verdict(seat, match.result["winners"]),
            pairing=_pairing(seat, table),
            game=match.game,
            rated=rated,
            finished_at=table.now,
            deck_id=seat.deck_id,
        )
        for seat in table.seats
    )
    if rated:
        OwedRating.objects.create(match=match, due=table.now + limits.FIRST_RETRY)
        transaction.on_commit(lambda: try_to_apply(match.id))


def may_be_rated(seat: Seat) -> bool:
    """An account deleted during the match still counts, or deleting it would undo a loss."""
    return not seat.bot and not (seat.user and seat.user.is_guest)


def _verdict(seat: Seat, winners: list[int]) -> Verdict:
    if seat.number in winners:
        return Verdict.WIN
    return Verdict.LOSS if winners or seat.resigned else Verdict.DRAW


def _pairing(seat: Seat, table: Table) -> Pairing:
    if seat.bot:
        return Pairing.PLAYED_BY_BOTS
    alone = all(other.bot for other in table.seats if other is not seat)
    return Pairing.AGAINST_BOTS if alone else Pairing.AGAINST_PEOPLE
