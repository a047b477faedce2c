"""A live table stays open only while its host keeps saying that they are there."""

from http import HTTPStatus

from matches import clock
from matches.creating import host_absence_allowed
from matches.models import Match, Status
from web.errors import Refusal


def renew(user_id: int, match_id: str) -> Match:
    """Makes no new version, and does nothing to a table that waits for days anyway."""
    table = Match.objects.filter(id=match_id, creator=user_id, status=Status.WAITING)
    match = table.first()
    if match is None:
        raise Refusal("not_found", "You have no such table waiting.", HTTPStatus.NOT_FOUND)
    if life := host_absence_allowed(match):
        match.closes_at = clock.now() + life
        table.update(closes_at=match.closes_at)
    return match
