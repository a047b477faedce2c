"""Games against the bot, by clicks alone."""

from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    create_match,
    expect_no_scrolling,
    play_out,
    press,
    server_view,
    settle,
    sit_at,
)
from tests.browser.magic.table import ASKED, expect_count, expect_life, make_a_move
from tests.server import wait_until


def against_the_bot(page):
    return create_match(page, game="magic", seats=[{"player": "me"}, {"player": "bot:easy"}])


def test_a_whole_game_against_the_bot_with_a_spectator(new_page):
    page, watcher = new_page(), new_page(width=360)
    view = against_the_bot(page)
    sit_at(watcher, view)
    expect(watcher.locator(".magic-bar")).to_have_count(2)
    expect(watcher.locator(".magic-hand .magic-tile, [data-offer]")).to_have_count(0)
    expect(watcher.locator(".magic-stops")).to_be_hidden()
    watcher.close()

    play_out([sit_at(page, view)], ASKED, make_a_move)

    view = server_view(page)
    (winner,) = view["result"]["winners"]
    loser = view["seats"][1 - winner]
    assert loser["life"] <= 0 or loser["zones"]["deck"]["count"] == 0
    expect(page.locator("dialog.result h2")).to_have_text("You lost" if winner else "You won")
    for number, seat in enumerate(view["seats"]):
        expect_life(page, number, seat["life"])
        expect_count(page, number, "graveyard", seat["zones"]["graveyard"]["count"])
    expect_no_scrolling(page)


def test_stops_follow_the_player_to_their_next_match(new_page):
    page = new_page(width=360)

    def expect_changed_stops():
        def changed():
            holders = server_view(page), page.request.get("/api/v1/me/orders/magic/live/").json()
            both = [each["settings"] for each in holders]
            return all(it["skip_when_unable"] and not it["stops"]["turn_end"] for it in both)

        wait_until(changed, "the server to hold the new stops")
        expect(page.get_by_label("Their turn ends")).not_to_be_checked()
        expect(page.get_by_label("Skip when I can't cast")).to_be_checked()
        expect(page.get_by_label("They attack")).to_be_checked()

    page.goto(f"/matches/{against_the_bot(page)['id']}/")
    settle(page)
    press(page.get_by_label("Their turn ends"))
    press(page.get_by_label("Skip when I can't cast"))
    expect(page.get_by_role("dialog")).to_contain_text("Your opponent can tell")
    assert server_view(page)["settings"]["skip_when_unable"] is False
    press(button(page, "Skip them"))
    expect_changed_stops()

    page.goto(f"/matches/{against_the_bot(page)['id']}/")
    expect_changed_stops()
