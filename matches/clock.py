"""The one place where matches read the time, so that a test can control it."""

from datetime import UTC, datetime, timedelta

from django.template.defaultfilters import pluralize
from django.utils import timezone

EPOCH = datetime.fromtimestamp(0, UTC)
MILLISECOND = timedelta(milliseconds=1)


def now() -> datetime:
    return timezone.now()


def to_milliseconds(moment: datetime) -> int:
    return (moment - EPOCH) // MILLISECOND


def from_milliseconds(milliseconds: int) -> datetime:
    return EPOCH + milliseconds * MILLISECOND


def to_json(moment: datetime | None) -> str | None:
    if moment is None:
        return None
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def in_words(duration: timedelta) -> str:
    """The two largest units, rounded down: “2 days 3 hours”."""
    seconds, parts = int(duration.total_seconds()), []
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1)):
        count, seconds = divmod(seconds, size)
        if count or parts:
            parts.append(f"{count} {unit}{pluralize(count)}" if count else "")
    return " ".join(parts[:2]).strip() or "0 days"
