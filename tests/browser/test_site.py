"""The shell round every table: starting, inviting, ending, and losing the line."""

import json
import re

from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    create_match,
    moving,
    server_view,
    settle,
    sit_at,
    sit_at_scripted,
    start_from_home,
    tab_to,
    version,
    visit,
)
from tests.server import wait_until

# Lets a test cut the page's sockets, or lose the next view on its way in.
FAULTY_LINE = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            sockets.push(this);
            if (window.cut) this.addEventListener("open", () => this.close());
            this.addEventListener("message", (event) => {
                if (!window.lose || JSON.parse(event.data).type !== "view") return;
                window.lose = false;
                event.stopImmediatePropagation();
            });
        }
    };
"""


def press(page, name):
    button(page, name).click()


def draw(page):
    with moving(page):
        button(page, re.compile("^Draw")).click()


def expect_whole_log(page):
    address = page.url.replace("/matches/", "/api/v1/matches/") + "events/"
    events = page.request.get(address).json()["results"]
    expect(page.locator("#log li")).to_have_text([event["text"] for event in events])


def expect_playing(page):
    expect(page.locator("body")).to_have_attribute("data-status", "playing")


def expect_seated(joiner):
    """The page loads afresh, without the choice of decks."""
    expect(joiner.locator("#join input")).to_have_count(0)
    expect_playing(joiner)


def invite(host):
    start_from_home(host, "hptcg", "Invite a friend")
    expect(host.get_by_label("Invite link")).to_be_visible()
    return host.get_by_label("Invite link").input_value()


def seat_two(new_page):
    """Returns the player who moves first, then the other. Both are on a faulty line."""
    host, friend = pages = new_page(), new_page()
    for page in pages:
        page.add_init_script(FAULTY_LINE)
    press(visit(friend, invite(host)), "Take a seat")
    expect_seated(friend)
    for page in pages:
        settle(page, 2)
        expect(page.locator("#link")).to_have_attribute("data-link", "live")
    return pages if server_view(host)["decision"] else pages[::-1]


def resign(page, verb="Resign"):
    """Until both people have moved, the verb is Abort."""
    press(page, "Menu")
    press(page, verb)
    expect(page.get_by_role("heading", name=f"{verb} this match?")).to_be_visible()
    press(page, verb)


def move_both(first, second):
    """The first turn ends by itself when its two Actions are spent."""
    for _ in range(2):
        draw(first)
    wait_until(lambda: server_view(second)["decision"], "the second turn")
    settle(second, server_view(second)["version"])
    draw(second)


def expect_result(page, headline):
    expect(page.locator("dialog.result h2")).to_have_text(headline)


def test_one_click_starts_a_duel_and_a_rematch_another(new_page):
    page = new_page(width=360)
    start_from_home(page, "hptcg", "Play")
    expect_playing(page)
    first = page.url
    seats = server_view(page)["seats"]
    assert [seat["bot"] for seat in seats] == [None, "normal"]
    characters = [seat["zones"]["play"]["cards"][0]["name"] for seat in seats]
    assert characters == ["Hermione Granger", "Draco Malfoy"]

    resign(page)
    expect_result(page, "You lost")
    press(page, "Rematch")
    expect(page).not_to_have_url(first)
    expect_playing(page)


def test_a_friend_joins_by_link_and_accepts_a_rematch(new_page):
    host, friend, spectator = new_page(), new_page(width=360), new_page()
    link = invite(host)
    visit(friend, link).locator("[value=ron-menagerie]").check()
    press(friend, "Take a seat")
    expect_playing(host)
    expect_seated(friend)
    assert server_view(friend)["you"] == 1
    assert server_view(friend)["seats"][1]["zones"]["play"]["cards"][0]["name"] == "Ron Weasley"
    expect(visit(spectator, link).get_by_text("Watching", exact=True)).to_be_visible()

    move_both(*((host, friend) if server_view(host)["decision"] else (friend, host)))
    resign(friend)
    expect_result(friend, "You lost")
    expect_result(host, "You won")
    expect_result(spectator, f"{server_view(host)['seats'][0]['name']} won")

    press(host, "Rematch")
    expect(host.get_by_role("heading", name=re.compile("^Waiting for"))).to_be_visible()
    press(friend, "Accept rematch")
    expect_playing(host)
    expect_playing(friend)
    assert friend.url == host.url != link


def test_play_goes_on_without_a_socket_until_it_reopens(new_page):
    mover, watcher = pages = seat_two(new_page)
    for page in pages:
        page.evaluate("window.cut = true; sockets.at(-1).close()")
        expect(page.locator("#link")).to_have_text("Reconnecting…")
    draw(mover)
    settle(watcher, version(mover))

    for page in pages:
        page.evaluate("window.cut = false; dispatchEvent(new Event('online'))")
        expect(page.locator("#link")).to_have_attribute("data-link", "live")
    resign(mover, "Abort")
    expect_result(watcher, "No result")
    expect_whole_log(watcher)


def test_a_double_click_moves_once_and_a_lost_view_is_made_up(new_page):
    mover, watcher = seat_two(new_page)
    watcher.evaluate("window.lose = true")
    with moving(mover):
        button(mover, re.compile("^Draw")).dblclick(delay=100)
    view = server_view(mover)
    assert view["seats"][view["you"]]["actions"] == 1

    resign(mover, "Abort")
    expect_result(watcher, "No result")
    expect_whole_log(watcher)

    # A log too long for its panel opens at its end.
    watcher.set_viewport_size({"width": 1280, "height": 260})
    watcher.reload()
    expect(watcher.locator("#log li").last).to_be_in_viewport()
    expect(watcher.locator("#log li").first).not_to_be_in_viewport()


def test_a_host_can_cancel_an_invitation(new_page):
    host = new_page()
    invite(host)
    press(host, "Cancel this table")
    expect_result(host, "No result")


def use_key(page, name):
    expect(button(page, name)).to_be_visible()
    tab_to(button(page, name))
    page.keyboard.press("Enter")


def test_a_declined_rematch_is_no_longer_on_offer(new_page):
    asker, refuser = seat_two(new_page)
    first = asker.url
    resign(asker, "Abort")
    press(asker, "Rematch")
    # The page that the asker is leaving says "No result" too.
    expect(asker.get_by_role("heading", name=re.compile("^Waiting for"))).to_be_visible()
    use_key(refuser, "Decline")
    expect(refuser.get_by_text("You declined the rematch.")).to_be_visible()
    expect_result(asker, "No result")
    for page in (asker, refuser):
        page.goto(first)
        expect(button(page, "Rematch")).to_be_visible()


def scripted_duel(page):
    seats = [
        {"player": "me", "deck": "hermione-starter"},
        {"player": "bot:easy", "deck": "draco-starter"},
    ]
    # Far enough ahead that the real match never overtakes it.
    return create_match(page, game="hptcg", seats=seats) | {"version": 1000, "decision": None}


def test_a_fault_is_announced_with_a_way_out(new_page):
    page = new_page(width=360)
    view = scripted_duel(page)
    sit_at_scripted(page, view | {"faulted": True})
    expect(page.locator("#banner")).to_contain_text("The rules hit a fault")
    page.route("**/cancel/", lambda route: route.fulfill(json=view))
    with page.expect_request(f"**/matches/{view['id']}/cancel/"):
        use_key(page, "Call the match off")


def test_skip_ahead_goes_to_the_newest_view(new_page):
    page = new_page()
    view = scripted_duel(page)
    sockets = []
    page.route(f"**/api/v1/matches/{view['id']}/", lambda route: route.fulfill(json=view))
    page.route_web_socket("**/ws/matches/**", lambda socket: sockets.append(socket))
    sit_at(page, view, pace="normal")
    # With its timers stopped, the table would show the first of these views for ever.
    page.evaluate("() => { window.setTimeout = () => 0; }")
    event = {"kind": "turn", "seat": 1, "text": "A turn.", "parts": [], "cards": [], "data": {}}
    for number in range(1001, 1005):
        news = {"view": view | {"version": number}, "events": [event | {"version": number}]}
        sockets[-1].send(json.dumps({"type": "view"} | news))
    use_key(page, "Skip ahead")
    expect(page.locator("#table")).to_have_attribute("data-version", "1004")
    expect(button(page, "Skip ahead")).to_be_hidden()


def test_a_table_for_four_gets_ready_by_keyboard_and_plays_again(new_page):
    host, friend = new_page(), new_page(width=360)
    start_from_home(host, "gnome-toss", "Invite a friend")
    link = host.get_by_label("Invite link").input_value()
    open_seats = host.locator(".seat-list .open")
    press(visit(friend, link), "Take a seat")
    expect(open_seats).to_have_count(2)
    press(friend, "Leave this table")
    expect(open_seats).to_have_count(3)
    friend.wait_for_url("/")
    press(visit(friend, link), "Take a seat")
    press(friend, "I’m ready")
    expect(button(friend, "Fill with bots")).to_be_hidden()

    use_key(host, "Fill with bots")
    expect(host.locator("#hold-up")).to_have_text("Waiting for you to get ready.")
    use_key(host, "I’m ready")
    expect_playing(friend)
    assert [seat["bot"] for seat in server_view(host)["seats"]] == [None, None, "normal", "normal"]

    press(host, "Menu")
    press(host, "Leave")
    expect(host.get_by_role("heading", name="Leave this game?")).to_be_visible()
    press(host, "Leave")
    expect(host.locator("#banner")).to_contain_text("You have left this game.")
    expect(friend.locator("#log")).to_contain_text("resigned.")
    resign(friend)
    expect_result(friend, "You lost")

    press(host, "Rematch")
    press(friend, "Decline")
    expect(friend.get_by_text("You declined the rematch.")).to_be_visible()
    expect(open_seats).to_have_count(1)
    friend.reload()
    expect(friend.get_by_role("link", name="Go to the rematch")).to_be_visible()
    press(host, "Fill with bots")
    expect_playing(host)
    resign(host)
    expect_result(host, "You lost")
