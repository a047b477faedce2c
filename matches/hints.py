"""What the hard bot would do in a person's place. A hint changes nothing in the match.

It is sought on the search queue and left in the cache, so no request waits for it. Each question
has one hint, named by the version that put the question.
"""

from datetime import datetime
from http import HTTPStatus
from typing import NamedTuple

from django.core.cache import cache

from matches import queueing, searching, thinking
from matches.hint_words import in_words
from matches.inputs.base import check_version
from matches.models import Status
from matches.table import Table
from rules.core.bots import SEARCHING_LEVEL, Level
from rules.core.cards import Json
from rules.core.decisions import Decision
from web.errors import Refusal

KEPT_SECONDS = 600
# After these the person may ask again: a search is taken for lost, and a lesser bot's answer goes.
AWAITED_SECONDS = 30
STAND_IN_SECONDS = 10


class Hint(NamedTuple):
    """Without a level, the bot is still thinking."""

    level: Level | None = None
    choose: tuple[str, ...] = ()


def may_ask(table: Table, seat: int | None) -> bool:
    match = table.match
    if seat is None or match.status != Status.PLAYING or match.rated or table.real_time:
        return False
    return match.sandbox or all(each.bot for each in table.seats if each.number != seat)


def ask(table: Table, user_id: int, version: int) -> Json:
    """Start a search, unless this question has had one."""
    decision = _open_question(table, user_id, version)
    if cache.add(_key(table), Hint(), AWAITED_SECONDS):
        queueing.queue_hint(table.match.id, table.match.asked_at)
    return _shown(table, decision, cache.get(_key(table), Hint()))


def collect(table: Table, user_id: int, version: int) -> Json:
    decision = _open_question(table, user_id, version)
    hint = cache.get(_key(table))
    if hint is None:
        raise Refusal("no_hint", "No hint is on its way. Ask for one.", HTTPStatus.NOT_FOUND)
    return _shown(table, decision, hint)


def find(match_id: str, question: int, queued_at: datetime) -> None:
    table = Table.load(match_id)
    match = table.match
    if match.asked_at != question or match.status != Status.PLAYING:
        return
    # In a sandbox too, the bot sees only what this seat would.
    seen = thinking.observe(table, _deciding_seat(table))
    if (choose := searching.search(table, seen, waited=table.now - queued_at)) is not None:
        cache.set(_key(table), Hint(SEARCHING_LEVEL, choose), KEPT_SECONDS)
    elif (choose := thinking.quick_answer(table, thinking.STAND_IN_LEVEL, seen)) is not None:
        cache.set(_key(table), Hint(thinking.STAND_IN_LEVEL, choose), STAND_IN_SECONDS)
    else:
        cache.delete(_key(table))


def _key(table: Table) -> str:
    return f"hint:{table.match.id}:{table.match.asked_at}"


def _deciding_seat(table: Table) -> int:
    return table.awaited(bots=False)[0].number


def _open_question(table: Table, user_id: int, version: int) -> Decision:
    seat = table.require_seat(user_id)
    table.require_playing()
    if not may_ask(table, seat):
        detail = "Hints are for two-player games: in a sandbox, or unrated against a bot."
        raise Refusal("hints_not_allowed", detail, HTTPStatus.FORBIDDEN)
    check_version(table, version)
    asked = table.awaited(bots=False) and table.game.decision(table.state, _deciding_seat(table))
    if not asked:
        raise Refusal("not_your_turn", "It is not your decision.", HTTPStatus.FORBIDDEN)
    return asked


def _shown(table: Table, decision: Decision, hint: Hint) -> Json:
    return {
        "ready": hint.level is not None,
        "version": table.match.version,
        "level": hint.level,
        "text": in_words(decision, hint.choose) if hint.level else None,
        "choose": list(hint.choose) if hint.level else None,
    }
