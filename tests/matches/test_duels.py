"""The API with the real Harry Potter TCG behind it."""

import json

import pytest
from drf_spectacular.generators import SchemaGenerator

from cards.models import Card
from matches import history, table, tasks
from matches.api.responses import EventSerializer, MatchViewSerializer, PlayerSerializer
from matches.models import Match
from matches.table import Table
from tests.matches.playing import MATCHES, answer, eager_answer, refusal

pytestmark = pytest.mark.django_db

SEED = "a-seed-that-nobody-may-see"
MOST_MOVES = 600


def card_ids(value):
    if isinstance(value, list):
        return set().union(*map(card_ids, value))
    if not isinstance(value, dict):
        return set()
    return {value["id"]} if {"id", "key"} <= value.keys() else card_ids(list(value.values()))


def names(view, seat, zone):
    return [card["name"] for card in view["seats"][seat]["zones"][zone]["cards"]]


def test_a_whole_duel_against_the_bot(olive):
    view = olive.create("me", "bot:normal", game="hptcg")
    match = view["id"]
    for _ in range(MOST_MOVES):
        assert MatchViewSerializer(data=view).is_valid(raise_exception=True)
        if view["result"]:
            break
        if view["decision"]:
            choose = eager_answer(view["decision"])
            view = olive.post(match, "moves", version=view["version"], choose=choose)
        else:
            tasks.play_bots(match, view["version"])
            view = olive.view(match)
    (winner,) = view["result"]["winners"]
    assert view["seats"][1 - winner]["zones"]["deck"]["count"] == 0
    assert EventSerializer(data=olive.events(match), many=True).is_valid(raise_exception=True)

    stored = Match.objects.get()
    sizes = [len(move.record) + len(json.dumps(move.input)) for move in stored.moves.all()]
    assert len(stored.state) + len(stored.snapshot) + sum(sizes) < 75_000


def test_a_duel_keeps_its_secrets_and_replays_without_the_rules(
    olive, oscar, spectator, settings, monkeypatch
):
    settings.FIXED_MATCH_SEED = SEED
    match = olive.create("me", "open", game="hptcg")["id"]
    oscar.post(match, "join")
    players = (olive, oscar, spectator)
    shown = []
    public = set()
    for _ in range(MOST_MOVES):
        views = [player.view(match) for player in players]
        events = [player.events(match, views[0]["version"] - 1) for player in players]
        shown.append((views, events))
        for seat in (0, 1):
            zones = views[seat]["seats"][seat]["zones"]
            public |= card_ids([zones["play"], zones["discard"], views[seat]["resolving"]])
            hand = card_ids(zones["hand"])
            assert len(hand) == zones["hand"]["count"]
            for other in {0, 1, 2} - {seat}:
                assert not (hand - public) & card_ids([views[other], events[other]])
            assert [names(view, seat, "deck") for view in views] == [[], [], []]
        assert SEED not in json.dumps(shown[-1])
        if views[0]["result"]:
            break
        (seat,) = views[0]["waiting_on"]
        choose = eager_answer(views[seat]["decision"])
        players[seat].post(match, "moves", version=views[0]["version"], choose=choose)
    assert views[0]["status"] == "finished"

    monkeypatch.delattr(table, "rules_for")
    finished = Table.load(match)
    for index, viewer in enumerate(finished.viewers):
        frames = list(history.replay(finished, viewer))
        for views, events in shown:
            view = views[index]
            # A version that showed the viewer nothing has no frame of its own.
            *_, frame = (each for each in frames if each.version <= view["version"])
            assert events[index] == (frame.events if frame.version == view["version"] else [])
            assert frame.table["turn"] == view["turn"]
            for replayed, seen in zip(frame.table["seats"], view["seats"], strict=True):
                in_game = seen.keys() - {*PlayerSerializer().fields, "vacation_until"}
                assert replayed == {key: seen[key] for key in in_game}


def test_a_sandbox_plays_from_its_position(olive):
    caster = {
        "character": "Dean Thomas",
        "play": ["Charms", "Charms"],
        "hand": ["Magical Mishap"],
        "deck": ["Potions", "Potions"],
    }
    target = {"character": "Hannah Abbott", "deck": ["Charms"] * 4}
    view = olive.create(game="hptcg", position={"turn": 0, "seats": [caster, target]})
    assert (view["seats"][0]["actions"], view["seats"][0]["power"]) == (2, 2)
    assert names(view, 1, "deck") == ["Charms"] * 4
    view = olive.play(view["id"], *eager_answer(view["decision"]))
    # Magical Mishap deals 3 damage to the opponent.
    assert (names(view, 1, "deck"), names(view, 1, "discard")) == (["Charms"], ["Charms"] * 3)
    assert (names(view, 0, "discard"), view["seats"][0]["actions"]) == (["Magical Mishap"], 1)


def test_a_sandbox_names_the_card_that_it_does_not_know(olive):
    seat = {"character": "Dean Thomas", "deck": ["Golden Kazoo"]}
    refused = olive.try_create(game="hptcg", position={"seats": [seat, seat]})
    assert refusal(refused) == (400, "invalid_setup")
    assert "Golden Kazoo" in refused.json()["detail"]


def test_every_seat_needs_a_deck_that_exists(olive, oscar):
    mine = {"player": "me", "deck": "hermione-starter"}
    bot = olive.try_create(game="hptcg", seats=[mine, {"player": "bot:easy"}])
    assert refusal(bot) == (400, "deck_required")
    match = olive.create(game="hptcg", seats=[mine, {"player": "open"}])["id"]
    assert refusal(oscar.try_post(match, "join")) == (400, "deck_required")
    assert refusal(oscar.try_post(match, "join", deck="nonesuch")) == (400, "unknown_deck")
    assert names(oscar.post(match, "join", deck="draco-starter"), 1, "play") == ["Draco Malfoy"]


def test_a_match_keeps_the_cards_that_it_began_with(olive):
    old = olive.create("me", "open", game="hptcg")["id"]
    Card.objects.filter(key="noxious-poison").update(current=None)
    new = olive.create("me", "open", game="hptcg")["id"]
    kept, fresh = (olive.client.get(f"{MATCHES}{match}/cards/") for match in (old, new))
    assert answer(kept)["cards"].keys() - answer(fresh)["cards"].keys() == {"noxious-poison"}
    assert "immutable" in kept["Cache-Control"]


def test_the_schema_describes_every_field_of_a_view(match, olive):
    schemas = SchemaGenerator().get_schema(public=True)["components"]["schemas"]
    tallys_own = {"total", "aiming", "last_move"}
    assert set(schemas["MatchView"]["required"]) == olive.view(match).keys() - tallys_own
    (listed,) = answer(olive.client.get(MATCHES))["results"]
    assert set(schemas["MatchSummary"]["required"]) == listed.keys()
