"""The `dueling-club` command. .ci/wheel tries it as installed."""

import json
import os
import subprocess
import sys
import tomllib

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import get_commands

from config import command_line, data_folder
from config.installation import VERSION
from tests.install.wheel.building import ASSETS, ROOT, shipped_packages

# `prepare` and `serve` run these themselves.
UNLISTED = {"load_cards", "load_decks"}


def ask(monkeypatch, capsys, *arguments):
    monkeypatch.setattr(sys, "argv", ["dueling-club", *arguments])
    command_line.main()
    return capsys.readouterr().out


def test_the_wheel_is_given_every_package():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    assert set(project["tool"]["hatch"]["build"]["only-include"]) == {*shipped_packages(), *ASSETS}


def test_the_overview_names_all_our_commands_and_none_that_is_missing():
    listed = {name for group in command_line.OVERVIEW.values() for name in group}
    ours = {name for name, app in get_commands().items() if app in shipped_packages()}
    assert ours - UNLISTED <= listed <= set(get_commands())


@pytest.mark.parametrize("arguments", [[], ["help"], ["--help"], ["-h"]])
def test_help_leads_with_serving(monkeypatch, capsys, arguments):
    lines = ask(monkeypatch, capsys, *arguments).splitlines()
    assert next(line for line in lines if line.startswith("  ")).split()[0] == "serve"


@pytest.mark.parametrize("argument", ["version", "--version"])
def test_the_version_is_ours_and_not_djangos(monkeypatch, capsys, argument):
    assert ask(monkeypatch, capsys, argument) == f"{VERSION}\n"


def test_a_name_is_printed_whole_in_an_ascii_locale(tmp_path):
    name = "Zoë’s Wand"
    script = f"print({json.dumps(name)})"
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    done = subprocess.run(
        [sys.executable, "manage.py", "shell", "--no-imports", "--command", script],
        cwd=ROOT,
        env={"PATH": os.defpath, "DUELING_CLUB_DATA": str(tmp_path), **ascii_only},
        capture_output=True,
    )
    assert (done.stdout.decode(), done.stderr) == (f"{name}\n", b"")


def test_a_key_that_cannot_be_read_names_the_folder(tmp_path):
    (tmp_path / "secret-key").mkdir()
    with pytest.raises(ImproperlyConfigured, match=f"Cannot use {tmp_path} as the data folder"):
        data_folder.secret_key(tmp_path)
