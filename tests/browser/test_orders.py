"""Standing orders at the table, on a phone."""

from playwright.sync_api import expect

from tests.browser.driving import button, create_match, press, server_view, sit_at

DAY = 24 * 60 * 60
PASS = "Pass, unless I am attacked or targeted"


def test_orders_are_given_shown_made_default_and_cancelled(new_page):
    page = new_page(width=360)
    seats = [{"player": "me"}, {"player": "bot:easy"}]
    sit_at(page, create_match(page, game="magic", seats=seats, clock={"seconds_per_move": DAY}))
    tag, dialog = page.locator("#orders-tag"), page.locator("dialog.orders-dialog")
    expect(tag).to_be_hidden()

    press(button(page, "Menu"))
    press(button(page, "Standing orders"))
    dialog.get_by_label("How long").select_option(label="For the whole match")
    press(dialog.get_by_label(PASS))
    expect(tag).to_have_text("1 standing order")
    assert server_view(page)["orders"] == {"pass_until": "match_end"}
    press(button(dialog, "Make default"))
    expect(page.locator(".toast")).to_contain_text("Your next correspondence matches")

    press(tag)
    expect(dialog.get_by_label(PASS)).to_be_checked()
    press(button(dialog, "Cancel all"))
    expect(tag).to_be_hidden()
    assert server_view(page)["orders"] == {}

    page.goto("/account/orders/")
    row = page.get_by_role("group", name=PASS)
    expect(row.get_by_label("Correspondence")).to_be_checked()
    expect(row.get_by_label("Live")).not_to_be_checked()
