import json

import pytest
from django.apps import apps
from django.db import connection
from django.utils.module_loading import module_has_submodule

from accounts.models import User
from accounts.ownership import erase_user
from decks.models import Deck, DeckVersion
from decks.saving import copy_deck, update_deck
from matches.models import Match, Move, Seat
from matches.records import Record
from tests.accounts.conftest import PASSWORD, browser_of, signed_in_as
from tests.conftest import api_client_for
from tests.matches.playing import ABORTED, DAY, STARTERS, Player, answer, refusal
from tests.matches.toys import SECRETS

DELETE = "/api/v1/me/delete/"
# Its underscore keeps any random id or token from holding it.
NAME = "Quentin_Quibble"


def test_every_app_that_points_at_a_user_answers_for_their_data():
    holders = {
        model._meta.app_config
        for model in apps.get_models()
        if any(field.related_model is User for field in model._meta.get_fields() if field.concrete)
    }
    # `accounts` answers for the rows of Django's admin and of allauth.
    ours = [app for app in holders if app.label not in ("admin", "account")]
    assert "matches" in [app.label for app in ours]
    assert [
        app.label for app in ours if not module_has_submodule(app.module, "personal_data")
    ] == []


def test_a_download_holds_what_the_player_saw_and_no_more(owner, olive, oscar, duel, settings):
    settings.FIXED_MATCH_SEED = "the secret seed"
    copy_deck(owner, STARTERS[0], "Mine")
    match = duel()
    for player in (olive, oscar):
        player.play(match, "peek")
        player.play(match, "add")
    response = browser_of(owner).get("/account/data/download/")
    assert response["Content-Disposition"].startswith("attachment")
    data = json.loads(response.content)
    assert data["accounts"]["username"] == "Olive"
    assert data["decks"]["decks"][0]["versions"][0]["character"] == "hermione-granger"
    assert data["matches"]["matches"][0]["log"] == olive.log(match)
    assert SECRETS[0] in response.text
    for secret in (SECRETS[1], "the secret seed", owner.api_tokens.get().digest, owner.password):
        assert secret not in response.text


def test_downloads_are_limited(alma, throttled):
    assert [alma.client.get("/api/v1/me/data/").status_code for _ in range(3)] == [200, 200, 429]


def test_deleting_takes_the_name_and_the_password(account, alma):
    assert refusal(alma.send(DELETE, {"username": "Alma"})) == (400, "malformed")
    assert refusal(alma.send(DELETE, {"username": "A", "password": PASSWORD})) == (400, "malformed")
    assert refusal(alma.send(DELETE, {"username": "Alma", "password": "no"})) == (
        403,
        "wrong_password",
    )
    assert alma.send(DELETE, {"username": "alma", "password": PASSWORD}).status_code == 204
    assert refusal(alma.client.get("/api/v1/me/")) == (401, "bad_token")


def test_a_guest_deletes_themself_by_name_alone(owner):
    client = browser_of(owner)
    assert "Type Olive to confirm" in client.post("/account/data/", {"username": "x"}).text
    assert client.post("/account/data/", {"username": "Olive"}).url == "/"
    assert (signed_in_as(client), User.objects.exists()) == (None, False)


def test_opponents_keep_their_history(owner, olive, oscar, duel):
    won, running, unplayed = duel(), duel(), duel()
    olive.play(won, "win")
    for player in (olive, oscar):
        player.play(running, "add")
    hosted, kept = olive.create("me", "open")["id"], oscar.create("me", "open")["id"]
    Seat.objects.filter(match=kept, open=True).update(reserved_for=owner)
    joined = oscar.create("me", "open", "open")["id"]
    olive.post(joined, "join")
    sandbox = olive.create(position={"seats": [{}, {}]})["id"]
    log = oscar.log(won)
    erase_user(owner)
    assert oscar.view(won)["result"]["winners"] == [0]
    assert oscar.log(won) == [line.replace("Olive", "Former player") for line in log]
    assert answer(oscar.client.get(f"/api/v1/matches/{won}/frames/"))["results"]
    assert oscar.view(running)["result"] == {"winners": [1], "reason": "resigned"}
    assert [oscar.view(each)["result"] for each in (unplayed, hosted, kept)] == [ABORTED] * 3
    assert [seat["open"] for seat in oscar.view(joined)["seats"]] == [False, True, True]
    assert not Match.objects.filter(id=sandbox).exists()


def everything_stored():
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            # The catalogue is large, and only admins write to it.
            if not table.startswith("cards_"):
                cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
                yield table, str(cursor.fetchall())
    yield "events", str([Record.unpack(move.record) for move in Move.objects.all()])


@pytest.mark.parametrize("by_admin", [False, True])
def test_no_trace_of_the_name_is_left(outsider, oscar, admin_client, by_admin):
    user = User.objects.create_user(NAME, f"{NAME}@example.org")
    quentin = Player(api_client_for(user))
    deck = copy_deck(user, STARTERS[0], f"{NAME}'s best")
    update_deck(user, deck.id, deck.revision, visibility="public")
    copy = copy_deck(outsider, deck.id, "Borrowed")
    seats = [{"player": "me", "deck": deck.id}, {"player": "open"}]
    body = {"game": "hptcg", "seats": seats, "clock": {"seconds_per_move": DAY}}
    match = answer(quentin.send("/api/v1/matches/", body), 201)["id"]
    oscar.post(match, "join", deck=STARTERS[1])
    answer(quentin.try_post(match, "chat", text=f"I am {NAME}"), 201)
    left, over = oscar.create("me", "open", "open")["id"], oscar.create("me", "open")["id"]
    for each in (left, over):
        quentin.post(each, "join")
    oscar.play(over, "win")
    oscar.post(over, "rematch")
    if by_admin:
        admin_client.post(f"/admin/accounts/user/{user.pk}/delete/", {"post": "yes"})
    else:
        quentin.send(DELETE, {"username": NAME})
    assert [table for table, rows in everything_stored() if NAME.lower() in rows.lower()] == []
    played = DeckVersion.objects.get(pk=Seat.objects.get(match=match, number=0).deck_id)
    assert played.cards == Deck.objects.get(id=copy.id).version.cards
    assert oscar.view(match)["status"] == "finished"
