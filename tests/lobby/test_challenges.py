import pytest

from accounts.blocks import block
from lobby.personal_data import adopt
from matches.models import Match
from tests.matches.playing import refusal

DAY = 24 * 60 * 60


def test_only_the_player_named_can_accept(ada, ben, cy):
    match = ada.offer(name="bEN")
    assert ben.ids("challenges/") == ada.ids("challenges/?direction=outgoing") == [match]
    assert ada.ids("challenges/") == cy.ids("challenges/") == cy.ids("tables/") == []
    assert refusal(cy.try_post(match, "join")) == (403, "seat_reserved")
    assert refusal(cy.try_post(match, "cancel")) == (403, "not_seated")
    assert ben.post(match, "join")["status"] == "playing"
    assert ben.ids("challenges/") == []


def test_declining_and_withdrawing(ada, ben):
    declined, withdrawn = ada.offer(name="Ben"), ada.offer(name="Ben")
    ben.post(declined, "cancel")
    ada.post(withdrawn, "cancel")
    assert ben.ids("challenges/") == []
    assert ada.log(declined) == ["The challenge was declined."]
    assert refusal(ben.try_post(withdrawn, "join")) == (409, "match_finished")
    again = ada.post(declined, "rematch")["id"]
    assert [(o["id"], o["rematch"]) for o in ben.get("challenges/")["results"]] == [(again, False)]


@pytest.mark.parametrize(("seconds", "life"), [(60, 15 * 60), (DAY, 3 * DAY), (14 * DAY, 14 * DAY)])
def test_expiry(ada, ben, time, worker, seconds, life):
    match = ada.offer(name="Ben", seconds=seconds)
    time.advance(seconds=life - 10)
    worker.sweep()
    assert ben.ids("challenges/") == [match]
    time.advance(seconds=10)
    worker.sweep()
    assert (ben.ids("challenges/"), ada.view(match)["result"]["reason"]) == ([], "abandoned")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": "Nobody"}, "No player is called “Nobody”."),
        ({"name": "ada"}, "You cannot challenge yourself."),
        ({"name": "Ben", "listed": True}, "needs a seat that anyone may take"),
        ({"name": "Gus", "rated": True, "seconds": 60}, "Gus is a guest"),
    ],
)
def test_a_bad_challenge_names_its_cause(ada, ben, guest, fields, cause):
    assert cause in ada.try_offer(**fields).json()["detail"]
    assert not Match.objects.exists()


def test_accepting_a_real_time_challenge_does_not_start_it_unawares(ada, ben):
    match = ada.offer("gnome-toss", name="Ben", ready_check=True)
    ada.post(match, "ready")
    assert ben.post(match, "join")["status"] == "waiting"


def test_a_block_ends_offers_and_bars_new_ones(ada, ben):
    played = ada.offer()
    ben.post(played, "join")
    ben.post(played, "resign")
    offers = [ada.offer(name="Ben"), ben.offer(name="Ada"), ben.post(played, "rematch")["id"]]
    assert [offer["rematch"] for offer in ada.get("challenges/")["results"]] == [False, True]
    block(ada.user, "Ben")
    assert [ada.view(match)["status"] for match in offers] == ["finished"] * 3
    for player, other, code in ((ada, "Ben", "blocked"), (ben, "Ada", "unavailable")):
        assert refusal(player.try_offer(name=other)) == (403, code)
        assert refusal(player.try_post(played, "rematch")) == (403, code)


class TestSpam:
    @pytest.fixture(autouse=True)
    def _quotas(self, settings):
        settings.THROTTLE = True
        settings.RATE_LIMITS = settings.RATE_LIMITS | {"challenges": 100}

    def test_three_unaccepted_in_a_day(self, ada, ben, cy, time):
        ben.post(ada.offer(name="Ben"), "join")
        ben.post(ada.offer(name="Ben"), "cancel")
        ada.post(ada.offer(name="Ben"), "cancel")
        ada.offer(name="Ben")
        assert refusal(ada.try_offer(name="Ben")) == (429, "too_many_challenges")
        assert ada.try_offer(name="Cyd").status_code == 201
        time.advance(days=1)
        assert ada.try_offer(name="Ben").status_code == 201

    def test_ten_open_at_once(self, ada, ben, member):
        for number in range(10):
            ada.offer(name=member(f"Player{number}").user.username)
        assert refusal(ada.try_offer(name="Ben")) == (429, "too_many_challenges")

    def test_guests_share_an_allowance(self, ada, ben, guest, member):
        for number in range(10):
            member(f"Guest{number}", is_guest=True).offer(name="Ben")
        assert refusal(guest.try_offer(name="Ben")) == (429, "too_many_challenges")
        assert ada.try_offer(name="Ben").status_code == 201


def test_suggestions_lead_with_opponents_and_leave_out_strangers_who_are_guests(ada, member):
    for name in ("Gil", "Gwen", "Gabe"):
        member(name)
    member("Gilly", is_guest=True)
    member("Giles", is_active=False)
    member("Gina", is_guest=True).post(ada.offer(), "join")
    member("Gideon")
    block(ada.user, "Gideon")
    found = {typed: ada.get(f"names/?q={typed}")["names"] for typed in ("", "GI", "ad", "%25%25")}
    assert found == {"": ["Gina"], "GI": ["Gina", "Gil"], "ad": [], "%25%25": []}


def test_a_guests_challenges_follow_them_to_their_account(ada, ben, guest):
    ada.offer(name="Gus")
    adopt(guest.user, ben.user)
    assert Match.objects.get().challenged == ben.user


def test_the_pages_of_a_challenge(client, ada, ben, cy):
    client.force_login(ada.user)
    form = client.get("/challenge/?name=Ben&game=magic", follow=True).context["form"]
    asked = {name: form[name].value() for name in ("opponent", "find", "name", "clock")}
    assert "Type the name" in client.post("/new/magic/", asked | {"name": ""}).text
    table = client.post("/new/magic/", asked | {"rated": "on", "claim": "on"}).url
    assert "Waiting for Ben" in client.get(table).text
    client.force_login(ben.user)
    assert "Rated · 3 days a move" in client.get("/lobby/").text
    assert "Ada (1500?) challenges you" in client.get(table).text
    client.force_login(cy.user)
    assert "kept for someone else" in client.get(table).text
