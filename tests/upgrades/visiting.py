"""What the script that stores a site, and the test that opens one, both do there."""

import json
import lzma
from datetime import timedelta
from pathlib import Path

from tests.matches.playing import RemotePlayer, answer
from tests.server import Server

RELEASES = Path(__file__).parent / "releases"
MAX_MOVES = 1000
# Longer than a toss is ever held, and too short to look like an outage.
TOSS_STEP = timedelta(milliseconds=500)


class StillServer(Server):
    """Its time moves only by `advance`."""

    def __init__(self, data, now, env=None, **options):
        env = {"DJANGO_SETTINGS_MODULE": "tests.upgrades.settings", **(env or {})}
        super().__init__(data, env=env, **options)
        self.now = now
        self.advance(timedelta())

    def advance(self, span):
        self.now += span
        draft = self.data / "clock.part"
        draft.write_text(self.now.isoformat())
        draft.replace(self.data / "clock")

    def player(self, token):
        client = self.client()
        client.headers["Authorization"] = f"Token {token}"
        return RemotePlayer(client)


def write_record(folder, record):
    (folder / "seen.json.xz").write_bytes(lzma.compress(json.dumps(record, indent=1).encode()))


def read_record(folder):
    return json.loads(lzma.decompress((folder / "seen.json.xz").read_bytes()))


def fetch(player, path):
    """For a list, `results` holds every page's."""
    body = answer(player.client.get(f"/api/v1/{path}"))
    while following := body.pop("next", None):
        page = answer(player.client.get(following))
        body.update(results=body["results"] + page["results"], next=page["next"])
    return body


def differences(then, now, place):
    """Says where `now` lacks something that `then` had, or has changed it."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, inner in then.items():
            if key in now:
                yield from differences(inner, now[key], f"{place}.{key}")
            else:
                yield f"{place}.{key} is missing"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{place}.{index}")
    elif then != now:
        yield f"{place} was {then!r:.200}, and is {now!r:.200}"


def bold_answer(decision):
    """Plays all that it can, always attacks and never blocks, so that a match soon ends."""
    options = decision["options"]
    if decision["kind"] == "attackers":
        return [option["id"] for option in options]
    for verb in ("play", "relic", "summon", "attack", "pass", "end"):
        for option in options:
            if option["verb"] == verb:
                return [option["id"]]
    return [option["id"] for option in options[: decision["min"]]]


def play_turns(match, players, until=lambda view: False):
    """Returns the last view, which is that of whoever is asked. A bot's place is None."""
    person = next(filter(None, players))
    view, moves = person.view(match), 0
    while view["status"] != "finished":
        if not view["decision"]:
            view = (players[view["waiting_on"][0]] or person).view(match)
        elif until(view):
            break
        else:
            choose = bold_answer(view["decision"])
            view = players[view["you"]].post(match, "moves", version=view["version"], choose=choose)
            moves += 1
            assert moves < MAX_MOVES, f"Match {match} does not end."
    return view


def toss_gnomes(server, match, players, until=lambda view: False):
    """Seat 0 is always first in a race. Returns its last view."""
    for _ in range(MAX_MOVES):
        server.advance(TOSS_STEP)
        # Like any input, this carries out whatever has fallen due, without a wait for the sweep.
        players[0].try_post(match, "back")
        view = players[0].view(match)
        if view["status"] == "finished" or until(view):
            return view
        if race := view["race"]:
            if late := [seat for seat in range(len(players)) if seat not in race["done"]]:
                players[late[0]].play(match, race["kind"])
        elif view["phase"] == "play":
            players[view["turn"]].play(match, "toss")
    raise AssertionError(f"Match {match} does not end.")
