"""Hypothesis against what people type and upload. Each case is answered, or refused with a 4xx."""

import json

from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import strategies as st

from cards.search.fields import FIELDS
from cards.shipped import shipped_definitions
from decks.exchange.writers import WRITERS
from rules.registry import GAMES
from tests.conftest import api_client_for
from tests.guards.fuzz.values import (
    AWKWARD_NUMBERS,
    as_bytes,
    json_values,
    mutated,
    places,
    spliced,
    texts,
    undone,
)

DECK_SYNTAX = [*'\n\r\t,;"<>{}[]():/#x', "4 ", "999 ", "<card>", "&amp;", "Sideboard:\n", "Accio"]
SEARCH_SYNTAX = [*FIELDS, *'()-!:=<>" ', " or ", "<=", "!=", "troll", "base", "classic", "playable"]


def judged(response):
    assert response.status_code < 500, response.content
    if response.status_code >= 400:
        assert response.json()["detail"]
    return response.status_code


def test_deck_files(owner_api, fuzz):
    exports = [
        owner_api.get("/api/v1/decks/draco-starter/export/", {"as": kind}) for kind in WRITERS
    ]
    assert {export.status_code for export in exports} == {200}
    pieces = (st.sampled_from(DECK_SYNTAX) | texts).map(as_bytes) | st.binary(max_size=3)
    files = st.one_of([spliced(export.content, pieces) for export in exports])

    def check(content):
        with undone():
            upload = {"file": SimpleUploadedFile("deck.txt", content)}
            made = owner_api.post("/api/v1/decks/import/", upload, "multipart")
            if judged(made) == 201:
                address = f"/api/v1/decks/{made.json()['id']}/export/"
                for kind in WRITERS:
                    judged(owner_api.get(address, {"as": kind}))
        return made.status_code

    fuzz.run(check, files, cases=25)
    assert fuzz.tally[201]


def test_searches(anonymous_api, fuzz):
    short = texts.filter(lambda text: len(text) < 40 and "\ud800" not in text)
    terms = st.tuples(st.sampled_from(list(FIELDS)), st.sampled_from([":", "=", ">", "!="]), short)
    pieces = st.sampled_from(SEARCH_SYNTAX) | short | terms.map("".join)

    def check(query):
        return judged(anonymous_api.get("/api/v1/cards/", {"q": query, "page_size": 1}))

    fuzz.run(check, st.lists(pieces, max_size=8).map("".join), cases=150)
    assert fuzz.tally.keys() == {200, 400}


def test_card_definitions(django_user_model, fuzz):
    """Parts of other cards get further than noise does, since they are words of the language."""
    editor = api_client_for(django_user_model.objects.create_user("Edith", is_staff=True))

    def spoilt_cards(game):
        shipped = list(shipped_definitions(game).values())
        parts = [container[key] for card in shipped for container, key in places(card)]
        replacements = st.sampled_from(parts) | st.sampled_from(AWKWARD_NUMBERS) | json_values
        cards = st.sampled_from(shipped).flatmap(lambda card: mutated(dict(card), replacements))
        return st.fixed_dictionaries({"game": st.just(game), "definition": cards})

    def check(card):
        address = "/api/v1/admin/cards/preview/"
        return judged(editor.post(address, json.dumps(card), content_type="application/json"))

    for game in GAMES:
        fuzz.run(check, spoilt_cards(game), cases=200 if game == "hptcg" else 40)
    assert fuzz.tally[200]
