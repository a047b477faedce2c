"""The form that starts a playtest."""

import re
from typing import Any

from django import forms

from lab import limits

_DECK = re.compile(r"(?:\S*/decks/)?([\w-]{1,40})(?:[/?#]\S*)?", re.ASCII)


class _Ids(forms.MultipleChoiceField):
    def valid_value(self, value: Any) -> bool:
        """Whether a deck may be played is checked when the playtest starts."""
        return "\0" not in value


class PlaytestForm(forms.Form):
    games = forms.IntegerField(min_value=limits.MIN_GAMES, max_value=limits.MAX_GAMES)
    # Left empty, it is whichever is current by the time that the form is sent.
    version = forms.IntegerField(min_value=1, required=False)
    baseline = forms.IntegerField(min_value=1, required=False)
    opponents = _Ids(required=False)
    link = forms.CharField(max_length=500, required=False, label="Another deck")

    def clean_link(self) -> list[str]:
        link = self.cleaned_data["link"]
        if not link:
            return []
        found = _DECK.fullmatch(link)
        if found is None:
            raise forms.ValidationError("Paste the address of a deck's page on this site.")
        return [found[1]]

    def asked(self) -> dict[str, Any]:
        asked = dict(self.cleaned_data)
        linked = asked.pop("link")
        return asked | {"opponents": [*asked["opponents"], *linked]}
