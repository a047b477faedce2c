"""What a visitor does: reads pages, plays bots, and has a deck playtested."""

import re
from urllib.parse import urljoin, urlsplit

from tests.processes import wait_until

API = "/api/v1"
GAMES = ("hptcg", "magic", "gnome-toss")
PAGES = (
    "/",
    "/cards/",
    "/decks/",
    "/decks/hermione-starter/",
    "/admin/login/",
    "/api/docs/",
    *(f"/{page}/{game}/" for game in GAMES for page in ("new", "rules")),
)
# By suffix, how a file names the others that it needs.
REFERENCES = {
    "js": r"""(?:^import|\bfrom) "(\.[^"]+\.js)";""",
    "css": r"""(?:@import "|url\("?)(?!data:|#|%23)([^")]+)""",
}
IN_A_PAGE = r'"(/static/[^"]+)"'
DUELLISTS = ("hermione-starter", "draco-starter")
TOSSES_EACH = 2


def fetch_with_files(client, pages):
    """Returns the addresses of the static files that the pages need, however indirectly."""
    texts = [client.get(page).raise_for_status().text for page in pages]
    waiting = {address for text in texts for address in re.findall(IN_A_PAGE, text)}
    fetched = set()
    while waiting:
        address = waiting.pop()
        fetched.add(address)
        text = client.get(address).raise_for_status().text
        if pattern := REFERENCES.get(address.rpartition(".")[2]):
            named = re.findall(pattern, text, re.MULTILINE)
            waiting |= {urlsplit(urljoin(address, name)).path for name in named} - fetched
    return fetched


def _get(client, path):
    return client.get(f"{API}/{path}").raise_for_status().json()


def _post(client, path, **body):
    return client.post(f"{API}/{path}", json=body).raise_for_status().json()


def become_guest(client):
    client.headers["Authorization"] = f"Token {_post(client, 'guests/')['token']}"


def check_catalogue(client):
    assert _get(client, "cards/?game=hptcg")["count"] == 475
    assert _get(client, "decks/?precon=true")["count"] == 10


def _start(client, game, level):
    seats = [{"player": "me"}, {"player": f"bot:{level}"}]
    if game == "hptcg":
        seats = [seat | {"deck": deck} for seat, deck in zip(seats, DUELLISTS, strict=True)]
    return _post(client, "matches/", game=game, seats=seats)["id"]


def _await_view(client, match, condition):
    def ready():
        view = _get(client, f"matches/{match}/")
        return (view["result"] or condition(view)) and view

    return wait_until(ready, f"the bot in {match}")


def lose_to_bot(client, game, level):
    """Plays to the end, doing nothing but draw cards and pass. Returns the match's id."""
    match = _start(client, game, level)
    while not (view := _await_view(client, match, lambda view: view["decision"]))["result"]:
        options, fewest = view["decision"]["options"], view["decision"]["min"]
        idle = [
            each for verb in ("draw", "end", "pass") for each in options if each["verb"] == verb
        ]
        chosen = [option["id"] for option in (idle + options)[:fewest]]
        _post(client, f"matches/{match}/moves/", version=view["version"], choose=chosen)
    assert view["result"]["winners"] == [1], view["result"]
    return match


def toss_with_bot(client):
    """A whole game would take a minute of real time, so this resigns after a few cards each."""
    match = _start(client, "gnome-toss", "normal")

    def toss_until_done():
        view = _get(client, f"matches/{match}/")
        if view["phase"] == "play" and view["turn"] == 0:
            # A toss that the game has overtaken is refused, and then it is our turn again later.
            move = {"version": view["version"], "choose": ["toss"]}
            assert client.post(f"{API}/matches/{match}/moves/", json=move).status_code < 500
        events = _get(client, f"matches/{match}/events/?page_size=500")["results"]
        tossers = [event["seat"] for event in events if event["kind"] == "toss"]
        return min(tossers.count(0), tossers.count(1)) >= TOSSES_EACH

    wait_until(toss_until_done, "both seats to toss")
    assert _post(client, f"matches/{match}/resign/")["result"]["winners"] == [1]
    return match


def playtest(client):
    ours, theirs = DUELLISTS
    started = _post(client, f"decks/{ours}/playtests/", games=12, opponents=[theirs])

    def has_finished():
        return _get(client, f"playtests/{started['id']}/")["status"] == "finished"

    wait_until(has_finished, "the playtest")
