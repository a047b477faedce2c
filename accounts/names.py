"""What a player may be called."""

import re

from django.core.exceptions import ValidationError

from accounts import limits

RULE = (
    f"{limits.MIN_NAME_LENGTH} to {limits.MAX_NAME_LENGTH} letters (A to Z), digits, - or _, "
    "starting with a letter or digit."
)
# No spaces, dots or other alphabets: a name is safe in an address and cannot copy another's looks.
SHAPE = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]*")
# What the site calls seats and itself, compared without case or separators.
RESERVED = re.compile(
    r"((easy|normal|hard)?bot|formerplayer|openseat|player|duell?ingclub|standin)\d*"
    r"|you|anonymous|guest|spectator|nobody|open"
)


def validate_name(name: str) -> None:
    if not (
        SHAPE.fullmatch(name) and limits.MIN_NAME_LENGTH <= len(name) <= limits.MAX_NAME_LENGTH
    ):
        raise ValidationError(f"A name has {RULE}", "invalid")
    if RESERVED.fullmatch(re.sub("[_-]", "", name.lower())):
        raise ValidationError("The site uses that name itself. Choose another.", "reserved")


VALIDATORS = [validate_name]
