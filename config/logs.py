"""The log, in which a line that starts at the margin is always the site's own."""

import logging
import re
from textwrap import indent
from typing import Any

from django.db import Error as DatabaseError

from web import outages

# Whatever could end a line, move the cursor or reverse the text.
UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
MATCH_IN_PATH = re.compile(r"/(?:matches|tables)/([\w-]+)/", re.ASCII)
MATCH_TASKS = "matches.tasks."


class Formatter(logging.Formatter):
    """Messages and tracebacks can hold what a user typed, so all but the first line is indented."""

    def format(self, record: logging.LogRecord) -> str:
        text = UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], super().format(record))
        first, newline, rest = text.partition("\n")
        return first + newline + indent(rest, "    ")


class ProbeFilter(logging.Filter):
    """Django would report each 503 of /healthz, whose caller has just been told the same."""

    def filter(self, record: logging.LogRecord) -> bool:
        path = getattr(getattr(record, "request", None), "path", None)
        return path != "/healthz" or bool(record.exc_info)


def _match_id_in(record: logging.LogRecord) -> str | None:
    if request := getattr(record, "request", None):
        found = MATCH_IN_PATH.search(request.path)
        return found[1] if found else None
    from celery import current_task

    if current_task and current_task.name.startswith(MATCH_TASKS):
        return next(iter(current_task.request.args or ()), None)
    return None


class MatchFilter(logging.Filter):
    """Adds the match and its saved version to the report of a failed request or task."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno >= logging.ERROR and (match_id := _match_id_in(record)):
            version = self._version_of(match_id, record.exc_info)
            record.args = (record.getMessage(), match_id, version)
            record.msg = "%s (match %s version %s)"
        return True

    def _version_of(self, match_id: str, exc_info: Any) -> int | str | None:
        # Logging is set up before the models are.
        from matches.models import Match

        if exc_info and outages.kind_of(exc_info[1]):
            return "unknown"
        try:
            return Match.objects.filter(id=match_id).values_list("version", flat=True).first()
        except DatabaseError:
            return "unknown"
