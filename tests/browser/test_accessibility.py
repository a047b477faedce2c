"""axe finds nothing serious on any main page, with something on each of them."""

import pytest

from tests.browser.accounts import sign_up
from tests.browser.conftest import give_up
from tests.browser.driving import button, post, press, settle, visit
from tests.matches.playing import DAY, MATCHES, eager_answer
from tests.server import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
FINDINGS = """async () => {
    // axe passes over text on a gradient, so the page gets its glow's brightest colour throughout.
    const [glow] = getComputedStyle(document.body).backgroundImage.match(/rgb\\(.*?\\)/) ?? [];
    if (glow) document.body.style.background = glow;
    const slight = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
    const rules = Object.fromEntries(slight.map(({ id }) => [id, { enabled: false }]));
    const { violations } = await axe.run({ rules, resultTypes: ["violations"], preload: false });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}"""
PAGES = (
    *("/", "/lobby/", "/challenge/", "/new/hptcg/", "/new/gnome-toss/", "/notifications/"),
    *("/cards/?q=dragon", "/cards/hptcg/stupefy/", "/decks/", "/decks/draco-starter/"),
    *("/players/", "/players/Ada/", "/leaderboards/magic/"),
    *("/rules/hptcg/", "/rules/magic/", "/rules/gnome-toss/"),
    *("/account/", "/account/tokens/", "/account/data/", "/account/vacation/"),
    *("/account/orders/", "/account/notifications/"),
)


@pytest.fixture
def server(new_server):
    return new_server()


class Audit:
    def __init__(self):
        if not AXE.exists():
            give_up("axe is not installed. Run: npm ci")
        self.findings = []

    def check(self, page):
        page.evaluate(AXE.read_text())
        self.findings += [f"{page.url}: {finding}" for finding in page.evaluate(FINDINGS)]

    def visit(self, page, path):
        assert page.goto(path).ok, path
        if path.startswith("/matches/"):
            settle(page)
        self.check(page)


def start(host, game, *others, **fields):
    deck = {"deck": "draco-starter"} if game == "hptcg" else {}
    seats = [{"player": "me"} | deck, *others]
    return post(host, "matches/", {"game": game, "seats": seats, **fields})["id"]


def rated_match(host, guest, game):
    """One in which both have moved."""
    match = start(host, game, {"player": "open"}, rated=True, clock={"seconds_per_move": DAY})
    post(guest, f"matches/{match}/join/", {"deck": "draco-starter"} if game == "hptcg" else {})
    for page in (host, guest, host):
        while (view := page.request.get(f"{MATCHES}{match}/").json())["decision"]:
            move = {"version": view["version"], "choose": eager_answer(view["decision"])}
            post(page, f"matches/{match}/moves/", move)
    return match


def test_the_main_pages(new_page):
    audit = Audit()
    ada, bertie = (visit(new_page(width, painted=True)) for width in (1280, 360))
    for path in ("/", "/account/sign-in/", "/account/sign-up/"):
        audit.visit(bertie, path)
    sign_up(ada, "Ada")
    sign_up(bertie, "Bertie")
    playtest = post(ada, "decks/draco-starter/playtests/", {"games": 12})["id"]
    finished = rated_match(ada, bertie, "magic")
    post(bertie, f"matches/{finished}/resign/")
    duel, magic = (rated_match(bertie, ada, game) for game in ("hptcg", "magic"))
    start(bertie, "magic", {"player": "open", "name": "Ada"})
    listed = start(bertie, "hptcg", {"player": "open"}, listed=True)
    position = {"seats": [{"deck": ["Loop", "Roll"]}, {"deck": ["Roll", "Loop"]}]}
    toss = post(ada, "matches/", {"game": "gnome-toss", "position": position})["id"]
    deck = post(ada, "decks/import/", {"text": "1 Ron Weasley\n4 Stupefy\n20 Charms"})["id"]

    for path in (*PAGES, f"/decks/{deck}/edit/", f"/matches/{finished}/replay/"):
        audit.visit(ada, path)
    ada.goto(f"/playtests/{playtest}/")
    ada.get_by_role("heading", name="Stuck in hand").wait_for()
    audit.check(ada)
    audit.visit(ada, "/decks/draco-starter/lab/")
    for match in (listed, finished, toss, magic, duel):
        audit.visit(ada, f"/matches/{match}/")
    for path in ("/", "/lobby/", f"/matches/{magic}/", f"/matches/{duel}/"):
        audit.visit(bertie, path)
    press(button(bertie, "Menu"))
    audit.check(bertie)
    assert not audit.findings, "\n".join(audit.findings)

    bertie.evaluate(
        "document.querySelector('dialog[open]').append(document.createElement('button'))"
    )
    audit.check(bertie)
    assert [finding.split()[1] for finding in audit.findings] == ["button-name"], "axe can fail."

    ada.goto("/rules/magic/")
    ada.locator("main p").first.evaluate("text => { text.style.color = '#555'; }")
    audit.check(ada)
    assert audit.findings[-1].split()[1] == "color-contrast", "axe sees the colours."
