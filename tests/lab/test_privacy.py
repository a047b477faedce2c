import pytest

from accounts.ownership import adopt_guest, erase_user, export_user
from decks.models import DeckVersion
from decks.personal_data import ANONYMOUS_NAME
from lab.models import Playtest, Usage
from lab.tally import Outcome
from tests.decks.calls import DECKS, create, edit, refusal, rename_card
from tests.lab.calls import PLAYTESTS, WON, ask, read, start
from tests.lab.conftest import LESSONS

HIDDEN = {"name": "A private or deleted deck", "deck": None, "version": None}
MISSING = (404, "not_found")


def look(api, playtest):
    return refusal(api.get(f"{PLAYTESTS}{playtest}/"))


def test_a_private_deck_can_be_neither_tested_nor_faced(outsider_api, deck):
    assert refusal(ask(outsider_api, deck["id"])) == MISSING
    assert refusal(outsider_api.get(f"{DECKS}{deck['id']}/playtests/")) == MISSING
    facing = ask(outsider_api, "draco-starter", opponents=[deck["id"]])
    assert refusal(facing) == (400, "unknown_deck")


def test_who_reads_a_playtest(owner_api, outsider_api, anonymous_api, deck):
    owners = start(owner_api, deck["id"])
    assert look(outsider_api, owners) == look(anonymous_api, owners) == MISSING
    deck = edit(owner_api, deck, visibility="public")
    assert read(anonymous_api, owners)["mine"] is False
    for response in (
        outsider_api.post(f"{PLAYTESTS}{owners}/cancel/"),
        outsider_api.delete(f"{PLAYTESTS}{owners}/"),
    ):
        assert refusal(response) == (403, "not_your_playtest")

    outsiders = start(outsider_api, deck["id"])
    assert read(outsider_api, outsiders)["mine"] is True
    assert look(owner_api, outsiders) == look(anonymous_api, outsiders) == MISSING
    edit(owner_api, deck, visibility="private")
    assert look(outsider_api, outsiders) == MISSING


@pytest.mark.parametrize("visibility", ["private", "unlisted"])
def test_an_opponent_shows_nothing_to_other_readers(
    owner_api, outsider_api, deck, script, visibility
):
    edit(owner_api, deck, visibility="public")
    fields = LESSONS | {"cards": {"Potions": 40}}
    secret = create(owner_api, name="Secret", visibility=visibility, **fields)
    playtest = start(owner_api, deck["id"], opponents=[secret["id"]])
    script(lambda deal: [Outcome("won", 1, [2], [1])])
    rename_card("potions", "Brewing", digest="new")

    def told(api):
        report = read(api, playtest)
        power = report["results"][0]["power"][0]["opponent_power"]
        return report["opponents"], report["changed_cards"], power

    assert told(outsider_api) == ([HIDDEN], [], None)
    named = {"name": "Secret", "deck": secret["id"], "version": 1}
    assert told(owner_api) == ([named], ["Potions"], 1)


def test_an_opponent_that_goes_private_or_is_deleted(owner_api, outsider_api, deck, script):
    deck = edit(owner_api, deck, visibility="unlisted")
    playtest = start(outsider_api, "draco-starter", opponents=[deck["id"]])
    assert read(outsider_api, playtest)["opponents"][0]["name"] == "Homework"
    edit(owner_api, deck, visibility="private")
    assert read(outsider_api, playtest)["opponents"] == [HIDDEN]
    assert owner_api.delete(f"{DECKS}{deck['id']}/").status_code == 204
    script(lambda deal: [WON])
    report = read(outsider_api, playtest)
    assert (report["status"], report["opponents"]) == ("finished", [HIDDEN])
    assert DeckVersion.objects.get(deck=None).name == ANONYMOUS_NAME


def test_a_deck_takes_its_playtests_with_it(owner_api, deck):
    start(owner_api, deck["id"], opponents=[deck["id"]])
    assert owner_api.delete(f"{DECKS}{deck['id']}/").status_code == 204
    assert not Playtest.objects.exists()


def test_an_account_adopts_exports_and_erases(owner, outsider, owner_api, deck, script):
    playtests = {start(owner_api, deck_id) for deck_id in (deck["id"], "draco-starter")}
    script(lambda deal: [WON])
    adopt_guest(owner, outsider)
    exported = export_user(outsider)["lab"]["playtests"]
    assert {(each["id"], each["overall"]["won"]) for each in exported} == {
        (playtest, 12) for playtest in playtests
    }
    assert Usage.objects.get().user == outsider
    erase_user(outsider)
    assert not Playtest.objects.exists()
    assert not Usage.objects.exists()
