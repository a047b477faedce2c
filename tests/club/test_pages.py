import pytest
from django.views.defaults import server_error

from matches.creating import SeatRequest, create_match, create_sandbox
from matches.wording import clock_phrase

pytestmark = pytest.mark.django_db

HERMIONE = SeatRequest("me", "hermione-starter")


def invitation(user, **settings):
    seats = [HERMIONE, SeatRequest("open", "draco-starter")]
    return create_match(user, "hptcg", seats, **settings).match


def test_looking_round_makes_no_user(client, django_user_model):
    before = django_user_model.objects.count()
    for path in ("/", "/new/hptcg/", "/rules/hptcg/"):
        assert "unofficial fan project" in client.get(path).text
    assert django_user_model.objects.count() == before


@pytest.mark.parametrize("path", ["/new/chess/", "/rules/chess/", "/matches/aaaaaaaaaaaa/", "/x/"])
def test_an_unknown_address_gets_the_sites_own_page(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert "This page has vanished" in response.text


def test_home_lists_only_your_own_matches(client, owner, outsider):
    mine = invitation(owner)
    invitation(outsider)
    client.force_login(owner)
    lines = client.get("/").context["other_matches"]
    assert [(line.id, line.standing) for line in lines] == [(mine.id, "Waiting")]


def test_home_leads_with_the_match_that_awaits_you(client, owner):
    duel = create_match(owner, "hptcg", [HERMIONE, SeatRequest("bot:easy", "draco-starter")]).match
    duel.waiting_on = [0]
    duel.save(update_fields=["waiting_on"])
    invitation(owner)
    client.force_login(owner)
    context = client.get("/").context
    lines = context["your_move"] + context["other_matches"]
    assert [(line.heading, line.standing) for line in lines] == [
        ("Against Easy bot", "Your move"),
        ("Your invitation", "Waiting"),
    ]


def test_an_invitation_suggests_the_hosts_choice_of_deck(client, owner):
    match = invitation(owner, seconds_per_move=120)
    page = client.get(f"/matches/{match.id}/").text
    assert 'value="draco-starter" checked' in page
    assert "2 minutes a move" in page


def test_only_its_creator_can_open_a_sandbox(client, owner, outsider):
    seat = {"character": "Dean Thomas", "deck": ["Charms"]}
    path = f"/matches/{create_sandbox(owner, 'hptcg', {'seats': [seat, seat]}).match.id}/"
    assert client.get(path).status_code == 404
    client.force_login(outsider)
    assert client.get(path).status_code == 404
    client.force_login(owner)
    assert client.get(path).status_code == 200


def test_the_error_page_needs_no_request_context(rf):
    assert "A spell backfired" in server_error(rf.get("/")).text


@pytest.mark.parametrize(
    ("seconds", "phrase"),
    [
        (None, "No clock"),
        (90, "90 seconds a move"),
        (60, "1 minute a move"),
        (172800, "2 days a move"),
    ],
)
def test_a_clock_is_told_in_its_largest_whole_unit(seconds, phrase):
    assert clock_phrase(seconds) == phrase


def test_the_spell_book_on_the_rules_page_follows_the_catalogue(client, monkeypatch):
    def spell(name, rank):
        extra = {"rank": rank, "pattern_text": "Any cards"}
        return {"name": name, "types": ["Spell"], "text": f"{name} happens.", "extra": extra}

    assert "Destroy all opposing monsters and heroes." in client.get("/rules/magic/").text
    edited = {"a": spell("Gale", 10), "b": spell("Breeze", 2)}
    monkeypatch.setattr("club.views.faces", lambda pool_id: edited)
    page = client.get("/rules/magic/").text
    assert page.index("Breeze happens.") < page.index("Gale happens.")
    assert "Destroy all opposing" not in page
