"""A user's default orders and stops, through the API and the page."""

import pytest

from orders import personal_data
from tests.matches.playing import answer, refusal

pytestmark = pytest.mark.django_db

DAY = 24 * 60 * 60
MAGIC = "/api/v1/me/orders/magic/correspondence/"
PAGE = "/account/orders/"
CORRESPONDENCE_STOPS = {
    "spell": True,
    "attacked": True,
    "blocked": False,
    "turn_end": False,
    "any_action": False,
}


def change(player, path=MAGIC, **body):
    return player.client.patch(path, body, format="json")


def test_a_match_begins_with_the_defaults_for_its_pace(duel, olive, oscar):
    answer(change(oscar, orders={"pass_until": True}, settings={"stops": {"spell": False}}))
    answer(change(oscar, settings={"skip_when_unable": True}))
    slow, quick = (duel("magic", clock={"seconds_per_move": each}) for each in (DAY, DAY - 1))
    view = oscar.view(slow)
    assert view["orders"] == {"pass_until": "match_end"}
    stops = CORRESPONDENCE_STOPS | {"spell": False}
    assert view["settings"] == {"stops": stops, "skip_when_unable": True}
    for untouched in (oscar.view(quick), olive.view(slow)):
        assert (untouched["orders"], untouched["settings"]["stops"]["spell"]) == ({}, True)

    reset = answer(oscar.client.delete(MAGIC))
    assert (reset["orders"], reset["settings"]["stops"]) == ({}, CORRESPONDENCE_STOPS)
    assert oscar.view(slow)["orders"] == {"pass_until": "match_end"}


def test_defaults_that_no_longer_fit_do_not_hold_up_a_match(duel, oscar, outsider):
    outsider.standing_orders = {"magic": {"live": {"orders": {"retired": True}}}}
    outsider.save()
    assert oscar.view(duel("magic"))["status"] == "playing"


@pytest.mark.parametrize(
    ("path", "body", "refused"),
    [
        (MAGIC, {"orders": {"pass_until": "my_turn"}}, (400, "invalid_orders")),
        (MAGIC, {"orders": {"free_prevention": True}}, (400, "invalid_orders")),
        (MAGIC, {"settings": {"stops": {"lunch": True}}}, (400, "invalid_orders")),
        ("/api/v1/me/orders/hptcg/live/", {"settings": {"a": 1}}, (400, "invalid_orders")),
        ("/api/v1/me/orders/gnome-toss/live/", {}, (404, "not_found")),
        ("/api/v1/me/orders/magic/slow/", {}, (404, "not_found")),
    ],
)
def test_bad_defaults_are_refused(olive, path, body, refused):
    answer(change(olive, orders={"small_choices": True}))
    assert refusal(change(olive, path, **body)) == refused
    assert answer(olive.client.get(MAGIC))["orders"] == {"small_choices": True}


def test_the_page_shows_and_saves_every_default(client, owner, olive):
    client.force_login(owner)
    page = client.get(PAGE)
    assert page.content.decode().count("Your opponent can tell") == 2
    ticked = {box.html_name: "on" for form in page.context["forms"] for box in form if box.value()}
    ticked["hptcg-live-orders-free_prevention"] = ticked[
        "magic-correspondence-orders-pass_until"
    ] = "on"
    del ticked["magic-correspondence-settings-stops-attacked"]
    assert client.post(PAGE, ticked).status_code == 302
    magic = answer(olive.client.get(MAGIC))
    assert magic["orders"] == {"pass_until": "match_end"}
    assert magic["settings"]["stops"] == CORRESPONDENCE_STOPS | {"attacked": False}
    hptcg = answer(olive.client.get("/api/v1/me/orders/hptcg/live/"))
    assert hptcg["orders"] == {"free_prevention": True}


def test_a_guests_defaults_fill_the_gaps_in_an_accounts(owner, outsider):
    mine, theirs = {"orders": {"small_choices": True}}, {"orders": {"pass_until": "match_end"}}
    owner.standing_orders = {"magic": {"live": mine}}
    outsider.standing_orders = {"magic": {"live": theirs, "correspondence": theirs}}
    personal_data.adopt(outsider, owner)
    owner.refresh_from_db()
    kept = {"magic": {"live": mine, "correspondence": theirs}}
    assert personal_data.export(owner) == {"defaults": kept}
