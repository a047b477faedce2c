"""Cards belong to the site. Those that an admin wrote outlive the account, without an author."""

from typing import Any

from django.db.models import F

from accounts.models import User
from cards.models import CardRevision, Draft


def export(user: User) -> dict[str, Any]:
    revisions = CardRevision.objects.filter(author=user).order_by("id")
    drafts = Draft.objects.filter(author=user).order_by("id")
    return {
        "revisions": list(revisions.values("number", "note", "created_at", key=F("card__key"))),
        "drafts": list(drafts.values("definition", "updated_at", key=F("card__key"))),
    }
