from playwright.sync_api import expect

from tests.browser.driving import button, post, press, visit


def test_playtesting_a_deck_from_its_page(new_page):
    page = visit(new_page(360))
    post(page, "session/")
    # Short games, so that there are results in a moment.
    text = "1 Dean Thomas\n4 Stupefy\n4 Vermillious\n4 Magical Mishap\n28 Charms"
    deck = post(page, "decks/import/", {"text": text})["id"]
    page.goto(f"/decks/{deck}/")
    press(page.get_by_role("link", name="Playtest"))
    page.get_by_label("2,000").check()
    press(button(page, "Start the playtest"))

    expect(page.locator("#played")).not_to_have_text("0")
    expect(page.get_by_role("heading", name="Win rate so far")).to_be_visible()
    # As if from another tab, so that this page must end without being reloaded.
    post(page, f"playtests/{page.url.split('/')[-2]}/cancel/")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    expect(page.locator("#ending")).to_have_text("The playtest was cancelled.")
    for title in ("Win rate", "Game length", "Power by turn", "Stuck in hand"):
        expect(page.get_by_role("heading", name=title, exact=True)).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
