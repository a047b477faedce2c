"""Real commands on real sites. In a --scaled run, each site is on PostgreSQL."""

import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from config.installation import VERSION
from tests.backups.contents import rows_in
from tests.commands import failure_of, success_of
from tests.matches.playing import RemotePlayer
from tests.processes import wait_until
from tests.server import Server
from tests.setups import Site
from tests.upgrades.visiting import RELEASES, play_turns

FULL_SITE = RELEASES / VERSION / "backup.zip"


def test_a_backup_taken_during_play_holds_whole_matches_that_play_on(new_site, tmp_path):
    site, backup = new_site(), tmp_path / "club.zip"
    with Server(site.data, env=site.env) as server, ThreadPoolExecutor(1) as thread:
        player = RemotePlayer(server.guest())
        before = player.create("me", "bot:easy", game="hptcg")["id"]
        shown = play_turns(before, [player, None], until=lambda view: view["version"] > 5)
        taking = thread.submit(success_of, site, "backup", backup)
        while not taking.done():
            during = player.create("bot:easy", "bot:easy", game="magic")["id"]
            wait_until(lambda each=during: taking.done() or player.view(each)["result"])
        assert "Keep it private" in taking.result()
        assert stat.S_IMODE(backup.stat().st_mode) == 0o600

        assert "The site is running" in failure_of(site, "restore", backup, "--replace")
        lost = player.create("me", "open", game="magic")["id"]
        server.stop()
        assert "add --replace" in failure_of(site, "restore", backup)
        assert "is kept in" in success_of(site, "restore", backup, "--replace")

        torn = server.sql(
            "SELECT id FROM matches_match WHERE version != "
            "(SELECT count(*) FROM matches_move WHERE match_id = matches_match.id)"
        )
        assert torn == []
        server.start()
        assert player.view(before)["decision"] == shown["decision"]
        assert player.client.get(f"/api/v1/matches/{lost}/").status_code == 404
        assert len(play_turns(before, [player, None])["result"]["winners"]) == 1

    (replaced,) = site.data.glob("replaced/*/backup.zip")
    assert any(row["id"] == lost for row in rows_in(replaced)["matches_match"])


def test_every_row_and_file_comes_back_as_it_went_in(new_site, tmp_path):
    """In a --scaled run, this is the move from SQLite to PostgreSQL and back."""
    source, site = Site(tmp_path / "source", {}), new_site(empty=True)
    success_of(source, "restore", FULL_SITE)
    success_of(source, "backup", tmp_path / "first.zip")
    success_of(site, "restore", tmp_path / "first.zip")
    success_of(site, "backup", tmp_path / "second.zip")

    first, second = rows_in(tmp_path / "first.zip"), rows_in(tmp_path / "second.zip")
    assert len(first["matches_move"]) > 100
    assert [table for table in first if first[table] != second[table]] == []
    files = [path.relative_to(source.data) for path in source.data.glob("art/*")]
    assert len(files) == 1
    for name in (*files, "secret-key"):
        assert (site.data / name).read_bytes() == (source.data / name).read_bytes()


@pytest.mark.scaled
def test_a_value_that_postgresql_cannot_hold_is_named_and_nothing_is_stored(new_site, tmp_path):
    source, site = Site(tmp_path / "source", {}), new_site(empty=True)
    success_of(source, "restore", FULL_SITE)
    Server(source.data).sql("UPDATE talk_line SET text = %s WHERE id = 1", "a\0b")
    success_of(source, "backup", tmp_path / "club.zip")

    said = failure_of(site, "restore", tmp_path / "club.zip")
    assert "talk_line.text, where id = 1, holds a NUL character" in said
    tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    assert Server(site.data, env=site.env).sql(tables) == []
