from typing import Any

from django import template

from rules.core.cards import Json
from rules.registry import GAMES
from standings.models import Verdict
from standings.records import deck_record

register = template.Library()

# A game's own reasons need no remark.
REASONS = {
    "resigned": "by resignation",
    "timeout": "on time",
    "agreement": "by agreement",
    "aborted": "aborted",
    "abandoned": "abandoned",
}


@register.inclusion_tag("standings/_deck_record.html")
def record_of_deck(deck_id: str) -> dict[str, Any]:
    """For a page that has already checked that the visitor may see the deck."""
    return {"record": deck_record(deck_id)}


@register.filter
def game_title(key: str) -> str:
    return GAMES[key].title


@register.filter
def verdict(match: Json) -> str:
    return Verdict(match["result"]).label


@register.filter
def manner(match: Json) -> str:
    return REASONS.get(match["reason"], "")


@register.filter
def own_seat(match: Json) -> Any:
    return match["seats"][match["seat"]]


@register.filter
def opponents(match: Json) -> list[Json]:
    return [seat for number, seat in enumerate(match["seats"]) if number != match["seat"]]


@register.filter
def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "±0"
