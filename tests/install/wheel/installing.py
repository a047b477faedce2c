"""A new environment that holds the wheel, what its metadata asks for, and nothing else."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path

from installer import install
from installer.destinations import SchemeDictionaryDestination
from installer.sources import WheelFile
from packaging.requirements import Requirement

from tests.install.wheel.building import shipped_packages
from tests.processes import PATIENCE_SECONDS

IMPORT_EVERYTHING = """
import importlib, pkgutil
for package in {packages}:
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, package + "."):
        importlib.import_module(module.name)
"""


def _needed_by(distribution, extras, seen):
    """Yields all that pip would install with it, from among this environment's pinned packages."""
    for requirement in map(Requirement, distribution.requires or ()):
        marker = requirement.marker
        applies = not marker or any(marker.evaluate({"extra": each}) for each in {"", *extras})
        if applies and requirement not in seen:
            seen.add(requirement)
            found = metadata.distribution(requirement.name)
            assert found.version in requirement.specifier, f"{found.version} is not {requirement}."
            yield found
            yield from _needed_by(found, requirement.extras, seen)


class Installation:
    def __init__(self, wheel, folder):
        self.home, self.elsewhere = folder / "home", folder / "elsewhere"
        self.home.mkdir()
        self.elsewhere.mkdir()
        base = folder / "environment"
        venv.create(base, symlinks=True)
        paths = sysconfig.get_paths("venv", vars={"base": base, "platbase": base})
        self.packages = Path(paths["purelib"])
        self.command = base / "bin" / "dueling-club"
        self.env = {"PATH": os.defpath, "HOME": str(self.home)}
        with WheelFile.open(wheel) as source:
            python = str(base / "bin" / "python")
            install(source, SchemeDictionaryDestination(paths, python, "posix"), {})
        (self.distribution,) = metadata.distributions(path=[str(self.packages)])
        self._link_dependencies()
        self._lay_decoys()

    def _link_dependencies(self):
        """Linking takes a moment, where installing and compiling them again takes a minute."""
        entries = {
            file.parts[0]: each.locate_file(file.parts[0])
            for each in _needed_by(self.distribution, (), set())
            for file in each.files
        }
        for name in entries.keys() - {"..", "__pycache__"}:
            (self.packages / name).symlink_to(entries[name])

    def _lay_decoys(self):
        """The command must import nothing from the folder that it is started in."""
        for name in shipped_packages():
            (self.elsewhere / f"{name}.py").write_text(f"raise SystemExit('Ran {name}.py.')")

    @property
    def default_data_folder(self):
        shared = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
        return self.home / shared / "dueling-club"

    def run(self, *arguments):
        done = subprocess.run(
            [self.command, *arguments],
            cwd=self.elsewhere,
            env=self.env,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        )
        assert done.returncode == 0, f"{arguments[0]} failed:\n{done.stdout}{done.stderr}"
        return done.stdout

    def import_every_module(self):
        """Finds an undeclared dependency even of code that no match reaches."""
        script = IMPORT_EVERYTHING.format(packages=json.dumps(sorted(shipped_packages())))
        self.run("shell", "--no-imports", "--command", script)
