"""Setting up a game for more than two."""

import pytest

from matches.creating import join_match
from matches.models import Match

pytestmark = pytest.mark.django_db

NEW = "/new/gnome-toss/"


def players():
    seats = Match.objects.get().seats.all()
    return [seat.bot or ("open" if seat.open else "person") for seat in seats]


def test_the_form_suggests_three_bots_and_no_clock(client):
    form = client.get(NEW).context["form"]
    assert [field.value() for field in form.seat_fields] == ["bot:normal"] * 3 + ["", ""]
    assert "clock" not in form.fields


def test_friends_and_bots_mix_and_unused_seats_close_up(client):
    client.post(NEW, {"seat-2": "bot:hard", "seat-3": "", "seat-4": "open", "seat-6": "bot:easy"})
    assert players() == ["person", "hard", "open", "easy"]
    assert Match.objects.get().status == "waiting"


def test_one_opponent_can_fill_every_seat(client):
    client.post(NEW, {"opponent": "bot:easy", "seats": "6"})
    assert players() == ["person"] + ["easy"] * 5
    assert Match.objects.get().status == "playing"


@pytest.mark.parametrize("delay", [400, 600, 1200])
def test_the_options_reach_the_table_and_its_invitation(client, delay):
    form = {"seat-2": "open", "option-advanced": "true", "option-challenge_delay_ms": delay}
    page = client.post(NEW, form, follow=True).text
    expected = {"advanced": True, "double_set": False, "show_due": False}
    assert Match.objects.get().options == expected | {"challenge_delay_ms": delay}
    assert "Advanced cards" in page
    assert f"{delay} ms to beat a challenge" in page


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        ({"seat-2": ""}, "needs 2 to 6 seats, not 1"),
        ({"seat-2": "me"}, "Seat 2: Select a valid choice"),
        ({"opponent": "open", "seats": "7"}, "Players: Select a valid choice"),
    ],
)
def test_a_bad_table_names_its_cause_and_keeps_the_options(client, seats, cause):
    response = client.post(NEW, seats | {"option-double_set": "true"})
    assert response.status_code == 400
    assert cause in response.text
    assert 'name="option-double_set" value="true" checked' in response.text
    assert not Match.objects.exists()


def test_a_guest_finds_their_seat_again_from_home(client, outsider):
    client.post(NEW, {"seat-2": "open", "seat-3": "open"})
    join_match(outsider, Match.objects.get().id, None)
    client.force_login(outsider)
    lines = client.get("/").context["other_matches"]
    assert [(line.heading, line.standing) for line in lines] == [
        ("Your seat at a table", "Waiting")
    ]
