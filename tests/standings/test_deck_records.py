import pytest

from decks.contents import Contents
from decks.models import Deck
from standings.records import deck_record
from tests.matches.playing import Player, answer, refusal
from tests.standings.staging import BOT, play, seat

pytestmark = pytest.mark.django_db


@pytest.fixture
def starter():
    return Deck.objects.get(id="hermione-starter").version


def duel(*players, decks, **fields):
    return play(*players, game="hptcg", decks=decks, rated=False, **fields)


def scores(record):
    """Wins, losses and draws: against people, against bots, and in a bot's hands."""
    parts = ("against_people", "against_bots", "played_by_bots")
    return [tuple(record[part][key] for key in ("wins", "losses", "draws")) for part in parts]


def record_of(client, deck_id):
    return answer(client.get(f"/api/v1/decks/{deck_id}/record/"))


def test_a_record_is_kept_by_version_and_in_all(make_deck, starter, owner, ann, owner_api):
    deck = make_deck()
    first = deck.version
    duel(owner, ann, decks=[first, starter])
    duel(BOT, owner, decks=[starter, first])
    second = deck.save_version("open", Contents(character="dean-thomas", cards={"potions": 40}))
    duel(owner, ann, decks=[second, starter], winners=())
    duel(owner, ann, decks=[second, starter])
    duel(owner, ann, decks=[second, starter], winners=(), reason="aborted")
    record = record_of(owner_api, "mine")
    assert scores(record["total"]) == [(2, 0, 1), (0, 1, 0), (0, 0, 0)]
    assert [(each["version"], scores(each["record"])) for each in record["versions"]] == [
        (2, [(1, 0, 1), (0, 0, 0), (0, 0, 0)]),
        (1, [(1, 0, 0), (0, 1, 0), (0, 0, 0)]),
    ]


def test_a_shipped_deck_counts_everyone(starter, ann, bob, cat, client, django_assert_num_queries):
    duel(ann, bob, decks=[starter, starter])
    duel(cat, BOT, decks=[starter, starter])
    cat.delete()
    assert scores(record_of(client, starter.deck_id)["total"]) == [(1, 1, 0), (1, 0, 0), (0, 1, 0)]
    assert "<td>50%</td>" in client.get(f"/decks/{starter.deck_id}/").text
    with django_assert_num_queries(1):
        deck_record(starter.deck_id)


def test_a_real_match_reaches_both_decks(owner_api, client):
    player = Player(owner_api)
    player.post(player.create("me", "bot:easy", game="hptcg")["id"], "resign")
    assert scores(record_of(client, "hermione-starter")["total"])[1] == (0, 1, 0)
    assert scores(record_of(client, "draco-starter")["total"])[2] == (1, 0, 0)


def test_a_running_match_leaves_no_trace(starter, ann, bob, client):
    before = record_of(client, starter.deck_id)
    seat(ann, bob, game="hptcg", decks=[starter, starter])
    assert record_of(client, starter.deck_id) == before


def test_a_private_deck_has_no_record_for_others(make_deck, outsider_api):
    make_deck()
    assert refusal(outsider_api.get("/api/v1/decks/mine/record/")) == (404, "not_found")
