import pytest

from cards import pools
from matches import deltas, schedule, table, tasks
from matches.table import Table
from replays import frames as paging
from rules.registry import GAMES
from tests.matches.playing import MATCHES, answer, eager_answer, refusal


def page(player, match, **query):
    return answer(player.client.get(f"{MATCHES}{match}/frames/", query))


def frames(player, match, **query):
    return page(player, match, **query)["results"]


def versions(player, match):
    return [frame["version"] for frame in frames(player, match)]


def holds(view, sight):
    """Whether a view is this table, with the match's own facts added."""
    seats = zip(view["seats"], sight["seats"], strict=True)
    rest = {key: value for key, value in sight.items() if key != "seats"}
    return rest.items() <= view.items() and all(was.items() <= now.items() for now, was in seats)


@pytest.fixture
def play(time, duel, olive, oscar, spectator):
    """Plays a game's first moves, and returns what each viewer was shown at each version."""

    def first_moves(game, count=8):
        match, viewers = duel(game), (olive, oscar, spectator)
        if game == "gnome-toss":
            for player in (olive, oscar):
                if player.view(match)["status"] == "waiting":
                    player.post(match, "ready", ready=True)
        shown = {}
        for _ in range(count):
            views = [viewer.view(match) for viewer in viewers]
            shown[views[0]["version"]] = views
            if views[0].get("phase") == "countdown":
                time.now = schedule.next_timer(Table.load(match))
                tasks.fire_timer(match)
            elif views[0]["real_time"]:
                time.advance(milliseconds=400)
                viewers[views[0]["turn"]].play(match, "toss")
            else:
                (seat,) = views[0]["waiting_on"]
                viewers[seat].play(match, *eager_answer(views[seat]["decision"]))
        return match, shown

    return first_moves


def break_the_rules(monkeypatch, game):
    def fail(*args, **kwargs):
        raise AssertionError("The rules were run.")

    monkeypatch.setattr(table, "rules_for", fail)
    for method in ("__init__", "load", "view", "apply", "describe"):
        monkeypatch.setattr(GAMES[game], method, fail)
    pools.faces.cache_clear()


@pytest.mark.parametrize("game", ["hptcg", "magic", "gnome-toss"])
def test_each_viewer_replays_what_they_were_shown_with_the_rules_broken(
    game, play, olive, oscar, spectator, monkeypatch, caplog
):
    match, shown = play(game)
    olive.post(match, "resign")
    break_the_rules(monkeypatch, game)
    for index, viewer in enumerate((olive, oscar, spectator)):
        replayed = frames(viewer, match)
        for version, views in shown.items():
            frame = [frame for frame in replayed if frame["version"] <= version][-1]
            assert holds(views[index], frame["table"])
        assert [event for frame in replayed for event in frame["events"]] == viewer.events(match)
    assert answer(spectator.client.get(f"{MATCHES}{match}/cards/"))["cards"]
    assert spectator.client.get(f"/matches/{match}/replay/").status_code == 200
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_the_end_of_a_match_opens_no_hand(play, olive, oscar, spectator):
    match, _ = play("hptcg")
    olive.post(match, "resign")

    def hands_seen(player, **query):
        tables = [frame["table"] for frame in frames(player, match, after=1, **query)]
        seats = [each for sight in tables for each in enumerate(sight["seats"])]
        return {number for number, seat in seats if seat["zones"]["hand"]["cards"]}

    assert (hands_seen(olive), hands_seen(oscar), hands_seen(spectator)) == ({0}, {1}, set())
    assert hands_seen(oscar, seat=0) == {1}
    assert frames(olive, match, spectator=True) == frames(spectator, match)


def test_a_version_that_showed_a_viewer_nothing_leaves_no_trace(duel, olive, oscar, spectator):
    match = duel("magic")
    before = [page(viewer, match) for viewer in (oscar, spectator)]
    private = olive.post(match, "settings", settings={"stops": {"turn_end": False}})["version"]
    assert private in versions(olive, match)
    assert [page(viewer, match) for viewer in (oscar, spectator)] == before


def test_frames_after_a_version_start_from_its_table(play, olive):
    match, _ = play("hptcg")
    every = frames(olive, match)
    later = page(olive, match, after=every[3]["version"])
    assert later == {
        "count": len(every) - 4,
        "next": None,
        "start": every[3]["table"],
        "results": every[4:],
    }
    assert page(olive, match)["start"] is None
    assert page(olive, match, after=10_000)["results"] == []


def test_compact_pages_rebuild_the_same_tables(play, olive, monkeypatch):
    match, _ = play("hptcg")
    expected = [frame["table"] for frame in frames(olive, match)]
    monkeypatch.setattr(paging, "COMPACT_FRAMES_A_PAGE", 3)
    tables, url = [], f"{MATCHES}{match}/frames/?compact=true"
    while url:
        part = answer(olive.client.get(url))
        assert part["count"] == len(expected) - len(tables)
        assert len(part["results"]) == min(3, part["count"])
        sight, url = part["start"], part["next"]
        for frame in part["results"]:
            sight = deltas.patch(sight, frame["change"])
            tables.append(sight)
    assert tables == expected


def test_bad_requests_are_refused(duel, olive, settings):
    path = f"{MATCHES}{duel('magic')}/frames/"
    for query in ({"after": -1}, {"after": "x"}, {"after": 2**40}, {"compact": "perhaps"}):
        assert refusal(olive.client.get(path, query))[0] == 400
    assert refusal(olive.client.get(f"{MATCHES}{'a' * 12}/frames/")) == (404, "not_found")
    settings.THROTTLE, settings.RATE_LIMITS = True, settings.RATE_LIMITS | {"frames": 0}
    assert refusal(olive.client.get(path)) == (429, "throttled")


def test_a_sandbox_is_replayed_only_for_its_creator(olive, oscar, client):
    match = olive.create(game="magic", position={"seats": [{}, {}]})["id"]
    olive.post(match, "cancel")
    assert frames(olive, match, spectator=True) == frames(olive, match) != []
    assert refusal(oscar.client.get(f"{MATCHES}{match}/frames/")) == (404, "not_found")
    assert client.get(f"/matches/{match}/replay/").status_code == 404


def test_the_page_waits_for_the_end_and_then_offers_your_seat_or_none(duel, olive, owner, client):
    match = duel("magic")
    path = f"/matches/{match}/replay/"
    assert client.get(path).url == f"/matches/{match}/"
    olive.post(match, "resign")
    assert client.get(path).context["view"]["you"] is None
    client.force_login(owner)
    assert client.get(path).context["view"]["you"] == 0
    assert client.get(path, {"spectator": "true"}).context["view"]["you"] is None
