"""Stores a small site as this release makes it: `.venv/bin/python -m tests.upgrades.store`.

All of it is made over HTTP on a real server, and saved by `backup`. Beside the backup goes what
each user was shown, for later releases to be compared with.
"""

import re
import shutil
import sys
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from config.installation import VERSION
from tests.commands import success_of
from tests.matches.playing import DAY, RemotePlayer
from tests.server import wait_until
from tests.upgrades.visiting import (
    RELEASES,
    StillServer,
    bold_answer,
    fetch,
    play_turns,
    toss_gnomes,
    write_record,
)

SEED = "upgrades"
PASSWORD = "a long way from Hogsmeade"
EDITED_KEY = "magical-mishap"
EDITED_CARD = f"admin/cards/hptcg/{EDITED_KEY}/"
# The opponent is asked in the middle, with damage both dealt and still to come.
EDITED_EFFECT = [
    {"damage": 3},
    {"discard": {"count": 1, "from": "hand"}, "who": "opponent"},
    {"damage": 2},
]
CORRESPONDENCE = {"seconds_per_move": 3 * DAY}


def call(player, method, path, body=None, **options):
    response = player.client.request(method, f"/api/v1/{path}", json=body, **options)
    assert response.is_success, f"{method} {path}: {response.text}"
    return response.json() if response.content else None


def from_page(client):
    return {"X-CSRFToken": client.cookies["csrftoken"]}


