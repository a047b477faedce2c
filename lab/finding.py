"""Finds a playtest for a user. One that they may not see gets a missing one's answer."""

from http import HTTPStatus

from decks.finding import Viewer
from lab.models import Playtest
from web.errors import Refusal


def visible_playtest(user: Viewer, playtest_id: str) -> Playtest:
    playtest = Playtest.objects.visible_to(user).filter(id=playtest_id).first()
    if playtest is None:
        raise Refusal("not_found", f"There is no playtest “{playtest_id}”.", HTTPStatus.NOT_FOUND)
    return playtest


def own_playtest(user: Viewer, playtest_id: str) -> Playtest:
    playtest = visible_playtest(user, playtest_id)
    if playtest.user_id != user.pk:
        detail = "Only whoever started a playtest may cancel or delete it."
        raise Refusal("not_your_playtest", detail, HTTPStatus.FORBIDDEN)
    return playtest
