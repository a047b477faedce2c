"""What surrounds a match over days, on a phone."""

from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    expect_no_scrolling,
    post,
    press,
    server_view,
    settle,
    sit_at,
    version,
    visit,
)
from tests.matches.playing import DAY, MATCHES, RemotePlayer, eager_answer
from tests.server import wait_until

ZONE = "Asia/Kolkata"
# A recap opens with a pause of 900 ms. This makes it last until it is skipped.
ENDLESS_FIRST_LOOK = """
    const wait = setTimeout;
    window.setTimeout = (run, ms) => wait(run, ms === 900 ? 1e8 : ms);
"""


def challenge(page, rival):
    """A match of three days a move, in which the rival is in seat 0. Returns the page's view."""
    match = rival.create("me", "open", game="hptcg", clock={"seconds_per_move": 3 * DAY})["id"]
    page.request.get("/")
    post(page, "session/")
    return post(page, f"matches/{match}/join/")


def take_turn(view, send):
    while view["decision"]:
        view = send({"version": view["version"], "choose": eager_answer(view["decision"])})
    return view


def hand_over(page, rival, match):
    """Plays until the rival has just been given a turn."""
    take_turn(rival.view(match), lambda move: rival.post(match, "moves", **move))
    view = page.request.get(f"{MATCHES}{match}/").json()
    return take_turn(view, lambda move: post(page, f"matches/{match}/moves/", move))


def test_coming_back_to_a_match(new_page, server):
    page, rival = new_page(360, timezone_id=ZONE), RemotePlayer(server.guest())
    match = challenge(page, rival)["id"]
    left = hand_over(page, rival, match)
    take_turn(rival.view(match), lambda move: rival.post(match, "moves", **move))
    latest = rival.post(match, "draw/offer")

    page.add_init_script(ENDLESS_FIRST_LOOK)
    visit(page, f"/matches/{match}/", pace="normal")
    expect(page.locator("#strip")).to_contain_text("Since you left")
    expect(page.locator("#table")).to_have_attribute("data-version", str(left["version"]))
    press(button(page, "Skip"))
    settle(page, latest["version"])
    events = page.request.get(f"{MATCHES}{match}/events/").json()["results"]
    expect(page.locator("#log li")).to_have_text([event["text"] for event in events])
    due = datetime.fromisoformat(latest["deadline"]).astimezone(ZoneInfo(ZONE))
    expect(page.locator("#deadline")).to_contain_text(f"{due:%H:%M}")
    expect(page.locator("#strip")).to_contain_text("Your move")
    bookmark = f"{MATCHES}{match}/bookmark/"
    wait_until(lambda: page.request.get(bookmark).json()["version"] == version(page))

    press(button(page, "Decline"))
    expect(page.locator("#banner")).to_be_empty()
    press(button(page, "Menu"))
    press(button(page, "Offer a draw"))
    press(button(page, "Offer a draw"))
    expect(button(page, "Withdraw")).to_be_visible()
    rival.post(match, "draw/accept")
    expect(page.get_by_role("heading", name="A draw")).to_be_visible()
    replay = page.get_by_role("link", name="Replay")
    expect(replay).to_have_attribute("href", f"/matches/{match}/replay/")


def test_chat_and_notes(new_page, server):
    page = new_page(360, allow="409|ERR_FAILED")
    rival = RemotePlayer(server.guest())
    sit_at(page, challenge(page, rival))
    expect_no_scrolling(page)
    match = server_view(page)["id"]
    chat, notes = f"{MATCHES}{match}/chat/", f"{MATCHES}{match}/notes/"

    rival.send(chat, {"text": "<b>Good luck</b>"})
    expect(page.locator("#talk-toggle")).to_contain_text("1 unread")
    press(page.locator("#talk-toggle"))
    expect(page.locator("#chat-lines bdi")).to_have_text(["<b>Good luck</b>"])
    wait_until(lambda: page.request.get(chat).json()["unread"] == 0)
    page.get_by_label("Your message").fill("You too")
    press(button(page, "Send"))
    expect(page.locator("#chat-lines bdi")).to_have_text(["<b>Good luck</b>", "You too"])
    press(button(page, "Mute"))
    expect(page.locator("#chat-lines bdi")).to_have_text(["You too"])

    press(button(page, "Notes"))
    field = page.get_by_label("Your notes on this match")
    expect(field).to_be_enabled()
    page.route(f"**{notes}", lambda route: route.abort())
    field.fill("Written on the train")
    expect(page.locator("#notes-status")).to_contain_text("Kept on this device only")
    token = next(each["value"] for each in page.context.cookies() if each["name"] == "csrftoken")
    elsewhere = {"text": "Written at the desk", "revision": 0}
    assert page.request.put(notes, data=elsewhere, headers={"X-CSRFToken": token}).ok
    page.unroute(f"**{notes}")
    page.reload()
    both = "Written at the desk\nWritten on the train"
    expect(field).to_have_value(both)
    wait_until(lambda: page.request.get(notes).json()["text"] == both)
