"""Olive, a guest, signs in to Alma's account."""

import pytest

from accounts import blocks
from accounts.models import User
from accounts.ownership import adopt_guest
from decks import limits
from decks.favourites import set_favourite
from decks.models import Deck
from decks.saving import create_deck
from matches import vacations
from matches.models import Seat
from tests.accounts.conftest import PASSWORD, browser_of, sign_in, signed_in_as
from tests.matches.playing import ABORTED, DAY, STARTERS, answer, refusal


def names(view):
    return [seat["name"] for seat in view["seats"]]


def test_decks_matches_and_tokens_move(account, alma, owner, olive, oscar, duel):
    deck = create_deck(owner, name="Mine")
    finished, running = duel(), duel(clock={"seconds_per_move": DAY})
    olive.play(finished, "win")
    before, client = olive.view(running), browser_of(owner)
    sign_in(client)
    assert (signed_in_as(client), signed_in_as(olive.client)) == ("Alma", "Alma")
    assert not User.objects.filter(pk=owner.pk).exists()
    assert account.decks.get() == deck
    assert names(oscar.view(finished)) == names(oscar.view(running)) == ["Alma", "Oscar"]
    assert alma.view(running)["deadline"] == before["deadline"]
    assert alma.post(running, "moves", version=before["version"], choose=["add"])["turn"] == 1


def test_a_wrong_password_moves_nothing(account, owner):
    client = browser_of(owner)
    sign_in(client, password="wrong")
    assert signed_in_as(client) == "Olive"


def test_the_api_moves_them_too_but_no_token_to_staff(account, owner, olive, duel):
    User.objects.filter(pk=account.pk).update(is_staff=True)
    match = duel()
    body = {"login": "Alma", "password": PASSWORD, "token_name": "Laptop"}
    answer(olive.send("/api/v1/account/sign-in/", body), 201)
    assert account.seats.get().match_id == match
    assert [token.name for token in account.api_tokens.all()] == ["Laptop"]
    assert refusal(olive.client.get("/api/v1/me/")) == (401, "bad_token")


def test_it_is_all_or_nothing(account, owner, olive, duel, monkeypatch):
    match, deck = duel(), create_deck(owner)
    monkeypatch.setattr("matches.personal_data.HandOver", None)
    with pytest.raises(TypeError):
        adopt_guest(owner, account)
    assert (owner.decks.get(), olive.view(match)["you"]) == (deck, 0)


def test_a_second_tab_finds_nothing_left_to_move(account, owner):
    create_deck(owner)
    for _ in range(2):
        adopt_guest(owner, account)
    assert account.decks.count() == 1


def test_matches_between_the_two_leave_the_account_one_seat(account, alma, owner, olive):
    finished, running = (olive.create("me", "open")["id"] for _ in range(2))
    waiting = olive.create("me", "open", "open")["id"]
    for match in (finished, running, waiting):
        alma.post(match, "join")
    olive.play(finished, "win")
    adopt_guest(owner, account)
    assert names(alma.view(finished)) == ["Former player", "Alma"]
    assert alma.view(finished)["result"]["winners"] == [0]
    assert alma.view(running)["result"] == alma.view(waiting)["result"] == ABORTED


def test_a_third_player_plays_on(account, alma, owner, olive, oscar):
    match = olive.create("me", "open", "open", game="scramble")["id"]
    for player in (alma, oscar):
        player.post(match, "join")
    adopt_guest(owner, account)
    view = alma.view(match)
    assert (view["status"], view["you"], view["seats"][0]["resigned"]) == ("playing", 1, True)


def test_a_kept_seat_and_an_open_table_move(account, alma, owner, olive, oscar, sam):
    kept, hosted = oscar.create("me", "open")["id"], olive.create("me", "open")["id"]
    Seat.objects.filter(match=kept, open=True).update(reserved_for=owner)
    adopt_guest(owner, account)
    assert refusal(sam.try_post(kept, "join")) == (403, "seat_reserved")
    assert alma.post(kept, "join")["you"] == 1
    assert alma.view(hosted)["can_fill"]


def test_the_accounts_vacation_holds_the_guests_clock(account, alma, owner, olive, oscar, duel):
    match = duel(clock={"seconds_per_move": DAY})
    for player in (olive, oscar):
        player.play(match, "add")
    vacations.start(account)
    adopt_guest(owner, account)
    assert alma.view(match)["paused_until"] is not None


def test_a_favourite_of_both_counts_once_and_no_quota_drops_a_deck(
    account, owner, settings, monkeypatch
):
    settings.THROTTLE = True
    monkeypatch.setattr(limits, "MAX_DECKS_PER_USER", 1)
    for user in (account, owner):
        create_deck(user)
        set_favourite(user, STARTERS[0], True)
    set_favourite(owner, STARTERS[1], True)
    adopt_guest(owner, account)
    assert [Deck.objects.get(id=each).favourite_count for each in STARTERS] == [1, 1]
    assert (account.favourites.count(), account.decks.count()) == (2, 2)


def test_blocks_follow_both_ways(account, owner, outsider, sam):
    sam_user = User.objects.get(username="Sam")
    pairs = [(owner, "Oscar"), (account, "Oscar"), (owner, "Alma"), (sam_user, "Olive")]
    for blocker, name in pairs:
        blocks.block(blocker, name)
    adopt_guest(owner, account)
    assert [each.blocked for each in account.blocks.all()] == [outsider]
    assert blocks.has_blocked(sam_user.pk, account.pk)
