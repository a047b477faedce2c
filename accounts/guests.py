"""Guests: real users with a made-up name and no password, so that playing needs no sign-up."""

import random
from collections.abc import Iterator
from itertools import count

from django.contrib.auth import login
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from accounts.models import User
from web.throttling import check_rate, request_address

ADJECTIVES = (  # noqa: SIM905
    "Amber Bold Brave Bright Calm Clever Cosmic Curious Daring Dusky Eager Fabled Fleet Gallant "
    "Gentle Golden Hardy Jolly Keen Lively Loyal Lucky Merry Misty Nimble Noble Plucky Quick Quiet "
    "Scarlet Silver Spry Starry Steady Sunny Swift Valiant Velvet Wily Witty"
).split()
CREATURES = (  # noqa: SIM905
    "Badger Bat Beetle Crane Dragon Eagle Falcon Ferret Finch Fox Griffin Hare Hawk Hedgehog Heron "
    "Kestrel Lark Lion Lynx Magpie Marten Moth Newt Otter Owl Panther Phoenix Pixie Puffin Raven "
    "Robin Serpent Sphinx Sprite Stag Stoat Swan Unicorn Wolf Wren"
).split()


def _names() -> Iterator[str]:
    """A plain name first, then that name with ever longer numbers."""
    name = random.choice(ADJECTIVES) + random.choice(CREATURES)
    yield name
    for digits in count(2):
        yield f"{name}{random.randrange(10 ** (digits - 1), 10**digits)}"


def create_guest(request: HttpRequest) -> User:
    for period in ("minute", "day"):
        check_rate("guests", request_address(request), period)
    names = _names()
    while True:
        name = next(names)
        try:
            with transaction.atomic():
                return User.objects.create_user(name, is_guest=True)
        except IntegrityError:
            if not User.objects.named(name).exists():
                raise


def guest_in(request: HttpRequest) -> User | None:
    user = request.user
    return user if isinstance(user, User) and user.is_guest else None


def ensure_user(request: HttpRequest) -> User:
    """The visitor's user, signing them in as a new guest if they have none."""
    if isinstance(request.user, User):
        return request.user
    guest = create_guest(request)
    login(request, guest)
    return guest
