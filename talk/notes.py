from http import HTTPStatus

from django.db import transaction

from matches.models import Match
from talk import limits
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
    # Notes that signing in has joined may be past the limit. They can be edited, but not grow.
    if len(text) > max(limits.NOTES_LENGTH, len(place.notes)):
        raise Refusal(
            "malformed", f"text: Notes may have at most {limits.NOTES_LENGTH:,} characters."
        )
    write_notes(place, text)
    return place


def write_notes(place: Place, text: str) -> None:
    place.notes, place.notes_revision = text, place.notes_revision + 1
    place.save(update_fields=("notes", "notes_revision"))
