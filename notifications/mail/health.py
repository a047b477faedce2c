"""What the admin should know about mail."""

from django.conf import settings

from notifications.mail.carriers import folder
from notifications.models import Letter
from rules.core.events import counted


def warnings() -> list[str]:
    said = []
    if not settings.MAIL_SERVER:
        said.append(
            f"No mail server is set, so e-mail is saved in {folder()}. "
            "Set DUELING_CLUB_EMAIL_URL to send it."
        )
    failed = Letter.objects.exclude(error="").order_by("-id")
    for letters, state in (
        (failed.filter(refused_at=None), "could not be sent, and will be tried again"),
        (failed.exclude(refused_at=None), "met a final refusal"),
    ):
        if error := letters.values_list("error", flat=True).first():
            said.append(f"{counted(letters.count(), 'e-mail')} {state}: {error}")
    return said
