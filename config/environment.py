"""Reads and checks the DUELING_CLUB_* variables, which docs/deployment.md describes."""

import os
import re
from pathlib import Path

import environ
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

PREFIX = "DUELING_CLUB_"
SHORTEST_KEY = 50
ORIGIN = r"https?://([\w.-]+|\[[\da-f:]+\])(:\d+)?/?"

env = environ.Env()
env.prefix = PREFIX


def _checked(name: str, pattern: str, expected: str, default: str) -> str:
    value: str = env.str(name, "").strip()
    if value and not re.fullmatch(pattern, value.lower(), re.ASCII):
        raise ImproperlyConfigured(f"{PREFIX}{name} must be {expected}, not {value!r}.")
    return value.lower() or default


def data_folder(default: Path) -> Path:
    return Path(env.str("DATA", "") or default).expanduser()


def secret_key() -> str:
    # Not through `env`, which takes a value that starts with $ for another variable's name.
    key = os.environ.get(f"{PREFIX}SECRET_KEY", "").strip()
    if key and (len(key) < SHORTEST_KEY or len(set(key)) < 5):
        raise ImproperlyConfigured(
            f"{PREFIX}SECRET_KEY must be at least {SHORTEST_KEY} random characters. "
            "`openssl rand -hex 32` makes such a key."
        )
    return key


def public_url() -> str:
    example = "an address with no path, such as https://duel.example.org"
    return _checked("PUBLIC_URL", ORIGIN, example, default="").rstrip("/")


def hosts() -> list[str]:
    named = [*env.list("HOSTS", default=[]), public_url().partition("://")[2]]
    return [split_domain_port(host.strip())[0] or host.strip() for host in named if host.strip()]


def proxy_count() -> int:
    return int(_checked("PROXIES", r"\d", "a number from 0 to 9", default="0"))


def log_level() -> str:
    levels = "debug, info, warning or error"
    return _checked("LOG", "debug|info|warning|error", levels, default="warning").upper()


def throttle() -> bool:
    return _checked("THROTTLE", "on|off", "on or off", default="on") == "on"
