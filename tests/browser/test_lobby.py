"""Other tests share the server, so these look only at the rows of their own tables."""

from playwright.sync_api import expect

from tests.browser.driving import button, create_match, post, press, settle, visit

SEATS = [{"player": "me"}, {"player": "open"}]


def watch(page, path):
    expect(visit(page, path).locator("body")).to_have_attribute("data-live", "true")


def test_the_lobby_follows_tables_and_calls_the_host_when_one_is_joined(new_page):
    host, visitor = new_page(), new_page(width=360)
    watch(visitor, "/lobby/?game=magic")
    first = create_match(host, game="magic", seats=SEATS, listed=True)["id"]
    join = visitor.locator(f"#table-go-{first}")
    join.focus()
    second = post(host, "matches/", {"game": "magic", "seats": SEATS, "listed": True})["id"]
    expect(visitor.locator(f"#table-{second}")).to_be_visible()
    expect(join).to_be_focused()

    watch(host, "/lobby/")
    host.locator(f"#withdraw-{first}").click()
    expect(join).to_have_count(0)
    expect(visitor.locator("#tables")).to_be_focused()
    visitor.locator(f"#table-go-{second}").tap()
    host.wait_for_url(f"/matches/{second}/")
    settle(visitor, 2)


def test_a_challenge_reaches_the_home_page_and_is_answered_there(new_page):
    challenger, rival = new_page(width=360), new_page()
    rival.request.get("/")
    name = post(rival, "session/")["username"]
    watch(rival, "/")
    visit(challenger, "/challenge/?game=magic").get_by_label("Player to challenge").fill(name)
    press(button(challenger, "Send the challenge"))
    expect(rival.locator("#challenges")).to_contain_text("Casual · 3 days a move")
    press(button(rival, "Decline"))
    expect(rival.locator("#challenges .offer")).to_have_count(0)
    expect(challenger.get_by_role("dialog")).to_contain_text("The challenge was declined.")
    press(button(challenger, "Try again"))
    press(button(rival, "Accept"))
    settle(rival, 2)
