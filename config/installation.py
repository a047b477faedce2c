"""Which release this is, and what differs between a checkout and an installed wheel."""

from pathlib import Path

from platformdirs import user_data_path

# The wheel takes its version from this line.
VERSION = "1.0.0"

_PACKAGE = Path(__file__).resolve().parent
# Only a wheel has this folder: see `sources` in pyproject.toml.
_WHEEL_ASSETS = _PACKAGE / "assets"
INSTALLED = _WHEEL_ASSETS.is_dir()

# Holds `templates` and `static`.
ASSETS = _WHEEL_ASSETS if INSTALLED else _PACKAGE.parent
# What to type before the name of a management command.
COMMAND = "dueling-club" if INSTALLED else "./run manage"


def default_data_folder() -> Path:
    """Never among the installed packages, which an upgrade replaces."""
    return user_data_path("dueling-club") if INSTALLED else _PACKAGE.parent / "data"
