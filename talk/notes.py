from http import HTTPStatus

from django.db import transaction

from matches.models import Match
from talk.models import Place
from web.errors import Refusal


@transaction.atomic
def save_notes(match: Match, user_id: int, text: str, revision: int) -> Place:
    """`revision` is the one that was edited, so that two devices cannot overwrite each other."""
    place = Place.locked(match, user_id)
    if text == place.notes:
        return place
    if revision != place.notes_revision:
        detail = "These notes have been changed elsewhere. Fetch them again."
        raise Refusal("stale_revision", detail, HTTPStatus.CONFLICT)
    place.notes, place.notes_revision = text, revision + 1
    place.save(update_fields=("notes", "notes_revision"))
    return place
