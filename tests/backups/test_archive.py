"""A file that is not a sound backup is refused with its cause, before the site is touched."""

import json
from contextlib import closing
from datetime import UTC, datetime
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.management import CommandError

from backups import archive
from backups.taking import take_backup

FILES = {"club.sqlite3": b"rows", "secret-key": b"key", f"art/{'a' * 32}.webp": b"picture"}


@pytest.fixture
def members():
    written = BytesIO()
    with (writer := archive.Writer(written)).zip:
        for name, content in FILES.items():
            writer.add(name, BytesIO(content))
        writer.add_manifest(datetime(2030, 1, 1, tzinfo=UTC))
    with ZipFile(written) as sound:
        return {name: sound.read(name) for name in sound.namelist()}


def zipped(members):
    written = BytesIO()
    with ZipFile(written, "w") as file:
        for name, content in members.items():
            if content is not None:
                file.writestr(name, content)
    return written.getvalue()


@pytest.fixture
def unpack(tmp_path):
    def run(content):
        path, folder = tmp_path / "club.zip", tmp_path / "unpacked"
        path.write_bytes(content)
        folder.mkdir()
        with closing(archive.Reader(path)) as reader:
            reader.unpack(folder)
        return {name: (folder / name).read_bytes() for name in FILES}

    return run


@pytest.mark.parametrize("folder", ["", "club/", "club\\"])
def test_a_backup_may_have_been_unpacked_and_zipped_again(members, unpack, folder):
    again = {folder + name: content for name, content in members.items()}
    assert unpack(zipped(again | {".DS_Store": b""})) == FILES


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "it is empty"), (b"4 Accio", "not a zip"), (b"SQLite format 3\0", "bare SQLite")],
)
def test_another_kind_of_file(unpack, content, cause):
    with pytest.raises(CommandError, match=cause):
        unpack(content)


def test_a_file_that_was_copied_in_part(members, unpack):
    with pytest.raises(CommandError, match="copied in part"):
        unpack(zipped(members)[:-30])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"club.sqlite3": b"rowz"}, "club.sqlite3 does not match its checksum"),
        ({"club.sqlite3": b"rows" * 1_000_000}, "club.sqlite3 does not match its checksum"),
        ({"secret-key": None}, "secret-key is missing"),
        ({"manifest.json": None}, "it has no manifest.json"),
        ({"manifest.json": b"{"}, "manifest.json cannot be read"),
        ({"../outside": b""}, "unsafe path"),
    ],
)
def test_a_changed_member(members, unpack, changes, cause):
    with pytest.raises(CommandError, match=cause):
        unpack(zipped(members | changes))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"release": "99.0.0"}, "newer release"),
        ({"format": 2, "files": "of a new kind"}, "newer release"),
        ({"product": "chess"}, "belongs to 'chess'"),
        ({"files": {"art/../x": {"size": 0, "sha256": ""}}}, "unknown file"),
    ],
)
def test_a_changed_manifest(members, unpack, changes, cause):
    manifest = json.dumps(json.loads(members["manifest.json"]) | changes)
    with pytest.raises(CommandError, match=cause):
        unpack(zipped(members | {"manifest.json": manifest}))


def test_a_backup_replaces_no_file_and_makes_no_folder(tmp_path):
    earlier = tmp_path / "club.zip"
    earlier.write_text("yesterday's")
    with pytest.raises(CommandError, match="already exists"):
        take_backup(earlier)
    with pytest.raises(CommandError, match="There is no folder"):
        take_backup(tmp_path / "missing" / "club.zip")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["yesterday's"]
