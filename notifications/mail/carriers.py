"""Where a letter goes: to the mail server, or else into a folder."""

import smtplib
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.core.mail.backends.smtp import EmailBackend

from notifications.models import Letter
from web.files import write_whole

FILE_LIFE = timedelta(days=30)
# "Closing down" and "sign in first" are about the server, whichever command they answer.
SERVER_CODES = (421, 530)


class Rejected(Exception):
    """The server works, but will not take this letter. Any OSError means that it does not work."""

    def __init__(self, code: int, text: bytes | str) -> None:
        said = text.decode(errors="replace") if isinstance(text, bytes) else text
        super().__init__(f"{code} {said}")
        self.permanent = code >= 500


class Smtp:
    """It connects for its first letter, and keeps the connection for the rest."""

    def __init__(self) -> None:
        self._backend = EmailBackend(**(settings.MAIL_SERVER or {}))

    def carry(self, letter: Letter, content: bytes) -> None:
        self._backend.open()
        assert self._backend.connection is not None
        try:
            self._backend.connection.sendmail(letter.sender, [letter.recipient], content)
        except smtplib.SMTPRecipientsRefused as error:
            raise _blame(*error.recipients[letter.recipient]) from error
        except smtplib.SMTPDataError as error:
            raise _blame(error.smtp_code, error.smtp_error) from error

    def close(self) -> None:
        with suppress(OSError):
            self._backend.close()


def _blame(code: int, text: bytes | str) -> Exception:
    rejected = Rejected(code, text)
    return smtplib.SMTPException(str(rejected)) if code in SERVER_CODES else rejected


def folder() -> Path:
    return Path(settings.DATA_DIR) / "mail"


class Folder:
    def carry(self, letter: Letter, content: bytes) -> None:
        folder().mkdir(mode=0o700, exist_ok=True)
        write_whole(folder() / f"{letter.created_at:%Y%m%d-%H%M%S}-{letter.pk}.eml", content)

    def close(self) -> None:
        """There is no connection."""


def carrier() -> Smtp | Folder:
    return Smtp() if settings.MAIL_SERVER else Folder()


def purge_folder() -> None:
    oldest = time.time() - FILE_LIFE.total_seconds()
    for path in (*folder().glob("*.eml"), *folder().glob("*.part")):
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < oldest:
                path.unlink()