class Club:
    def __init__(self, server):
        self.server = server
        self.tokens, self.people, self.paths = {}, {}, {}
        self.finished, self.paused = {}, {}

    def admit(self, name, token):
        self.tokens[name], self.people[name] = token, self.server.player(token)
        self.show(name, "me/", "notifications/", "me/blocks/")
        return self.people[name]

    def show(self, name, *paths):
        self.paths.setdefault(name, []).extend(paths)

    def make_people(self):
        stranger, browser = RemotePlayer(self.server.client()), self.server.client()
        link = re.search(r"/setup/\S+", self.server.output)[0]
        browser.get(link)
        form = {"username": "Keeper", "password1": PASSWORD, "password2": PASSWORD}
        assert browser.post(link, data=form, headers=from_page(browser)).is_redirect
        login = {"login": "Keeper", "password": PASSWORD}
        self.admit("admin", call(stranger, "POST", "account/sign-in/", login)["token"])
        for name in ("Olive", "Oscar"):
            account = {"username": name, "password": PASSWORD, "email": f"{name}@example.org"}
            self.admit(name, call(stranger, "POST", "account/sign-up/", account)["token"])
        call(self.people["Olive"], "PATCH", "me/", {"time_zone": "Europe/London"})
        call(self.people["Oscar"], "PUT", "me/blocks/Keeper/")
        call(self.people["Oscar"], "PATCH", "me/email-settings/", {"results": False})
        self.show("Oscar", "me/email-settings/")

        guest = RemotePlayer(self.server.client())
        guest.client.get("/account/sign-in/")
        call(guest, "POST", "session/", headers=from_page(guest.client))
        token = call(guest, "POST", "me/tokens/", {"name": "Bot"}, headers=from_page(guest.client))
        self.admit("guest", token["token"])
        self.cookies = {
            name: f"sessionid={client.cookies['sessionid']}"
            for name, client in (("admin", browser), ("guest", guest.client))
        }

    def edit_card(self):
        admin, picture = self.people["admin"], BytesIO()
        card = call(admin, "GET", EDITED_CARD)
        definition = fetch(admin, f"cards/hptcg/{EDITED_KEY}/")["definition"]
        draft = {"version": card["version"], "definition": definition | {"effect": EDITED_EFFECT}}
        card = call(admin, "PUT", f"{EDITED_CARD}draft/", draft)
        call(admin, "POST", f"{EDITED_CARD}publish/", {"version": card["version"], "note": "Ouch"})
        Image.radial_gradient("L").resize((64, 64)).save(picture, "PNG")
        art = call(admin, "PUT", f"{EDITED_CARD}art/", files={"file": picture.getvalue()})["art"]
        self.show("guest", f"cards/hptcg/{EDITED_KEY}/")
        self.show("admin", f"{EDITED_CARD}revisions/2/")
        self.art = {art: sha256(admin.client.get(art).raise_for_status().content).hexdigest()}

    def build_decks(self):
        olive, guest = self.people["Olive"], self.people["guest"]
        deck = call(olive, "POST", "decks/draco-starter/copy/", {"name": "Mishaps à la carte ⚡"})
        self.deck, path = deck["id"], f"decks/{deck['id']}/"
        cards = {name: count for name, count in deck["cards"].items() if name != "Accio"}
        change = {
            "cards": cards | {"Charms": cards["Charms"] + deck["cards"]["Accio"]},
            "description": "Lead with **Magical Mishap**.",
            "visibility": "public",
        }
        call(olive, "PATCH", path, {"revision": deck["revision"], "checkpoint": True, **change})
        call(guest, "PUT", f"{path}favourite/")
        self.show("Olive", path, f"{path}versions/", f"{path}versions/1/", f"{path}record/")

        typed = {"text": "1 Dean Thomas\n20 Potions\n4 Noxious Poison\n2 No Such Card"}
        rough = call(guest, "POST", "decks/import/", typed)
        self.show("guest", f"decks/{rough['id']}/", "decks/?favourite=true", "decks/?q=mishaps")

        trial = {"games": 12, "opponents": ["hermione-starter"]}
        playtest = f"playtests/{call(olive, 'POST', f'{path}playtests/', trial)['id']}/"
        wait_until(lambda: fetch(olive, playtest)["status"] == "finished", "the playtest")
        self.show("Olive", playtest)

    def sit(self, game, host, other, **table):
        """`other` is a person's name or a bot. Returns the match's id and its players."""
        players = [self.people[host], self.people.get(other)]
        seats = [{"player": "me"}, {"player": "open" if players[1] else other}]
        joining = {}
        if game == "hptcg":
            seats[0]["deck"], joining["deck"] = self.deck, "hermione-starter"
        match = call(players[0], "POST", "matches/", {"game": game, "seats": seats, **table})["id"]
        if players[1]:
            players[1].post(match, "join", **joining)
        for name in {host, other} & self.people.keys():
            self.show(name, *(f"matches/{match}/{part}" for part in ("", "frames/", "events/")))
        return match, players

    def finish_matches(self):
        duel, players = self.sit("hptcg", "Olive", "Oscar", rated=True, clock=CORRESPONDENCE)
        play_turns(duel, players)
        call(players[1], "POST", f"matches/{duel}/chat/", {"text": "Bien joué! 🦉"})
        self.show("Olive", f"matches/{duel}/chat/", f"matches/{duel}/ratings/")
        self.show("guest", f"matches/{duel}/frames/", "players/Olive/ratings/?game=hptcg")
        self.show("guest", "players/Olive/history/")

        magic, players = self.sit("magic", "guest", "bot:normal")
        play_turns(magic, players)
        toss, players = self.sit("gnome-toss", "Oscar", "guest")
        toss_gnomes(self.server, toss, players)
        self.finished = {"hptcg": duel, "magic": magic, "gnome-toss": toss}

    def pause(self, game, host, other, moment, **table):
        match, players = self.sit(game, host, other, **table)
        if game == "gnome-toss":
            view = toss_gnomes(self.server, match, players, moment)
        else:
            view = play_turns(match, players, moment)
        if view["status"] != "playing":
            sys.exit(f"The {game} match never came to the moment to be stored. Try another SEED.")
        self.paused[game] = {"id": match, "players": [host, other], "asked": view["you"]}
        return match, players

    def pause_matches(self):
        duel, players = self.pause(
            "hptcg", "Olive", "Oscar", half_resolved, rated=True, clock=CORRESPONDENCE
        )
        path = f"matches/{duel}/"
        call(players[0], "POST", f"{path}chat/", {"text": "Sorry about the <mishap>."})
        call(
            players[1], "PUT", f"{path}notes/", {"text": "Two left.\nKeep Lessons.", "revision": 0}
        )
        call(players[1], "PATCH", f"{path}orders/", {"orders": {"free_prevention": True}})
        self.show("Oscar", f"{path}chat/", f"{path}notes/")

        self.pause("magic", "guest", "Olive", mid_combat, clock=CORRESPONDENCE)
        defaults = "me/orders/magic/correspondence/"
        call(self.people["Olive"], "PATCH", defaults, {"orders": {"small_choices": True}})
        self.show("Olive", defaults)
        # Last, since it alone runs on if time passes.
        toss, players = self.pause(
            "gnome-toss", "Oscar", "guest", open_race, options={"advanced": True}
        )
        # A restart puts it on a countdown, so only its cards can be expected to look the same.
        for name, paths in self.paths.items():
            self.paths[name] = [path for path in paths if toss not in path]
        view = players[0].view(toss)
        self.paused["gnome-toss"]["table"] = {part: view[part] for part in ("seats", "zones")}

    def await_heartbeat(self):
        """Time has jumped, which the site takes for an outage, and gives back to the clocks."""
        caught_up = (
            "SELECT alive_at FROM matches_heartbeat WHERE NOT EXISTS (SELECT 1 FROM matches_match "
            "WHERE deadline IS NOT NULL AND downtime < matches_heartbeat.downtime)"
        )
        now = str(self.server.now.replace(tzinfo=None))
        wait_until(lambda: self.server.sql(caught_up) == [(now,)], "a heartbeat")

    def record(self):
        return {
            "release": VERSION,
            "now": self.server.now.isoformat(),
            "passwords": {"Olive": PASSWORD},
            "tokens": self.tokens,
            "cookies": self.cookies,
            "art": self.art,
            "finished": self.finished,
            "paused": self.paused,
            "seen": {
                name: {path: fetch(self.people[name], path) for path in paths}
                for name, paths in self.paths.items()
            },
        }

    def note_what_came_next(self):
        """Once the site is saved: how this release itself went on from each open decision."""
        for game in ("hptcg", "magic"):
            paused = self.paused[game]
            player = self.people[paused["players"][paused["asked"]]]
            paused["answer"] = bold_answer(player.view(paused["id"])["decision"])
            paused["seats_after"] = player.play(paused["id"], *paused["answer"])["seats"]


def half_resolved(view):
    source = view["decision"]["source"]
    return (
        source and source["key"] == EDITED_KEY and view["seats"][1]["zones"]["deck"]["count"] < 25
    )


def mid_combat(view):
    return view["decision"]["kind"] == "blockers" and view["seats"][view["you"]]["life"] < 15


def open_race(view):
    return view["race"] and view["seats"][0]["zones"]["deck"]["count"] < 12


def main():
    with TemporaryDirectory() as data, TemporaryDirectory() as made:
        with StillServer(data, datetime.now(UTC), seed=SEED) as server:
            club = Club(server)
            for step in (club.make_people, club.edit_card, club.build_decks, club.finish_matches):
                step()
                server.advance(timedelta(seconds=1))
            club.pause_matches()
            club.await_heartbeat()
            record = club.record()
            success_of(server, "backup", Path(made) / "backup.zip")
            club.note_what_came_next()
        write_record(Path(made), record)
        (RELEASES / VERSION).mkdir(parents=True, exist_ok=True)
        for path in Path(made).iterdir():
            print(shutil.copyfile(path, RELEASES / VERSION / path.name))


if __name__ == "__main__":
    main()
