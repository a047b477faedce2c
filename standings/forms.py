from django import forms

from rules.registry import GAMES
from standings import limits
from standings.models import Verdict


def _games() -> list[tuple[str, str]]:
    return [("", "All games"), *((key, game.title) for key, game in GAMES.items())]


class HistoryFilters(forms.Form):
    game = forms.ChoiceField(choices=_games, required=False)
    result = forms.ChoiceField(choices=[("", "Any result"), *Verdict.choices], required=False)
    kind = forms.ChoiceField(
        choices=(("", "Any kind"), ("rated", "Rated"), ("casual", "Casual"), ("bots", "Bots")),
        required=False,
    )
    opponent = forms.CharField(
        max_length=limits.MAX_SEARCH_LENGTH,
        required=False,
        widget=forms.TextInput({"autocapitalize": "none", "spellcheck": "false"}),
    )
