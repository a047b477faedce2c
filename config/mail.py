"""Settings for e-mail, which docs/deployment.md describes."""

from email.utils import parseaddr
from typing import Any
from urllib.parse import unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

from config.environment import PREFIX, env, public_url

__all__ = [
    "DEFAULT_FROM_EMAIL",
    "EMAIL_BACKEND",
    "LOCAL_URL",
    "MAIL_DELAY_SECONDS",
    "MAIL_SERVER",
]

PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
TIMEOUT_SECONDS = 15
LONGEST_DELAY_SECONDS = 3600


def mail_server() -> dict[str, Any] | None:
    """Arguments for Django's SMTP backend."""
    if not (url := env.str("EMAIL_URL", "").strip()):
        return None
    try:
        parts = urlsplit(url)
        usual_port = PORTS[parts.scheme]
        port = parts.port or usual_port
    except (KeyError, ValueError):
        parts = None
    if not parts or not parts.hostname or parts.path.strip("/") or parts.query or parts.fragment:
        # The value is not repeated, since it may hold a password.
        raise ImproperlyConfigured(
            f"{PREFIX}EMAIL_URL must be like smtp+tls://user:password@host:587, with the scheme "
            "smtp, smtp+tls or smtp+ssl, and with any / ? or # in the password percent-encoded."
        )
    username, password = unquote(parts.username or ""), unquote(parts.password or "")
    if not (username + password).isascii():
        # smtplib can send no other.
        raise ImproperlyConfigured(f"The user and password in {PREFIX}EMAIL_URL must be ASCII.")
    return {
        "host": parts.hostname,
        "port": port,
        "username": username,
        "password": password,
        "use_tls": parts.scheme == "smtp+tls",
        "use_ssl": parts.scheme == "smtp+ssl",
        "timeout": TIMEOUT_SECONDS,
    }


def from_address() -> str:
    host = urlsplit(public_url()).hostname or ""
    domain = host if host[-1:].isalpha() and ":" not in host else "localhost"
    value: str = env.str("EMAIL_FROM", "").strip() or f"Dueling Club <noreply@{domain}>"
    if not value.isprintable() or not all(parseaddr(value)[1].partition("@")):
        example = "Dueling Club <club@example.org>"
        raise ImproperlyConfigured(f"{PREFIX}EMAIL_FROM must be like {example}, not {value!r}.")
    return value


def delay_seconds() -> int:
    value: str = env.str("EMAIL_DELAY", "").strip() or "120"
    if not value.isdecimal() or int(value) > LONGEST_DELAY_SECONDS:
        expected = f"a number of seconds from 0 to {LONGEST_DELAY_SECONDS}"
        raise ImproperlyConfigured(f"{PREFIX}EMAIL_DELAY must be {expected}, not {value!r}.")
    return int(value)


EMAIL_BACKEND = "notifications.mail.backend.OutboxBackend"
MAIL_SERVER = mail_server()
DEFAULT_FROM_EMAIL = from_address()
MAIL_DELAY_SECONDS = delay_seconds()
# Where links in mail lead when there is no public URL. `serve` puts its own address here.
LOCAL_URL = "http://127.0.0.1:8000"
