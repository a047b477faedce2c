from typing import Any

from django.db.models import Q

from accounts.models import User
from matches import clock
from rules.core.cards import Json
from talk import chat
from talk.models import Line, Place
from talk.notes import write_notes


def adopt(guest: User, user: User) -> None:
    Line.objects.filter(author=guest).update(author=user)
    taken = Place.objects.filter(user=user).values("match")
    Place.objects.filter(user=guest).exclude(match__in=taken).update(user=user)
    # What is left is from matches in which the two met. The account keeps both sets of notes.
    for left in Place.objects.filter(user=guest).exclude(notes=""):
        place = Place.locked(left.match, user.pk)
        both = f"{place.notes}\n{left.notes}".strip()
        write_notes(place, both)


def trifles() -> dict[Any, Q]:
    return {Place.user: Q(notes="")}


def export(user: User) -> Json:
    noted = Place.objects.filter(user=user).exclude(notes="").order_by("id")
    return {
        "chat": [
            {"match": line.match_id, "text": line.text, "sent_at": clock.to_json(line.sent_at)}
            for line in Line.objects.filter(author=user)
        ],
        "notes": [{"match": place.match_id, "text": place.notes} for place in noted],
    }


def erase(user: User) -> None:
    chat.withdraw(list(Line.objects.filter(author=user)))
    Place.objects.filter(user=user).delete()
