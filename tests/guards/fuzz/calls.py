"""Requests that work, for the fuzzer to spoil. An operation that needs no body needs no entry."""

import json

from cards.bulk.entries import FILE_VERSION, MARKER
from tests.guards.fuzz.club import PASSWORD, POSITIONS, picture, position
from tests.matches.playing import STARTERS, eager_answer


def catalogue(club):
    printing = {"set": "new", "number": "1", "rarity": "Rare"}
    listing = {"name": "Rumour", "types": ["Spell"], "text": "Hush.", "keywords": ["Old"]}
    return {
        MARKER: FILE_VERSION,
        "sets": [{"game": "hptcg", "code": "new", "name": "New", "order": 9}],
        "cards": [
            {"game": "hptcg", "key": "rumour", "printings": [printing], "listing": listing},
            {"game": "hptcg", "key": "fetch", "definition": club.definition | {"name": "Fetch"}},
        ],
    }


def _new_matches():
    seats = [
        {"player": "me", "deck": STARTERS[0]},
        {"player": "open", "deck": STARTERS[1], "name": "Oscar"},
    ]
    against_bot = [{"player": "me"}, {"player": "bot:easy"}]
    return [
        {"game": "hptcg", "seats": seats, "clock": {"seconds_per_move": 60}, "format": "open"},
        {"game": "magic", "seats": against_bot, "options": {}},
        {"game": "gnome-toss", "seats": against_bot, "options": {}},
        *({"game": game, "position": position(game)} for game in POSITIONS),
    ]


def move_in(view):
    decision = view["decision"]
    choose = eager_answer(decision) if decision else []
    return {"version": view["version"], "choose": choose, "reaction_ms": 300}


def bodies(club, template, parameters):
    """By the end of the path. Bytes are sent as a file."""
    view = club.views.get(parameters.get("id"), {"version": 0, "decision": None})
    card = {"game": "hptcg", "definition": club.definition | {"name": "Fetch"}}
    deck = {
        "name": "Copy",
        "description": "*Good*",
        "character": "Dean Thomas",
        "format": "open",
        "cards": {"Accio": 2},
        "sideboard": {"Charms": 1},
        "unresolved": [{"line": 1, "text": "2 Acio", "count": 2, "suggestions": ["Accio"]}],
    }
    rules = {
        "name": "Ours",
        "types": ["Spell"],
        "sets": ["base"],
        "banned": ["accio"],
        "min_size": 1,
    }
    stops = view.get("settings") or {}
    known = {
        "account/reset-password/": {"email": "alma@example.org"},
        "account/sign-in/": {"login": "Alma", "password": PASSWORD, "token_name": "Phone"},
        "account/sign-up/": {"username": "Bertie", "password": PASSWORD, "email": "b@example.org"},
        "admin/cards/": card,
        "admin/cards/preview/": card | {"key": "accio"},
        "{key}/art/": {"file": picture()},
        "{key}/draft/": {"version": 1, "definition": club.definition},
        "{key}/printings/": {"version": 1, "printings": [{"set_code": "home", "number": "1"}]},
        "{key}/revert/": {"version": 1, "revision": 1},
        "{key}/publish/": {"version": 1, "note": "Cheaper"},
        **{
            f"{{key}}/{deed}/": {"version": 1}
            for deed in ("discard-draft", "dismiss-fix", "reinstate", "retire", "take-fix")
        },
        "admin/formats/": {"key": "ours", **rules},
        "admin/formats/{key}/": rules,
        "admin/import/": {"file": json.dumps(catalogue(club)).encode()},
        "admin/sets/": {"game": "hptcg", "code": "ours", "name": "Ours", "order": 9},
        "admin/sets/{id}/": {"name": "Ours", "order": 9},
        "decks/": deck,
        "decks/{id}/": deck | {"revision": 2},
        "decks/{id}/copy/": {"name": "Copy"},
        "decks/{id}/playtests/": {"games": 12, "opponents": [STARTERS[1]], "baseline": 1},
        "decks/import/": [{"text": "4 Accio", "name": "Mine"}, {"file": b"4 Accio"}],
        "decks/parse/": {"text": "4 Accio"},
        "matches/": _new_matches(),
        "/bookmark/": {"version": view["version"]},
        "/chat/": {"text": "Hello", "muted": False, "last_read": 1},
        "/hint/": {"version": view["version"]},
        "/join/": {"deck": STARTERS[0]},
        "/moves/": move_in(view),
        "/notes/": {"text": "Watch the Snitch", "revision": 0},
        "/orders/": {"orders": dict.fromkeys(view.get("orders") or (), False)},
        "{id}/settings/": {"settings": stops},
        "/take-back/": {"version": view["version"]},
        "me/": {"time_zone": "Europe/London"},
        "me/delete/": {"username": "Alma", "password": PASSWORD},
        "me/email/": {"email": "new@example.org", "password": PASSWORD},
        "me/password/": {"password": PASSWORD, "new_password": "copper pot 77"},
        "me/tokens/": {"name": "Phone"},
        "{pace}/": {"orders": {}, "settings": club.views[club.matches["magic"]]["settings"]},
        "notifications/read/": [{"match": club.matches["duel"]}, {"ids": [1]}],
    }
    ends = [end for end in known if template.endswith("/" + end.lstrip("/"))]
    found = known[max(ends, key=len)] if ends else {}
    return found if isinstance(found, list) else [found]
