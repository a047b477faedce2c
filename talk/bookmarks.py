"""Where a player left off, so that any device can play them what has happened since."""

from django.db import transaction

from matches.models import Move
from matches.table import Table
from talk.models import Place


def left_off_at(table: Table, user_id: int) -> int:
    """Whoever made a move had seen the table, even if their bookmark never arrived."""
    marked = Place.of(table.match, user_id).last_seen
    moves = Move.objects.filter(
        match=table.match, version__gt=marked, seat=table.seat_of(user_id), input__kind="play"
    )
    return moves.values_list("version", flat=True).last() or marked


@transaction.atomic
def move_bookmark(table: Table, user_id: int, version: int) -> None:
    """Only forwards: a tab left open on another device may report late."""
    place = Place.locked(table.match, user_id)
    place.last_seen = max(place.last_seen, min(version, table.match.version))
    place.save(update_fields=("last_seen",))
