"""Every route of the site, so that a test of them all covers those that are yet to be written."""

import re
from typing import NamedTuple

from django.urls import get_resolver

from matches.models import ID_LENGTH

PARAMETER = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>")
# What fits each parameter's pattern, if "1" does not.
FITTING = {
    "app_label": "cards",
    "file_name": "0" * 32 + ".webp",
    "id": "a" * ID_LENGTH,
    "match_id": "a" * ID_LENGTH,
    "url": "nowhere",
}


class Route(NamedTuple):
    # As in OpenAPI, such as /decks/{id}/.
    template: str
    view: object

    @property
    def parameters(self):
        return re.findall(r"\{(\w+)\}", self.template)

    @property
    def example(self):
        values = FITTING | ({"token": "1:a"} if "unsubscribe" in self.template else {})
        return self.template.format(**{name: values.get(name, "1") for name in self.parameters})


def routes(patterns=None, prefix="/"):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        written = str(entry.pattern).removeprefix("^").removesuffix("$")
        template = prefix + PARAMETER.sub(lambda found: f"{{{found[1] or found[2]}}}", written)
        if hasattr(entry, "url_patterns"):
            yield from routes(entry.url_patterns, template)
        else:
            yield Route(template, entry.callback)
