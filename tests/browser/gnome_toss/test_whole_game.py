"""A live game. Who wins is down to timing, so only what holds for any outcome is asserted."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    create_match,
    expect_no_scrolling,
    press,
    server_view,
    visit,
)
from tests.browser.gnome_toss.table import expect_decks, seat

# Two copies each of the four players' colour gnomes and the four action gnomes.
CARDS = 16
LONGEST_GAME_MS = 180_000

# Tosses whenever it is due. It runs in the page, so that all three can play at once.
PLAYER = """() => setInterval(() => {
    document.querySelector(".toss-control.due")?.dispatchEvent(new PointerEvent("pointerdown"));
}, 300)"""


@pytest.fixture
def server(new_server):
    """A site of its own, whose catalogue has so few gnomes that a game is soon over."""
    running = new_server()
    for revision, definition in running.sql(
        "SELECT id, CAST(definition AS text) FROM cards_cardrevision "
        "WHERE definition -> 'copies' IS NOT NULL"
    ):
        fewer = json.dumps(json.loads(definition) | {"copies": 2})
        running.sql("UPDATE cards_cardrevision SET definition = %s WHERE id = %s", fewer, revision)
    return running


def test_three_people_and_a_bot_play_to_the_end(new_page):
    host, phone, friend = pages = new_page(), new_page(width=360), new_page(width=800)
    view = create_match(
        host,
        game="gnome-toss",
        seats=[{"player": "me"}, *[{"player": "open"}] * 3],
        options={"show_due": True, "challenge_delay_ms": 5000},
        ready_check=True,
    )
    link = visit(host, f"/matches/{view['id']}/").get_by_label("Invite link").input_value()
    for guest in (phone, friend):
        press(button(visit(guest, link), "Take a seat"))
        expect(guest.locator("#ready")).to_be_visible()
    host.locator("#fill select").select_option("easy")
    press(button(host, "Fill with bots"))
    for page in pages:
        expect(page.locator("#waiting-title")).to_have_text("The table is full")
        page.evaluate(PLAYER)
        press(page.locator("#ready"))

    for page in pages:
        expect(page.locator("dialog.result")).to_be_visible(timeout=LONGEST_GAME_MS)
    expect(host.locator('#log [data-kind="countdown"]').first).to_be_attached()

    for number, page in enumerate(pages):
        view = server_view(page)
        decks = [each["zones"]["deck"]["count"] for each in view["seats"]]
        winners = view["result"]["winners"]
        assert sum(decks) + view["zones"]["pile"]["count"] == CARDS
        assert all(decks[winner] == 0 for winner in winners)
        assert sum(stats["tosses"] for stats in view["stats"][:3]) > 0

        headline = "You won" if number in winners else "You lost" if winners else "No result"
        expect(page.locator("dialog.result h2")).to_have_text(headline)
        expect_decks(page, *decks)
        expect(seat(page, number)).to_have_attribute("data-side", "middle")
        expect(seat(page, number)).to_have_attribute("data-half", "near")
        for player, stats in enumerate(view["stats"]):
            row = page.locator(f'.toss-summary [data-seat="{player}"]')
            expect(row).to_contain_text(f"{stats['tosses']} tossed")
        expect_no_scrolling(page)
