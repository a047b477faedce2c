"""The backup file: a zip of an SQLite database, the secret key, the art and a list of them all."""

import lzma
import re
import shutil
import zlib
from datetime import datetime
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import IO, Annotated
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
from django.conf import settings
from django.core.management import CommandError
from django.template.defaultfilters import filesizeformat

from backups.files import create_private
from cards.editing.art import FILE_PATTERN

PRODUCT = "dueling-club"
FORMAT = 1
MANIFEST = "manifest.json"
DATABASE = "club.sqlite3"
SECRET_KEY = "secret-key"
ART = "art"
KNOWN_NAME = re.compile(rf"{re.escape(DATABASE)}|{SECRET_KEY}|{ART}/{FILE_PATTERN}")

# Room for the names of about 100,000 pictures.
MAX_MANIFEST_BYTES = 16 * 1024 * 1024
CHUNK_BYTES = 1024 * 1024
# Moves are compressed already, so harder work would gain little.
COMPRESSION_LEVEL = 1
# All the ways in which `zipfile` says that it cannot read something.
UNREADABLE = (
    BadZipFile,
    EOFError,
    NotImplementedError,
    OSError,
    RuntimeError,
    ValueError,
    lzma.LZMAError,
    zlib.error,
)


class Member(msgspec.Struct):
    size: Annotated[int, msgspec.Meta(ge=0)]
    sha256: str


class Heading(msgspec.Struct):
    """The part of the manifest that no later format may change."""

    product: str
    format: Annotated[int, msgspec.Meta(ge=1)]
    release: Annotated[str, msgspec.Meta(pattern=r"^\d{1,9}\.\d{1,9}\.\d{1,9}")]


class Manifest(Heading):
    taken_at: Annotated[datetime, msgspec.Meta(tz=True)]
    files: dict[str, Member]


def release_order(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", release)[:3]]


class Writer:
    def __init__(self, target: IO[bytes]) -> None:
        self.files: dict[str, Member] = {}
        self.zip = ZipFile(target, "w", ZIP_DEFLATED, compresslevel=COMPRESSION_LEVEL)

    def add(self, name: str, source: IO[bytes]) -> None:
        digest, size = sha256(), 0
        with self.zip.open(name, "w", force_zip64=name == DATABASE) as member:
            while chunk := source.read(CHUNK_BYTES):
                digest.update(chunk)
                size += member.write(chunk)
        self.files[name] = Member(size, digest.hexdigest())

    def add_manifest(self, taken_at: datetime) -> None:
        manifest = Manifest(PRODUCT, FORMAT, settings.VERSION, taken_at, self.files)
        self.zip.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))


def damaged(path: Path, cause: object) -> CommandError:
    return CommandError(f"{path} is damaged: {str(cause).rstrip('.')}.")


def _foreign(path: Path, cause: str) -> CommandError:
    return CommandError(f"{path} is not a Dueling Club backup: {cause}.")


def _open(path: Path) -> ZipFile:
    if path.is_dir():
        raise _foreign(path, "it is a folder. If a backup was unpacked there, zip it up again")
    if path.exists() and not path.is_file():
        raise CommandError(f"{path} is not an ordinary file. Save the backup to one first.")
    try:
        with path.open("rb") as file:
            start = file.read(16)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
    try:
        return ZipFile(path)
    except UNREADABLE:
        if start.startswith(b"PK"):
            raise damaged(path, "its end is missing or spoilt, as if copied in part") from None
        if start.startswith(b"SQLite format"):
            raise _foreign(path, "it is a bare SQLite database") from None
        raise _foreign(path, "it is not a zip file" if start else "it is empty") from None


class Reader:
    """Opening one checks that this release can restore it. Unpacking checks every byte."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._zip = _open(path)
        try:
            self._folder = self._find_folder()
            self.manifest = self._read_manifest()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._zip.close()

    def _find_folder(self) -> PurePosixPath:
        """A backup that was unpacked and zipped again may have gained a folder."""
        names = [PurePosixPath(name.replace("\\", "/")) for name in self._zip.namelist()]
        for name in names:
            if name.is_absolute() or ".." in name.parts:
                raise _foreign(self.path, f"it holds the unsafe path {str(name)!r}")
        self._entries = dict(zip(names, self._zip.infolist(), strict=True))
        folders = [name.parent for name in names if name.name == MANIFEST]
        if len(folders) != 1:
            raise _foreign(self.path, f"it has {'more than one' if folders else 'no'} {MANIFEST}")
        return folders[0]

    def _open_member(self, name: str) -> IO[bytes]:
        if self._folder / name not in self._entries:
            raise damaged(self.path, f"{name} is missing")
        try:
            return self._zip.open(self._entries[self._folder / name])
        except UNREADABLE as error:
            raise damaged(self.path, f"{name} cannot be read ({error})") from None

    def _read(self, name: str, member: IO[bytes], size: int) -> bytes:
        try:
            return member.read(size)
        except UNREADABLE as error:
            raise damaged(self.path, f"{name} cannot be read ({error})") from None

    def _read_manifest(self) -> Manifest:
        with self._open_member(MANIFEST) as member:
            text = self._read(MANIFEST, member, MAX_MANIFEST_BYTES + 1)
        if len(text) > MAX_MANIFEST_BYTES:
            raise _foreign(self.path, f"its {MANIFEST} is over {MAX_MANIFEST_BYTES >> 20} MB")
        try:
            self._check_heading(msgspec.json.decode(text, type=Heading))
            manifest = msgspec.json.decode(text, type=Manifest)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise _foreign(self.path, f"its {MANIFEST} cannot be read ({error})") from None
        for name in manifest.files:
            if not KNOWN_NAME.fullmatch(name):
                raise _foreign(self.path, f"it lists the unknown file {name!r}")
        for name in (DATABASE, SECRET_KEY):
            if name not in manifest.files:
                raise damaged(self.path, f"{name} is missing")
        return manifest

    def _check_heading(self, heading: Heading) -> None:
        if heading.product != PRODUCT:
            raise _foreign(self.path, f"it belongs to {heading.product!r}")
        newer = release_order(heading.release) > release_order(settings.VERSION)
        if newer or heading.format > FORMAT:
            raise CommandError(
                f"{self.path} was made by a newer release ({heading.release}, backup format "
                f"{heading.format}) than this one ({settings.VERSION}). Upgrade first."
            )

    def unpack(self, folder: Path) -> None:
        needed = sum(member.size for member in self.manifest.files.values())
        if needed > (free := shutil.disk_usage(folder).free):
            raise CommandError(
                f"Unpacking {self.path} needs {filesizeformat(needed)}, "
                f"and the disk of {folder.parent} has {filesizeformat(free)} free."
            )
        (folder / ART).mkdir()
        for name, expected in self.manifest.files.items():
            digest, size = sha256(), 0
            with self._open_member(name) as member, create_private(folder / name) as target:
                while size <= expected.size and (chunk := self._read(name, member, CHUNK_BYTES)):
                    digest.update(chunk)
                    size += target.write(chunk)
            if Member(size, digest.hexdigest()) != expected:
                raise damaged(self.path, f"{name} does not match its checksum")
