"""Driving any game's table as a player would, waiting on its state and never on the clock."""

import json
from contextlib import contextmanager
from functools import lru_cache

from playwright.sync_api import expect

from tests.server import wait_until

# A table that needs more moves than this to finish is going round in circles.
MOST_MOVES = 1000
# Left to itself, Playwright has the browser make a frame for each look.
POLL_MS = 20

SETTLED = """(version) => {
    const table = document.querySelector("#table")?.dataset;
    return table?.idle === "true" && Number(table.version) >= version;
}"""

RECORDER = """
    window.recorded = [];
    new MutationObserver((changes) => {
        for (const node of changes.flatMap((change) => [...change.addedNodes])) {
            if (node.matches?.(SELECTOR)) recorded.push(node.textContent);
        }
    }).observe(document, { childList: true, subtree: true });
"""


def visit(page, path="/", **settings):
    """Opens a page with these table settings, with nothing moving unless they name a pace."""
    if "pace" not in settings:
        page.emulate_media(reduced_motion="reduce")
    stored = json.dumps(json.dumps({"pace": "instant"} | settings))
    page.context.add_init_script(
        f"if (location.origin !== 'null') localStorage['dueling-club.settings'] = {stored}"
    )
    page.goto(path)
    return page


def start_from_home(page, game, name):
    """Presses one game's Play or Invite button on the home page."""
    press(button(visit(page).locator(f'section[aria-labelledby="title-{game}"]'), name))


def post(page, path, body=None):
    """Calls the API as the page's user."""
    token = next(item["value"] for item in page.context.cookies() if item["name"] == "csrftoken")
    response = page.request.post(
        f"/api/v1/{path}",
        data=json.dumps(body or {}),
        headers={"X-CSRFToken": token, "Content-Type": "application/json"},
    )
    assert response.ok, response.text()
    return response.json()


def create_match(page, **request):
    """Signs the page's browser in as a guest, and returns the view of its new match."""
    page.request.get("/")
    post(page, "session/")
    return post(page, "matches/", request)


def sit_at(page, view, **settings):
    visit(page, f"/matches/{view['id']}/", **settings)
    settle(page)
    return page


def open_sandbox(page, game, position, **settings):
    return sit_at(page, create_match(page, game=game, position=position), **settings)


def sit_at_scripted(page, view, updates=(), **settings):
    """Shows a made-up view, then each `(view, events)`. Returns a list that collects the moves."""
    moves = []

    def serve(socket):
        socket.on_message(lambda text: moves.append(json.loads(text)))
        for shown, events in ((view, []), *updates):
            socket.send(json.dumps({"type": "view", "view": shown, "events": events}))

    page.route(f"**/api/v1/matches/{view['id']}/", lambda route: route.fulfill(json=view))
    page.route_web_socket(f"**/ws/matches/{view['id']}/*", serve)
    sit_at(page, view, **settings)
    return moves


def record(page, selector):
    """Notes what appears for only a moment. Returns a function that lists the text of each."""
    page.add_init_script(RECORDER.replace("SELECTOR", json.dumps(selector)))
    return lambda: page.evaluate("recorded")


def server_view(page):
    return page.request.get(page.url.replace("/matches/", "/api/v1/matches/")).json()


def version(page):
    return int(page.locator("#table").get_attribute("data-version"))


def settle(page, at_least=1):
    """Waits until the table has shown this version and has nothing more to show."""
    page.wait_for_function(SETTLED, arg=at_least, polling=POLL_MS)


@contextmanager
def moving(page):
    """The block makes a move. Waits until the table has shown what came of it."""
    before = version(page)
    yield
    settle(page, before + 1)


@lru_cache(8)
def has_touch(page):
    return page.evaluate("navigator.maxTouchPoints > 0")


@lru_cache(8)
def _device(page):
    return page.context.new_cdp_session(page)


def press(target):
    """A tap on a touch screen, and a click anywhere else."""
    page = target.page
    if not has_touch(page):
        target.click()
        return
    # Taps as quick as a test's would count as double taps, unless a touch is cancelled in between.
    for kind, points in (("touchStart", [{"x": 0, "y": 0}]), ("touchCancel", [])):
        _device(page).send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    target.tap()


def button(within, name):
    return within.get_by_role("button", name=name, exact=isinstance(name, str))


def tab_to(target, most=80):
    """Reaches an element by keyboard alone."""
    for _ in range(most):
        if target.evaluate("element => element === document.activeElement"):
            break
        target.page.keyboard.press("Tab")
    expect(target).to_be_focused()


def play_out(pages, asked, move):
    """Calls `move(page)` wherever the selector `asked` matches, until the match ends."""
    ready = f"#table[data-idle=true] :is({asked}), dialog.result"

    def next_page():
        return next((page for page in pages if page.locator(ready).count()), None)

    for _ in range(MOST_MOVES):
        page = wait_until(next_page, "a question or the result")
        if page.locator("dialog.result").count():
            return
        with moving(page):
            move(page)
    raise AssertionError(f"The match did not end in {MOST_MOVES} moves.")


def expect_no_scrolling(page):
    overflow = page.evaluate(
        """() => [document.documentElement, document.querySelector("#table")].flatMap(
            (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight])"""
    )
    assert overflow == [0, 0, 0, 0]
