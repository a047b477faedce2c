"""Two players who are never online together, on a server that is killed between their visits."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accounts import sign_up
from tests.browser.driving import button, moving, post, press, server_view, settle, visit
from tests.browser.hptcg import duel
from tests.browser.magic import table as magic
from tests.matches.playing import DAY

MOVES = {"hptcg": duel.make_a_move, "magic": magic.make_a_move}


@pytest.fixture
def server(new_server):
    return new_server()


def challenge(page, game, days, **seat):
    seats = [{"player": "me", **seat}, {"player": "open", "name": "Bertie"}]
    clock = {"seconds_per_move": days * DAY}
    return post(page, "matches/", {"game": game, "seats": seats, "clock": clock, "rated": True})


def play_what_is_waiting(page):
    """Goes through the home page's matches. Returns the last view of each."""
    page.goto("/")
    waiting = page.locator(".match-link.your-move").count()
    expect(page.locator("body")).to_have_attribute("data-live", "true")
    expect(page).to_have_title(f"({waiting}) Dueling Club" if waiting else "Dueling Club")
    views = []
    for _ in range(waiting):
        with page.expect_navigation():
            press(page.get_by_role("link", name="Next match"))
        settle(page)
        while (view := server_view(page))["decision"]:
            settle(page, view["version"])
            with moving(page):
                MOVES[view["game"]](page)
        views.append(view)
    expect(page).not_to_have_title(re.compile(r"^\("))
    return views


def test_two_matches_by_correspondence(new_page, server):
    # Ending a turn is left to the test, which would otherwise race the table for it.
    ada = sign_up(visit(new_page(360), autoEnd=False), "Ada")
    ada.goto("about:blank")
    bertie = sign_up(visit(new_page(360), autoEnd=False), "Bertie")
    bertie.goto("about:blank")
    duel_id = challenge(ada, "hptcg", 1, deck="hermione-starter")["id"]
    magic_id = challenge(ada, "magic", 3)["id"]
    post(bertie, f"matches/{duel_id}/join/", {"deck": "draco-starter"})
    post(bertie, f"matches/{magic_id}/join/")

    moved = set()
    for page in (ada, bertie, ada, bertie):
        left = play_what_is_waiting(page)
        page.goto("about:blank")
        server.kill()
        server.start()
        for view in left:
            found = page.request.get(f"/api/v1/matches/{view['id']}/").json()
            assert (found["version"], found["seats"]) == (view["version"], view["seats"])
            assert found["deadline"] > view["deadline"], "The downtime is given back."
            moved.add((view["game"], view["you"]))
    assert moved == {(game, seat) for game in MOVES for seat in (0, 1)}

    ada.goto(f"/matches/{duel_id}/")
    settle(ada)
    press(button(ada, "Menu"))
    press(button(ada, "Resign"))
    press(button(ada, "Resign"))
    expect(ada.locator("dialog.result h2")).to_have_text("You lost")
    ada.goto("about:blank")
    bertie.goto(f"/matches/{duel_id}/")
    expect(bertie.locator("dialog.result h2")).to_have_text("You won")
    expect(bertie.locator("dialog.result")).to_contain_text(re.compile(r"\+\d+"))
