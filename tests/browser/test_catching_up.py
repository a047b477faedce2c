"""A table that is left open finds its own way back after the server is killed."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import create_match, moving, server_view, settle, sit_at, version
from tests.browser.hptcg import duel
from tests.matches.playing import STARTERS, RemotePlayer
from tests.upgrades.visiting import bold_answer


@pytest.fixture
def server(new_server):
    return new_server()


def test_moves_made_while_a_page_was_cut_off_are_shown_and_play_goes_on(new_page, server):
    page = new_page(allow="ERR_|WebSocket")
    seats = [{"player": "me", "deck": STARTERS[0]}, {"player": "open", "deck": STARTERS[1]}]
    view = create_match(page, game="hptcg", seats=seats)
    match, oscar = view["id"], RemotePlayer(server.guest())
    oscar.post(match, "join")
    sit_at(page, view, autoEnd=False)

    def play_olives_turn():
        while (asked := server_view(page))["decision"]:
            settle(page, asked["version"])
            with moving(page):
                duel.make_a_move(page)

    play_olives_turn()
    server.kill()
    expect(page.get_by_text("Offline")).to_be_visible()
    page.context.set_offline(True)
    server.start()
    while (seen := oscar.view(match))["decision"]:
        oscar.play(match, *bold_answer(seen["decision"]))
    page.context.set_offline(False)

    settle(page, seen["version"])
    expect(page.get_by_text("Offline")).to_be_hidden()
    play_olives_turn()
    assert version(page) == oscar.view(match)["version"] > seen["version"]
