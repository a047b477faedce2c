"""Settings for the database, the cache and the broker, from DATABASE_URL and REDIS_URL.

No error repeats a URL, since it may hold a password.
"""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, parse_qs, urlsplit

from django.core.exceptions import ImproperlyConfigured

ENCODING_ADVICE = "with any @ / ? # or % in the password percent-encoded"
REDIS_TLS_OPTIONS = {"ssl_ca_certs", "ssl_cert_reqs", "ssl_certfile", "ssl_keyfile"}

# A URL's own options replace these. They find a server that has vanished within half a minute.
POSTGRESQL_OPTIONS = {
    "application_name": "dueling-club",
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 25_000,
}
REDIS_BROKER_OPTIONS = {
    # A task is never handed out again: the sweep finds lost work sooner, and from the database.
    "ack_emulation": False,
    # With priorities, each queue would be four lists to wait on.
    "priority_steps": [0],
    # A sender fails at once. A worker keeps trying: see config.runtime.consumer.
    "max_retries": 0,
    "socket_connect_timeout": 2,
    "socket_timeout": 5,
    "socket_keepalive": True,
}


def _split(url: str, *schemes: str) -> SplitResult | None:
    """None too if part of a password could be taken for the host, and so be shown in an error."""
    try:
        parts = urlsplit(url)
        parts.port  # noqa: B018 (raises unless it is a number)
    except ValueError:
        return None
    is_clear = url.count("@") == min(parts.netloc.count("@"), 1) and "#" not in url
    return parts if is_clear and url.startswith(tuple(f"{each}://" for each in schemes)) else None


def database_url() -> str:
    return os.environ.get("DATABASE_URL", "").strip()


def database(url: str, data_folder: Path) -> dict[str, Any]:
    return _postgresql(url) if url else _sqlite(data_folder)


def _sqlite(data_folder: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data_folder / "club.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Writers queue for the lock up front; by default they fail on upgrading to it.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Mapping the file spares a search a system call for each page that it reads.
            "init_command": (
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA mmap_size=1073741824"
            ),
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    # Slow to import, and most sites have no use for it.
    from psycopg import ProgrammingError, conninfo

    try:
        given = conninfo.conninfo_to_dict(url) if _split(url, "postgres", "postgresql") else {}
    except (ProgrammingError, UnicodeError):
        given = {}
    if not given.get("dbname"):
        raise ImproperlyConfigured(
            "DATABASE_URL must be like postgres://user:password@host:5432/database, "
            f"{ENCODING_ADVICE}, and only libpq's options after it. Unset it to use SQLite."
        )
    return {
        "ENGINE": "config.postgresql",
        "NAME": given.pop("dbname"),
        **{key.upper(): given.pop(key, "") for key in ("user", "password", "host", "port")},
        "CONN_MAX_AGE": None,
        "OPTIONS": POSTGRESQL_OPTIONS | given,
    }


def redis_url() -> str:
    """With its database number written out, and with certificates checked unless it says not."""
    if not (url := os.environ.get("REDIS_URL", "").strip()):
        return ""
    parts = _split(url, "redis", "rediss")
    secure = url.startswith("rediss:")
    if (
        not parts
        or not parts.hostname
        or not re.fullmatch(r"(/[0-9]{0,9})?", parts.path)
        or not set(parse_qs(parts.query)) <= (REDIS_TLS_OPTIONS if secure else set())
    ):
        raise ImproperlyConfigured(
            "REDIS_URL must be like redis://:password@host:6379/0, or rediss:// for TLS, "
            f"{ENCODING_ADVICE}."
        )
    if not database_url():
        raise ImproperlyConfigured(
            "REDIS_URL is set but DATABASE_URL is not. Redis joins several processes, which need "
            "PostgreSQL. Set both, or unset REDIS_URL to run in one process."
        )
    query = parts.query
    if secure and "ssl_cert_reqs" not in parse_qs(query):
        # Left to itself, Celery would trust any certificate.
        query = f"ssl_cert_reqs=required&{query}".rstrip("&")
    return parts._replace(path=f"/{int(parts.path[1:] or 0)}", query=query).geturl()


def redis_namespace(url: str) -> str:
    """For the names of publish and subscribe topics, which all of a server's databases share."""
    return f"dueling-club.{urlsplit(url).path[1:]}"


def cache(redis_url: str) -> dict[str, Any]:
    if redis_url:
        return {"BACKEND": "config.shared_cache.SharedCache", "LOCATION": redis_url}
    return {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
