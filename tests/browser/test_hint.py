from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    expect_no_scrolling,
    moving,
    open_sandbox,
    press,
    server_view,
    tab_to,
)

# In each, one move wins on the spot and the opponent would otherwise win next turn.
DUEL = {
    "turn": 0,
    "seats": [
        {
            "character": "Hannah Abbott",
            "play": ["Charms", "Charms"],
            "hand": ["Magical Mishap"],
            "deck": ["Potions"],
        },
        {"character": "Hannah Abbott", "deck": ["Charms"] * 3},
    ],
}
MAGIC = {
    "turn": 0,
    "seats": [{"play": ["7H"], "deck": ["2C", "3C"]}, {"life": 1, "deck": ["2D", "3D"]}],
}


def test_a_hint_names_and_marks_the_move_by_tap_and_by_keyboard(new_page):
    page = open_sandbox(new_page(360), "hptcg", DUEL)
    words, marked = page.locator("#hint"), page.locator("[data-hinted]")
    press(button(page, "Hint"))
    expect(words).to_contain_text("Play Magical Mishap")
    expect(marked.locator("..")).to_have_attribute("data-name", "Magical Mishap")
    expect_no_scrolling(page)
    assert server_view(page)["version"] == 1
    press(button(page, "Hint"))
    expect(marked).to_have_count(0)

    page = open_sandbox(new_page(), "magic", MAGIC)
    words, marked = page.locator("#hint"), page.locator("[data-hinted]")
    tab_to(button(page, "Hint"))
    page.keyboard.press("Enter")
    expect(words).to_contain_text("Attack")
    expect(marked).to_be_focused()
    with moving(page):
        page.keyboard.press("Enter")
    expect(words).to_be_empty()
    expect(marked).to_have_count(0)
