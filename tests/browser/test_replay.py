import re

from playwright.sync_api import expect

from tests.browser.driving import button, create_match, expect_no_scrolling, post, settle, version

POSITION = {
    "seats": [
        {
            "character": "Dean Thomas",
            "play": ["Charms"],
            "hand": ["Charms", "Magical Mishap"],
            "deck": ["Potions"] * 5,
        },
        {"character": "Ron Weasley", "deck": ["Potions"] * 6},
    ]
}
MOVES = ("Play Charms", "Play Magical Mishap", "End", "Draw", "Draw")


def finished_duel(page):
    """The second player's six cards go: three to the Spell, one as their turn starts, two drawn."""
    view = create_match(page, game="hptcg", position=POSITION)
    for label in MOVES:
        option = next(o for o in view["decision"]["options"] if o["label"].startswith(label))
        move = {"version": view["version"], "choose": [option["id"]]}
        view = post(page, f"matches/{view['id']}/moves/", move)
    assert view["result"]["winners"] == [0]
    return view["id"]


def test_stepping_scrubbing_and_linking(new_page):
    page = new_page(reduced_motion="reduce")
    page.goto(f"/matches/{finished_duel(page)}/replay/")
    settle(page)
    deck, slider = page.locator(".duel-far .duel-life strong"), page.get_by_role("slider")

    def expect_move(move, cards):
        expect(slider).to_have_value(str(move))
        expect(deck).to_have_text(str(cards))

    expect_move(0, 6)
    page.keyboard.press("ArrowRight")
    button(page, "Next move").click()
    expect_move(2, 3)
    expect(page.locator("#log [aria-current]")).to_contain_text("does 3 damage")
    button(page, "Next turn").click()
    expect_move(3, 2)
    page.keyboard.press("ArrowUp")
    expect_move(0, 6)
    slider.fill("4")
    expect_move(4, 1)
    button(page.locator("#log"), re.compile("plays Magical Mishap")).click()
    expect_move(2, 3)
    expect_no_scrolling(page)

    shown = version(page)
    button(page, "Copy a link to this move").click()
    link = page.get_by_role("textbox", name="Link").input_value()
    assert link.endswith(f"/replay/?version={shown}")
    page.goto(link)
    expect_move(2, 3)

    page.get_by_label("Speed").select_option("4")
    button(page, "Play").click()
    expect_move(5, 0)
    expect(page.locator(".duel-status")).to_contain_text("Player 1 wins")
    expect(button(page, "Play")).to_be_visible()
