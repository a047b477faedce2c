"""Offers, when one of their players signs in to an account or deletes theirs."""

import pytest

from accounts.blocks import block
from accounts.ownership import adopt_guest, erase_user
from club import turns
from decks.saving import copy_deck
from notifications.models import Kind
from tests.matches.playing import STARTERS, refusal


@pytest.fixture
def declined(ada, guest):
    """A rematch that the guest turned down. Their seat was laid with their private deck."""
    played = ada.offer("hptcg", deck=STARTERS[0])
    guest.post(played, "join", deck=copy_deck(guest.user, STARTERS[1], "Private").id)
    guest.post(played, "resign")
    offer = ada.post(played, "rematch")["id"]
    guest.post(offer, "cancel")
    return offer


def test_trying_again_asks_the_account_that_the_guest_became(declined, ada, ben, cy, guest):
    adopt_guest(guest.user, ben.user)
    again = ada.post(declined, "rematch")["id"]
    assert refusal(cy.try_post(again, "join")) == (403, "seat_reserved")
    assert ben.post(again, "join")["status"] == "playing"


def test_trying_again_lends_nobody_a_deleted_players_deck(declined, ada, cy, guest):
    erase_user(guest.user)
    again = ada.post(declined, "rematch")["id"]
    assert refusal(cy.try_post(again, "join")) == (400, "deck_required")


@pytest.mark.parametrize("by_the_account", [True, False])
def test_signing_in_brings_no_offer_past_a_block(ada, ben, cy, guest, by_the_account):
    block(*((ben.user, "Ada") if by_the_account else (ada.user, "Ben")))
    barred = [guest.offer(name="Ada"), ada.offer(name="Gus")]
    allowed = guest.offer(name="Cyd")
    adopt_guest(guest.user, ben.user)
    assert [ada.view(match)["status"] for match in barred] == ["finished"] * 2
    assert not ada.user.notices.filter(kind=Kind.CHALLENGE).exists()
    assert (ben.ids("challenges/"), cy.ids("challenges/")) == ([], [allowed])


def test_the_accounts_open_pages_hear_of_the_guests_match(ada, ben, guest, monkeypatch):
    match, heard = ada.offer(), {}
    awaited = guest.post(match, "join")["waiting_on"] == [1]
    monkeypatch.setattr(turns, "tell_user", lambda user, _, **facts: heard.update({user: facts}))
    adopt_guest(guest.user, ben.user)
    assert (heard[ben.user.pk]["match"], heard[ben.user.pk]["yours"]) == (match, awaited)
