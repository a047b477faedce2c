from playwright.sync_api import expect

from tests.matches.playing import RemotePlayer


def test_a_profile_filters_its_history_and_leads_to_a_replay(server, new_page):
    player = RemotePlayer(server.guest())
    for game in ("magic", "hptcg"):
        view = player.create("me", "bot:easy", game=game)
        player.post(view["id"], "resign")
    page = new_page(width=360)
    page.goto(f"/players/{view['seats'][view['you']]['name']}/")
    rows = page.locator("#history li")
    expect(rows).to_have_count(2)
    page.get_by_label("Game", exact=True).select_option("hptcg")
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text("Lost")
    replay = rows.get_by_role("link", name="Replay")
    expect(replay).to_have_attribute("href", f"/matches/{view['id']}/replay/")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
