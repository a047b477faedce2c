"""The bell, and what counts as watching a match."""

from playwright.sync_api import expect

from tests.browser.driving import button, create_match, press, sit_at
from tests.matches.playing import DAY, RemotePlayer

HIDE = "Object.defineProperty(document, 'hidden', {value: HIDDEN, configurable: true});"


def set_hidden(page, hidden):
    page.evaluate(HIDE.replace("HIDDEN", str(hidden).lower()))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_the_bell_counts_what_an_open_match_page_has_not_shown(new_page, server):
    table, rival = new_page(360), RemotePlayer(server.guest())
    seats, clock = [{"player": "me"}, {"player": "open"}], {"seconds_per_move": DAY}
    view = create_match(table, game="magic", seats=seats, clock=clock)
    listing = table.context.new_page()
    listing.goto("/notifications/")
    expect(listing.locator("body")).to_have_attribute("data-live", "true")
    bell, fresh = listing.locator("#unread-count"), listing.locator(".notification.unread")

    rival.post(view["id"], "join")
    expect(fresh.filter(has_text="accepted your challenge")).to_be_visible()
    expect(bell).to_contain_text("unread")
    sit_at(table, view)
    expect(bell).to_have_text("")

    set_hidden(table, True)
    rival.post(view["id"], "draw/offer")
    expect(bell).to_have_text("1 unread")
    expect(fresh).to_contain_text("offers a draw")
    set_hidden(table, False)
    expect(bell).to_have_text("")

    set_hidden(table, True)
    rival.post(view["id"], "resign")
    expect(fresh).to_contain_text("was called off")
    press(button(listing, "Mark all as read"))
    expect(fresh).to_have_count(0)
    expect(listing.locator(".notification").first).to_contain_text("was called off")
