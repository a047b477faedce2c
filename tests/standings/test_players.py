from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.blocks import block
from accounts.ownership import adopt_guest
from decks.models import Deck
from matches.models import Status
from standings.chart import Chart
from standings.players import Point, recent_ratings
from tests.conftest import api_client_for
from tests.matches.playing import Player, answer, refusal
from tests.standings.staging import BOT, end, give_rating, play, seat

pytestmark = pytest.mark.django_db


@pytest.fixture
def get(client):
    return lambda path: answer(client.get(f"/api/v1/{path}"))


@pytest.fixture
def column(get):
    return lambda path, field: [row[field] for row in get(path)["results"]]


def magic(profile):
    return next(game for game in profile["games"] if game["game"] == "magic")


def test_a_profile_has_the_rating_and_the_record(ann, bob, get):
    play(ann, bob)
    play(ann, bob, rated=False, winners=())
    play(BOT, ann)
    play(ann, bob, winners=(), reason="aborted")
    profile = get("players/aNN/")
    assert (profile["username"], profile["guest"]) == ("Ann", False)
    assert magic(profile) == {
        "game": "magic",
        "rating": 1560,
        "provisional": True,
        "rated_matches": 1,
        "rank": None,
        "record": {
            "against_people": {"wins": 1, "losses": 0, "draws": 1},
            "against_bots": {"wins": 0, "losses": 1, "draws": 0},
        },
    }


def test_a_guest_has_no_rating_and_keeps_their_record_on_signing_in(owner, ann, get):
    play(owner, BOT)
    assert magic(get("players/Olive/"))["rating"] is None
    adopt_guest(owner, ann)
    assert magic(get("players/Ann/"))["record"]["against_bots"]["wins"] == 1


def test_history_is_filtered_and_paged(ann, bob, cat, column, time):
    def later(*args, **fields):
        time.advance(minutes=1)
        return play(*args, **fields)

    won, lost = later(ann, bob), later(cat, ann, game="gnome-toss")
    casual, bot = later(ann, cat, rated=False, winners=()), later(ann, BOT)
    later(bob, cat)
    for query, expected in {
        "": [bot, casual, lost, won],
        "page_size=3&page=2": [won],
        "game=gnome-toss": [lost],
        "result=win": [bot, won],
        "kind=rated": [lost, won],
        "kind=casual": [casual],
        "kind=bots": [bot],
        "opponent=cat": [casual, lost],
        "opponent=cat&result=draw&game=magic": [casual],
        "opponent=Ann": [],
    }.items():
        assert column(f"players/Ann/history/?{query}", "id") == expected, query
    assert column("players/Ann/ratings/?game=magic", "match") == [won]


def test_an_opponent_keeps_their_history_when_an_account_goes(ann, bob, get, client):
    play(bob, ann)
    bob.delete()
    [match] = get("players/Ann/history/")["results"]
    seats = [(each["name"], each["username"], each["change"]) for each in match["seats"]]
    assert seats == [("Former player", None, None), ("Ann", "Ann", -60)]
    assert (match["seat"], match["result"]) == (1, "loss")
    assert "Former player" in client.get("/players/Ann/").text


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("players/Nobody/", 404),
        ("players/Closed/history/", 404),
        ("players/Ann/history/?game=chess", 400),
        ("players/Ann/history/?result=glory", 400),
        (f"players/?q={'x' * 151}", 400),
        ("leaderboards/chess/", 404),
    ],
)
def test_bad_requests_are_refused(ann, member, client, path, status):
    member("Closed", is_active=False)
    assert refusal(client.get(f"/api/v1/{path}"))[0] == status


def test_a_page_with_a_bad_filter_says_so(ann, client):
    assert "chess is not one of" in client.get("/players/Ann/?game=chess&page=x&playing=-1").text


def test_a_profile_shows_no_table_that_never_started_and_no_sandbox(ann, bob, client, column):
    host = Player(api_client_for(ann))
    waiting, withdrawn = (host.create("me", "open")["id"] for _ in range(2))
    host.post(withdrawn, "cancel")
    sandboxes = [seat(ann, None, sandbox=True), end(seat(ann, None, sandbox=True))]
    running = seat(ann, bob)
    assert column("players/Ann/playing/", "id") == [running]
    assert column("players/Ann/history/", "id") == []
    page = client.get("/players/Ann/").text
    assert [id for id in (waiting, withdrawn, *sandboxes, running) if id in page] == [running]
    assert client.get(f"/api/v1/matches/{sandboxes[1]}/ratings/").status_code == 404


