"""Finding things on the Magic table, and playing it as a plain player would."""

from playwright.sync_api import expect

from tests.browser.driving import button, moving, open_sandbox, press

ASKED = ".magic-prompt.is-asking"
LIBRARY = ["2D", "4D", "6D", "8D", "10D"]


def sandbox(page, mine, theirs=None, **settings):
    seats = [{"deck": LIBRARY} | seat for seat in (mine, theirs or {})]
    return open_sandbox(page, "magic", {"turn": 0, "seats": seats}, **settings)


def side(page, seat):
    return page.locator(f'.magic-side[data-seat="{seat}"]')


def card(page, name):
    """A test gives each card to one player only, so its name is enough."""
    return page.locator(f'.magic-tile[data-name="{name}"]')


def select(page, *names):
    for name in names:
        press(card(page, name))


def answer(page, label):
    with moving(page):
        press(button(page.locator(".magic-buttons"), label))


def status(page):
    return page.locator(".magic-status")


def pile(page, seat, zone):
    return side(page, seat).locator(f'[data-zone="{zone}"]')


def expect_life(page, seat, life):
    expect(side(page, seat).locator(".magic-life strong")).to_have_text(str(life))


def expect_count(page, seat, zone, count):
    expect(pile(page, seat, zone).locator("strong")).to_have_text(str(count))


def expect_asked(page, kind):
    expect(page.locator(".magic")).to_have_attribute("data-asking", kind)


def make_a_move(page):
    """Lays a relic, summons what it can, casts one of its spells, and attacks with everything."""
    kind = page.locator(".magic").get_attribute("data-asking")
    main = page.locator(".magic-buttons .primary")
    offered = page.locator(":is(.magic-tile, .magic-life)[data-offer][aria-pressed=false]")
    summonable = page.locator(".magic-hand .is-inviting")
    ready = page.locator(".magic-book .magic-spell.is-ready:visible")

    if kind == "attackers":
        press(button(page, "All"))
    elif kind == "blockers":
        press(offered.first)
    elif kind in ("target", "discard"):
        while not main.count():
            press(offered.first)
    elif kind == "main" and "lay a relic" in status(page).inner_text():
        press(page.locator(".magic-hand .magic-tile").last)
        main = button(page, "Lay as relic")
    elif kind == "main" and summonable.count():
        press(summonable.last)
    elif ready.count():
        press(ready.last)
    press(main)
