"""Blocks. One works both ways: neither player can reach the other."""

from http import HTTPStatus

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from accounts import limits
from accounts.models import Block, User
from web.errors import Refusal
from web.live import tell_user
from web.locks import take_turn


def blocked_ids(user_id: int) -> set[int]:
    """Those whom the user has blocked, and those who have blocked the user."""
    blocks = Block.objects.filter(Q(blocker=user_id) | Q(blocked=user_id))
    return {each for pair in blocks.values_list("blocker", "blocked") for each in pair} - {user_id}


def has_blocked(blocker_id: int, blocked_id: int) -> bool:
    return Block.objects.filter(blocker=blocker_id, blocked=blocked_id).exists()


@transaction.atomic
def block(user: User, username: str) -> Block:
    """Safe to repeat."""
    other = _player(username)
    if other == user:
        raise Refusal("cannot_block_yourself", "You cannot block yourself.")
    take_turn("blocks", user.pk)
    made, is_new = Block.objects.get_or_create(blocker=user, blocked=other)
    if is_new and settings.THROTTLE and user.blocks.count() > limits.MAX_BLOCKS:
        detail = f"You have blocked {limits.MAX_BLOCKS:,} players. Unblock one first."
        raise Refusal("too_many_blocks", detail, HTTPStatus.TOO_MANY_REQUESTS)
    tell_user(user.pk, "blocks")
    return made


def unblock(user: User, username: str) -> User:
    """Safe to repeat."""
    other = _player(username)
    user.blocks.filter(blocked=other).delete()
    tell_user(user.pk, "blocks")
    return other


def _player(username: str) -> User:
    if player := User.objects.named(username).first():
        return player
    detail = f"No player is called “{username[: limits.MAX_NAME_LENGTH]}”."
    raise Refusal("unknown_player", detail, HTTPStatus.NOT_FOUND)
