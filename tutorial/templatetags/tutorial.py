from django import template

from matches.models import Match
from tutorial.first_duel import is_first_duel

register = template.Library()


@register.inclusion_tag("tutorial/_head.html")
def tutorial_head(match: Match) -> dict[str, bool]:
    """Loads the hints on the page of a first duel."""
    return {"coached": is_first_duel(match)}