@pytest.mark.parametrize("visibility", ["private", "unlisted", "public"])
def test_others_see_only_public_decks(owner, ann, make_deck, client, owner_api, visibility):
    decks = [make_deck("secret-plan", visibility).version, None]
    play(owner, ann, game="hptcg", decks=decks)
    for path in ("/players/Olive/", "/api/v1/players/Ann/history/"):
        assert ("secret-plan" in client.get(path).text) == (visibility == "public")
    assert "secret-plan" in owner_api.get("/api/v1/players/Ann/history/").text


def test_a_running_match_never_names_a_deck(ann, bob, client):
    seat(ann, bob, game="hptcg", decks=[Deck.objects.get(id="draco-starter").version] * 2)
    for path in ("/players/Ann/", "/api/v1/players/Ann/playing/"):
        assert "draco-starter" not in client.get(path).text


def test_only_the_blocker_sees_a_block(ann, bob, client):
    block(ann, "Bob")
    for viewer, player, blocked in ((ann, bob, True), (bob, ann, False)):
        client.force_login(viewer)
        page = client.get(f"/players/{player}/").text
        assert (">Unblock<" in page, f"?name={player}" in page) == (blocked, not blocked)


def test_leaderboards_rank_the_settled_and_active(member, get, time):
    ago = {days: time.now - timedelta(days=days) for days in (90, 91)}
    give_rating(member("Third"), 1500)
    give_rating(member("First"), 1700, last_played_at=ago[90])
    give_rating(member("Second"), 1700)
    give_rating(member("New"), 1900, played=9)
    give_rating(member("Idle"), 1900, last_played_at=ago[91])
    give_rating(member("Closed", is_active=False), 1900)
    give_rating(member("Tosser"), 1900, game="gnome-toss")
    pages = [get(f"leaderboards/magic/?page_size=2&page={page}")["results"] for page in (1, 2)]
    ranks = [(row["rank"], row["username"]) for page in pages for row in page]
    assert ranks == [(1, "First"), (2, "Second"), (3, "Third")]
    for rank, name in [*ranks, (None, "New"), (None, "Idle")]:
        assert magic(get(f"players/{name}/"))["rank"] == rank


def test_search_finds_accounts_by_any_part_of_the_name(member, ann, column, client):
    member("aaAnnie"), member("ann_x"), member("AnnGuest", is_guest=True), member("Zed")
    assert column("players/?q=ann", "username") == ["Ann", "ann_x", "aaAnnie"]
    assert column("players/?q=_", "username") == ["ann_x"]
    assert 'href="/players/ann_x/"' in client.get("/players/?q=N_").text


def test_the_chart_starts_from_the_rating_before_its_first_match(ann, bob, monkeypatch):
    monkeypatch.setattr("standings.limits.CHART_MATCHES", 2)
    for _ in range(3):
        play(ann, bob)
    points = recent_ratings(ann)["magic"]
    assert ([point.number for point in points], points[0].rating) == ([1, 2, 3], 1560)


@pytest.mark.parametrize(
    ("ratings", "levels", "line"),
    [
        ([1500, 1600, 1550], [1500, 1525, 1550, 1575, 1600], "0,100 50,0 100,50"),
        ([1500, 1500], [1500, 1525], "0,100 100,100"),
        ([1440, 1760], [1400, 1500, 1600, 1700, 1800], "0,90 100,10"),
    ],
)
def test_the_chart_has_round_levels(ratings, levels, line, time):
    chart = Chart([Point(number, rating, time.now) for number, rating in enumerate(ratings)])
    assert (list(chart.levels), chart.line) == (levels, line)


def test_more_to_show_takes_no_more_queries(ann, member, make_deck, client):
    def add(number):
        rival, deck = member(f"Rival{number}"), make_deck(f"deck-{number}", "public")
        Deck.objects.filter(id=deck.id).update(owner=ann)
        give_rating(rival, 1600, game="hptcg")
        seat(ann, rival, status=Status.PLAYING)
        return play(ann, rival, game="hptcg", decks=[deck.version] * 2)

    def queries(path):
        with CaptureQueriesContext(connection) as made:
            assert client.get(path).status_code == 200
        return len(made)

    add(0)
    paths = ["/players/Ann/", "/players/?q=rival", "/leaderboards/hptcg/", "/api/v1/players/"]
    paths += [f"/api/v1/players/Ann/{part}" for part in ("", "history/", "playing/", "ratings/")]
    paths += ["/api/v1/leaderboards/hptcg/"]
    client.get(paths[0])
    few = {path: queries(path) for path in paths}
    for number in (1, 2, 3):
        add(number)
    assert {path: queries(path) for path in paths} == few
