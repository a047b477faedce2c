import pytest
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from lab.charts import draw
from lab.models import Playtest
from lab.reports import report_of
from lab.tally import Outcome
from tests.decks.calls import edit
from tests.lab.calls import WON, start

LAB = "/decks/draco-starter/lab/"


@pytest.mark.parametrize(
    "link", ["twin-trouble", "https://club.example/decks/twin-trouble/history/?page=2"]
)
def test_a_visitor_starts_one_against_a_linked_deck(client, db, link):
    response = client.post(LAB, {"games": 50, "opponents": ["hermione-starter"], "link": link})
    playtest = Playtest.objects.get()
    assertRedirects(response, f"/playtests/{playtest.id}/")
    decks = [opponent.version.deck_id for opponent in playtest.opponents.all()]
    assert (decks, playtest.deals) == (["hermione-starter", "twin-trouble"], 50)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "Choose 1 to 12 opponents, not 0."),
        ({"link": "not a link"}, "Paste the address of a deck"),
        ({"link": "/decks/nothing/"}, "There is no deck “nothing”."),
    ],
)
def test_a_refused_form_says_why_and_keeps_its_choices(client, db, fields, message):
    response = client.post(LAB, {"games": 500, **fields})
    assertContains(response, message, status_code=400)
    assertContains(response, 'value="500" checked', status_code=400)


def test_an_unplayable_deck_offers_only_its_earlier_versions(client, owner, owner_api, deck):
    edit(owner_api, deck, cards={"Charms": 3})
    client.force_login(owner)
    page = client.get(f"/decks/{deck['id']}/lab/")
    assertContains(page, "Version 2 cannot be played yet, but you can test an earlier one.")
    assertContains(page, "The deck has 3 cards")


def test_a_playtest_in_which_every_game_failed(client, owner, owner_api, script):
    playtest = start(owner_api, "draco-starter")
    client.force_login(owner)
    assert client.get(f"/playtests/{playtest}/results/").status_code == 200
    script(lambda deal: [Outcome("failed")])
    # This status has htmx stop asking.
    page = client.get(f"/playtests/{playtest}/results/")
    assertContains(page, "12 games could not be finished", status_code=286)
    assertNotContains(page, "Win rate", status_code=286)
    assertContains(client.get(LAB), "No results")


def test_cancelling_and_deleting(client, owner, outsider, owner_api):
    page = f"/playtests/{start(owner_api, 'draco-starter')}/"
    client.force_login(outsider)
    assert {client.post(f"{page}{verb}/").status_code for verb in ("cancel", "delete")} == {404}
    client.force_login(owner)
    assertContains(client.post(f"{page}cancel/", follow=True), "Cancelled after 0 of 12 games.")
    assertRedirects(client.post(f"{page}delete/"), LAB)
    assert client.get(page).status_code == 404


def test_a_wide_spread_of_lengths_shares_columns(owner, owner_api, script):
    start(owner_api, "draco-starter")
    script(lambda deal: [Outcome("lost", 49) if deal < 2 else WON])
    (chart,) = draw(report_of(Playtest.objects.get(), owner)).lengths
    # Forty lengths make twenty columns, on an axis from 0 to 10 games.
    assert [(each.label, each.games, each.x, each.y, each.won_y) for each in chart.columns] == [
        ("10 to 11", 10, 0.5, 0, 0),
        ("48 to 49", 2, 95.5, 80, 100),
    ]
