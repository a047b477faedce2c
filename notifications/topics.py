"""The switches by which a user chooses their e-mail."""

from notifications.models import Kind, MailSettings

# Each is a column of MailSettings.
TOPICS = {
    "moves": (Kind.YOUR_MOVE,),
    "reminders": (Kind.REMINDER,),
    "challenges": (
        Kind.CHALLENGE,
        Kind.REMATCH,
        Kind.CHALLENGE_ACCEPTED,
        Kind.CHALLENGE_DECLINED,
        Kind.CHALLENGE_EXPIRED,
    ),
    "draw_offers": (Kind.DRAW_OFFER,),
    "results": (Kind.RESULT,),
}


def choices_of(user_id: int) -> dict[str, bool]:
    stored = MailSettings.objects.filter(user=user_id).values(*TOPICS).first()
    return stored or dict.fromkeys(TOPICS, True)


def choose(user_id: int, choices: dict[str, bool]) -> None:
    MailSettings.objects.update_or_create(user_id=user_id, defaults=choices)


def mailed_kinds(user_id: int) -> list[Kind]:
    return [kind for topic, on in choices_of(user_id).items() if on for kind in TOPICS[topic]]
