"""Builds the wheel, and checks what it holds against the checkout."""

import subprocess
import sys
import tarfile
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parents[3]
NOT_SHIPPED = {"benchmarks", "tests"}
ASSETS = ("static", "templates")


def shipped_packages():
    return {marker.parent.name for marker in ROOT.glob("*/__init__.py")} - NOT_SHIPPED


def _files_under(folder):
    """Read from the disk, so that a file that .gitignore keeps out of the wheel is missed."""
    return {
        path.relative_to(ROOT).as_posix()
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }


def _build(source, target, into):
    command = [sys.executable, "-m", "hatchling", "build", "--target", target, "--directory", into]
    done = subprocess.run(command, cwd=source, capture_output=True, text=True)
    assert done.returncode == 0, f"The {target} was not built:\n{done.stderr}"
    (built,) = into.iterdir()
    return built


def build_wheel(folder):
    wheel = _build(ROOT, "wheel", folder / "wheel")
    with tarfile.open(_build(ROOT, "sdist", folder / "sdist")) as sdist:
        sdist.extractall(folder / "unpacked", filter="data")
    (source,) = (folder / "unpacked").iterdir()
    rebuilt = _build(source, "wheel", folder / "rebuilt")
    assert rebuilt.read_bytes() == wheel.read_bytes(), "The sdist builds a different wheel."
    return wheel


def check_contents(wheel):
    expected = {name for package in shipped_packages() for name in _files_under(package)}
    expected |= {f"config/assets/{name}" for folder in ASSETS for name in _files_under(folder)}
    with ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert not expected - held, f"The wheel lacks {sorted(expected - held)}."
    assert not held - expected, f"The wheel should not hold {sorted(held - expected)}."
