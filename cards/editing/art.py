"""Pictures for cards. An upload is never kept: its pixels are written to a new file."""

import warnings
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import IO

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from PIL import Image, ImageOps

from cards.models import DIGEST_LENGTH, Card, Pin
from web.errors import Refusal, TooLarge
from web.files import write_whole

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MAX_BYTES = 5 * 1024 * 1024
MAX_MEGAPIXELS = 25
MIN_SIDE = 64
STORED_SIDE = 800
FILE_PATTERN = rf"[0-9a-f]{{{DIGEST_LENGTH}}}\.webp"


def _path(file_name: str) -> Path:
    return Path(settings.DATA_DIR) / "art" / file_name


def _reencoded(content: bytes) -> bytes:
    too_big = Refusal("bad_image", f"A picture may have at most {MAX_MEGAPIXELS} megapixels.")
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            source = Image.open(BytesIO(content), formats=FORMATS)
        if source.width * source.height > MAX_MEGAPIXELS * 1_000_000:
            raise too_big
        if min(source.size) < MIN_SIDE:
            raise Refusal("bad_image", f"A picture must be at least {MIN_SIDE} pixels each way.")
        picture = ImageOps.exif_transpose(source).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_big from None
    except (OSError, ValueError, SyntaxError):
        detail = "That file is not a whole JPEG, PNG, WebP or GIF picture."
        raise Refusal("bad_image", detail) from None
    picture.thumbnail((STORED_SIDE, STORED_SIDE))
    picture.info.clear()
    encoded = BytesIO()
    picture.save(encoded, "WEBP", quality=85)
    return encoded.getvalue()


def _use(card: Card, file_name: str) -> None:
    old, card.art = card.art, file_name
    card.save(update_fields=["art"])
    if old and not any(model.objects.filter(art=old).exists() for model in (Card, Pin)):
        _path(old).unlink(missing_ok=True)


def set_art(card: Card, upload: IO[bytes]) -> None:
    """It shows at once, except in matches that have begun."""
    content = upload.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise TooLarge("A picture", MAX_BYTES)
    encoded = _reencoded(content)
    path = _path(f"{sha256(encoded).hexdigest()[:DIGEST_LENGTH]}.webp")
    path.parent.mkdir(exist_ok=True)
    write_whole(path, encoded)
    _use(card, path.name)


def remove_art(card: Card) -> None:
    _use(card, "")


@require_safe
def serve_art(request: HttpRequest, file_name: str) -> HttpResponse:
    try:
        content = _path(file_name).read_bytes()
    except FileNotFoundError:
        raise Http404 from None
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    return HttpResponse(content, content_type="image/webp", headers=headers)
