import pytest

from cards.models import Card
from matches.bots import play_bots
from matches.models import Match
from tests.matches.playing import answer, eager_answer, refusal
from tutorial import first_duel

API = "/api/v1/tutorial/"
HINTS = b"js/tutorial/main.js"


def begin(player, status=201):
    return answer(player.send(API, {}), status)


def playable(view):
    options = view["decision"]["options"]
    return {option["cards"][0]["name"] for option in options if option["verb"] == "play"}


def take(player, view, verb, name=None):
    wanted = (
        option["id"]
        for option in view["decision"]["options"]
        if option["verb"] == verb and (name is None or option["cards"][0]["name"] == name)
    )
    return player.play(view["id"], next(wanted))


@pytest.fixture
def after_the_bot(olive):
    def wait(view):
        while view["waiting_on"] == [1]:
            play_bots(view["id"], view["version"])
            version, view = view["version"], olive.view(view["id"])
            assert view["version"] > version
        return view

    return wait


def test_the_ideas_come_one_at_a_time(olive, after_the_bot):
    creatures = "Care of Magical Creatures"
    view = begin(olive)
    assert [seat["bot"] for seat in view["seats"]] == [None, "easy"]
    assert playable(view) == {creatures, "Charms"}
    view = take(olive, take(olive, view, "play", creatures), "play", "Charms")
    view = after_the_bot(take(olive, view, "end"))
    assert playable(view) == {creatures, "Charms", "Curious Raven"}
    view = take(olive, take(olive, view, "play", "Curious Raven"), "play", creatures)
    view = after_the_bot(take(olive, view, "end"))
    assert playable(view) == {creatures, "Charms", "Magical Mishap"}
    assert "Troll in the Bathroom" in playable(take(olive, view, "use"))


def test_a_learner_who_plays_whatever_glows_wins(olive, after_the_bot):
    view = begin(olive)
    while not view["result"]:
        aimed = [each["id"] for each in view["decision"]["options"] if each["seat"] == 1]
        view = after_the_bot(olive.play(view["id"], *(aimed or eager_answer(view["decision"]))))
    assert view["result"]["winners"] == [0]


def test_one_tap_needs_no_account_and_a_second_goes_back(client, db):
    for path in ("/", "/rules/hptcg/", "/tutorial/"):
        assert b'action="/tutorial/"' in client.get(path).content
    assert not Match.objects.exists()
    table = client.post("/tutorial/").url
    assert HINTS in client.get(table).content
    assert client.post("/tutorial/").url == table


def test_each_player_has_their_own_and_may_begin_again(olive, oscar, spectator):
    match = begin(olive)["id"]
    assert begin(olive, 200)["id"] == match != begin(oscar)["id"]
    olive.post(match, "resign")
    assert begin(olive)["id"] != match
    assert refusal(spectator.send(API, {}))[0] == 401


def test_no_other_match_gets_its_deal_or_its_hints(olive, client):
    match = begin(olive)["id"]
    olive.post(match, "resign")
    again = olive.post(match, "rematch")["id"]
    asked = olive.create("me", "bot:easy", game="hptcg", seed=first_duel.SEED)["id"]
    for other in (again, asked):
        assert Match.objects.get(id=other).seed != first_duel.SEED
        assert HINTS not in client.get(f"/matches/{other}/").content


def test_a_retired_card_is_named_and_leaves_no_match(client, db):
    Card.objects.filter(key="curious-raven").update(retired=True)
    response = client.post("/tutorial/")
    assert (response.status_code, b"curious-raven" in response.content) == (400, True)
    assert not Match.objects.exists()
