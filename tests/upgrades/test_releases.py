"""The site that each release stored opens whole in this one. In a --scaled run, on PostgreSQL."""

from datetime import datetime
from hashlib import sha256

import pytest

from config.installation import VERSION
from tests.commands import success_of
from tests.matches.playing import RemotePlayer, answer
from tests.upgrades.visiting import (
    RELEASES,
    StillServer,
    differences,
    fetch,
    play_turns,
    read_record,
    toss_gnomes,
)

STORED = sorted(RELEASES.iterdir())


def test_this_release_has_stored_a_site():
    assert RELEASES / VERSION in STORED, "See docs/releasing.md."


@pytest.mark.parametrize("folder", STORED, ids=lambda folder: folder.name)
def test_a_stored_site_opens_and_plays_on(folder, new_site):
    record, site = read_record(folder), new_site(empty=True)
    success_of(site, "restore", folder / "backup.zip")
    now = datetime.fromisoformat(record["now"])
    with StillServer(site.data, now, env=site.env) as server:
        people = {name: server.player(token) for name, token in record["tokens"].items()}
        check_what_was_shown(record, people)
        check_ways_in(record, server)
        for game, paused in record["paused"].items():
            finish(game, paused, [people[name] for name in paused["players"]], server)
        assert "Traceback" not in server.output


def check_what_was_shown(record, people):
    """Accounts, decks, the edited card, and every frame of each match's replay."""
    found = [
        difference
        for name, pages in record["seen"].items()
        for path, then in pages.items()
        for difference in differences(then, fetch(people[name], path), f"{name}: {path}")
    ]
    assert not found, "\n".join(found)
    for address, digest in record["art"].items():
        assert sha256(people["guest"].client.get(address).content).hexdigest() == digest


def check_ways_in(record, server):
    for name, cookie in record["cookies"].items():
        me = answer(server.client().get("/api/v1/me/", headers={"Cookie": cookie}))
        assert me["username"] == record["seen"][name]["me/"]["username"]
    for name, password in record["passwords"].items():
        login = {"login": name, "password": password}
        assert RemotePlayer(server.client()).send("/api/v1/account/sign-in/", login).is_success


def finish(game, paused, players, server):
    match = paused["id"]
    if game == "gnome-toss":
        assert list(differences(paused["table"], players[0].view(match), game)) == []
        view = toss_gnomes(server, match, players)
    else:
        seats = players[paused["asked"]].play(match, *paused["answer"])["seats"]
        assert list(differences(paused["seats_after"], seats, game)) == []
        view = play_turns(match, players)
    assert len(view["result"]["winners"]) == 1
    assert view["result"]["reason"] not in ("timeout", "resigned")
    assert (
        fetch(players[0], f"matches/{match}/frames/")["results"][-1]["version"] == view["version"]
    )


@pytest.mark.parametrize(
    ("now", "found"),
    [
        ({"cards": [{"name": "Accio", "cost": 2}], "more": 1}, []),
        ({"cards": [{"name": "Accio!"}]}, [".cards.0.name was 'Accio', and is 'Accio!'"]),
        ({"cards": []}, [".cards was [{'name': 'Accio'}], and is []"]),
        ({}, [".cards is missing"]),
    ],
)
def test_a_later_release_may_add_fields_and_do_nothing_else(now, found):
    assert list(differences({"cards": [{"name": "Accio"}]}, now, "")) == found
