import pytest

from cards.models import Card
from decks.models import Format
from matches.models import Match
from tests.matches.playing import refusal

ME, OPEN = {"player": "me"}, {"player": "open"}
CLOCK = {"seconds_per_move": 60}
DUEL = {"game": "hptcg", "deck": "hermione-starter", "seconds": 60, "rated": True}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"clock": None}, "needs a clock"),
        ({"clock": CLOCK | {"on_timeout": "claim"}}, "always loses"),
        ({"seats": [ME, {"player": "bot:easy"}]}, "with a bot cannot be rated"),
        ({"seats": [OPEN, OPEN]}, "Take a seat yourself"),
        ({"format": "classic"}, "has no formats"),
        (
            {
                "game": "hptcg",
                "seats": [ME | {"deck": "hermione-starter"}, OPEN | {"deck": "draco-starter"}],
            },
            "chooses their own deck",
        ),
    ],
)
def test_what_cannot_be_rated(ada, fields, cause):
    body = {"game": "magic", "seats": [ME, OPEN], "clock": CLOCK, "rated": True} | fields
    response = ada.send("/api/v1/matches/", body)
    assert refusal(response) == (400, "invalid_setup")
    assert cause in response.json()["detail"]


def test_a_guest_can_neither_host_nor_join(ada, guest):
    assert refusal(guest.try_offer(seconds=60, rated=True)) == (403, "account_required")
    match = ada.offer(seconds=60, rated=True)
    assert refusal(guest.try_post(match, "join")) == (403, "account_required")


def test_a_rated_real_time_table_takes_no_bots_and_waits_for_everyone(ada, ben):
    match = ada.offer("gnome-toss", rated=True)
    assert not ada.view(match)["can_fill"]
    assert refusal(ada.try_post(match, "fill")) == (400, "invalid_setup")
    assert ben.post(match, "join")["status"] == "waiting"


def test_both_decks_must_be_legal_in_the_tables_format(ada, ben, client):
    assert refusal(ada.try_offer(**DUEL, format="classic")) == (400, "illegal_deck")
    assert refusal(ada.try_offer(**DUEL, format="modern")) == (400, "invalid_setup")
    match = ada.offer(**DUEL)
    client.force_login(ben.user)
    offered = client.get(f"/matches/{match}/").context["decks"]
    assert [deck.id for deck in offered] == ["hermione-starter", "draco-starter"]
    assert refusal(ben.try_post(match, "join")) == (400, "deck_required")
    assert "Starter needs exactly 40" in ben.try_post(match, "join", deck="twin-trouble").text
    assert ben.post(match, "join", deck="draco-starter")["status"] == "playing"


def test_a_new_ban_stops_the_table_without_naming_the_hosts_card(ada, ben):
    match = ada.offer(**DUEL)
    Format.objects.get(key="starter").banned.add(
        Card.objects.get(game="hptcg", key="hermione-granger")
    )
    response = ben.try_post(match, "join", deck="draco-starter")
    assert refusal(response) == (409, "illegal_deck")
    assert "Hermione" not in response.text


def test_a_deck_leaves_with_its_player(ada, ben, cy):
    match = ada.offer(**DUEL | {"rated": False}, ready_check=True)
    ben.post(match, "join", deck="draco-starter")
    ben.post(match, "leave")
    assert refusal(cy.try_post(match, "join")) == (400, "deck_required")


def test_a_rematch_keeps_the_terms_and_stays_out_of_the_lobby(ada, ben):
    match = ada.offer(**DUEL, listed=True)
    ben.post(match, "join", deck="draco-starter")
    ben.post(match, "resign")
    ada.post(match, "rematch")
    view = ben.post(match, "rematch")
    terms = [view[name] for name in ("status", "rated", "format", "listed")]
    assert terms == ["playing", True, "starter", False]


def test_the_form_ignores_the_choices_that_it_hides(client, ada):
    client.force_login(ada.user)
    form = {"deck": "hermione-starter", "their_deck": "draco-starter", "clock": 14 * 24 * 60 * 60}
    form |= {"find": "lobby", "name": "Nobody", "rated": "on", "claim": "on", "format": "open"}
    for opponent in ("open", "bot:easy"):
        client.post("/new/hptcg/", form | {"opponent": opponent})
    table, with_bot = Match.objects.order_by("-status")
    assert (table.rated, table.listed, table.format, table.on_timeout) == (
        True,
        True,
        "open",
        "lose",
    )
    assert table.seats.get(open=True).deck is None
    assert (with_bot.rated, with_bot.listed, with_bot.format) == (False, False, "")
