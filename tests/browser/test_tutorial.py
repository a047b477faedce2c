from playwright.sync_api import expect

from tests.browser.driving import button, expect_no_scrolling, moving, post, press, settle, visit


def test_a_first_turn_with_hints_on_a_phone(new_page):
    page = visit(new_page(360))
    press(button(page, "Learn by playing"))
    coach = page.get_by_role("region", name="Hints")
    title = coach.get_by_role("status").get_by_role("heading")

    def expect_hint(words, target):
        expect(title).to_have_text(words)
        page.wait_for_function(
            """(selector) => {
                const [ring, thing, coach] = ["#hint-ring", selector, "#coach"].map(
                    (each) => document.querySelector(each).getBoundingClientRect());
                return ring.left < thing.left && thing.right < ring.right && ring.top < thing.top
                    && thing.bottom < ring.bottom && thing.bottom <= coach.top;
            }""",
            arg=target,
        )

    expect_hint("Your deck is your life", ".duel-near .duel-life")
    expect_no_scrolling(page)
    press(button(coach, "Next"))
    page.reload()
    expect_hint("Empty the bot’s deck to win", ".duel-far .duel-life")

    # The player reads no further, and draws twice.
    settle(page)
    with moving(page):
        press(button(page, "Draw a card"))
    expect_hint("Two Actions a turn", ".duel-near .duel-actions")
    expect(coach).to_contain_text("You have 1 left")
    with moving(page):
        press(button(page, "Draw a card"))
    expect_hint("End your turn", '[data-focus="end"]')

    press(button(coach, "Hide the hints"))
    expect(coach).to_be_hidden()
    expect(page.locator("#hint-ring")).to_be_hidden()
    press(button(page, "Menu"))
    press(button(page, "Show hints"))
    expect(title).to_have_text("End your turn")

    post(page, page.url[page.url.index("matches/") :] + "resign/")
    expect(
        page.locator("dialog.result").get_by_role("link", name="Play a full duel")
    ).to_be_visible()
