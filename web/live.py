"""News for open pages. It may be lost, so a page reloads what it shows when it reconnects."""

from collections.abc import Mapping
from typing import Any

from channels.layers import get_channel_layer
from django.db import transaction


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


def topic_group(topic: str) -> str:
    return f"topic.{topic}"


def tell_user(user_id: int, topic: str, **facts: object) -> None:
    _send_after_commit(user_group(user_id), topic, facts)


def tell_followers(topic: str, **facts: object) -> None:
    """Anyone may follow a topic, so the facts must be public."""
    _send_after_commit(topic_group(topic), topic, facts)


def _send_after_commit(group: str, topic: str, facts: dict[str, object]) -> None:
    message = {"type": "news", "news": {"type": topic, **facts}}
    transaction.on_commit(lambda: post(group, message), robust=True)


def post(group: str, message: Mapping[str, object]) -> None:
    """To every socket in the group, from any thread. It waits for nothing."""
    layer: Any = get_channel_layer()
    layer.post(group, message)
