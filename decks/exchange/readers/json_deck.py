"""JSON: this site's own export, a deck from its API, or a plain list or map of cards."""

import json
from collections.abc import Iterator
from typing import Any

from decks.contents import MAIN
from decks.exchange.lines import readings, row_of_fields, side_named
from decks.exchange.readers.table import COUNT_HEADERS, NAME_HEADERS, SIDE_HEADERS
from decks.exchange.rows import Row, Sheet, check_length, unreadable
from web.vetting import SURROGATE

# Parts of a deck from the API that only repeat or describe its cards.
DERIVED = {"entries", "problems", "lessons", "copied_from"}


def read_json(text: str) -> Sheet:
    deck = _load(text)
    if isinstance(deck, dict) and isinstance(inner := deck.get("deck"), dict) and "cards" in inner:
        deck = deck | inner | {"deck": None}
    if isinstance(deck, list) or not any(side_named(key) or key == "unresolved" for key in deck):
        deck = {"cards": deck}
    sheet = Sheet(
        name=_string(deck.get("name") or deck.get("title")),
        format=_string(deck.get("format")),
        description=_string(deck.get("description")),
    )
    for key, value in deck.items():
        side = MAIN if key == "unresolved" else side_named(key)
        if side:
            for entry in _entries(value):
                sheet.add(_row(len(sheet.rows) + 1, entry, side))
        elif _holds_cards(value) and not (key in DERIVED and "problems" in deck):
            raise unreadable(f"Move the cards in “{key[:40]}” to “cards” or “sideboard”.")
    return sheet


def _load(text: str) -> Any:
    try:
        value = json.loads(text, object_pairs_hook=_object)
        written = json.dumps(value, ensure_ascii=False)
    except json.JSONDecodeError as error:
        raise unreadable(f"Line {error.lineno} is not valid JSON: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise unreadable("That JSON is nested too deep, or holds too long a number.") from None
    if SURROGATE.search(written) or "\\u0000" in written:
        raise unreadable("That JSON holds a null character or half of a surrogate pair.")
    return value


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A card named twice is summed, where a plain dict would keep only the last."""
    merged: dict[str, Any] = {}
    for key, value in pairs:
        if key not in merged:
            merged[key] = value
        elif type(value) is int and type(merged[key]) is int:
            merged[key] += value
        else:
            raise unreadable(f"That JSON gives “{key[:40]}” twice.")
    return merged


def _string(value: Any) -> str:
    return value if isinstance(value, str) else ""


def _holds_cards(value: Any) -> bool:
    if isinstance(value, dict):
        return bool(value) and all(type(count) is int for count in value.values())
    return isinstance(value, list) and any(isinstance(entry, dict) for entry in value)


def _field(entry: dict[str, Any], names: tuple[str, ...]) -> Any:
    fields = {key.lower().replace("_", ""): value for key, value in entry.items()}
    return next((fields[name] for name in names if fields.get(name) is not None), None)


def _entries(value: Any) -> Iterator[Any]:
    if isinstance(value, list):
        yield from value
    elif isinstance(value, dict) and not isinstance(value.get("name"), str):
        for name, count in value.items():
            count = "null" if count is None else count
            yield {"name": name} | (count if isinstance(count, dict) else {"count": str(count)})
    elif value:
        yield value


def _row(number: int, entry: Any, side: str) -> Row:
    if isinstance(entry, str):
        entry = {"text": entry}
    if isinstance(entry, dict):
        side = side_named(_string(_field(entry, SIDE_HEADERS))) or side
        count = _field(entry, COUNT_HEADERS)
        if name := _string(_field(entry, NAME_HEADERS)).strip():
            return row_of_fields(number, "" if count is None else str(count), name, side)
        if text := _string(entry.get("text")).strip():
            check_length(number, text)
            name = readings(text)[0].name
            if count is None:
                return Row(number, text, readings(text), side)
            return row_of_fields(number, str(count), name, side)._replace(text=text)
    raise unreadable(f"Entry {number} names no card: {json.dumps(entry)[:60]}")
