"""A match's websocket: views in order of version going out, moves coming in."""

import asyncio
import itertools
import logging
import time
from http import HTTPStatus
from typing import Any, NamedTuple

import msgspec
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import QueryDict
from rest_framework.exceptions import ValidationError

from accounts.tokens import token_in
from matches import attendance, limits, watching
from matches.api.requests import AfterSerializer, read_move
from matches.broadcast import Push, group_of, text_for, view_message
from matches.gate import perform
from matches.history import events_after
from matches.models import Match
from matches.presenting import current_view
from matches.round_trips import RoundTrips
from matches.table import Table
from rules.core.cards import Json
from web.error_responses import as_refusal
from web.errors import Refusal, Throttled
from web.parsing import parse_socket_message
from web.sockets import CLOSE_CODE_BASE, header
from web.threads import in_thread
from web.throttling import check_rate

logger = logging.getLogger(__name__)

PING_SECONDS = 20.0
REAL_TIME_PING_SECONDS = 2.0
REAL_TIME_PINGS_PER_LOOK = 5
MAX_REF_LENGTH = 100


class CatchUp(NamedTuple):
    version: int
    real_time: bool
    # Whether the user has a seat whose presence the match follows.
    attending: bool
    text: str


def _catch_up(match_id: str, user_id: int | None, after: int) -> CatchUp:
    table = Table.load_for(match_id, user_id)
    viewer, version = table.viewer_for(user_id), table.match.version
    events = events_after(table, viewer, max(after, version - limits.MAX_CATCH_UP_VERSIONS))
    attending = table.tracks_presence and viewer.seat is not None
    text = view_message(current_view(table, viewer), events)
    return CatchUp(version, table.real_time, attending, text)


def _has_moved_past(match_id: str, version: int) -> bool:
    return Match.objects.filter(id=match_id, version__gt=version).exists()


def _refusal_for(error: Exception, match_id: str, version: int) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, ValidationError):
        return as_refusal(error)
    logger.error("A socket failed in match %s version %s", match_id, version, exc_info=error)
    detail = "Something went wrong on the site. Try again."
    return Refusal("server_error", detail, HTTPStatus.INTERNAL_SERVER_ERROR)


class MatchConsumer(AsyncWebsocketConsumer):
    """It knows its user and not its seat: each push says who sits where."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.match_id: str = scope["url_route"]["kwargs"]["match_id"]
        self.user_id: int | None = scope["user"].pk
        by_token = token_in(header(scope, "authorization")) is not None
        self.watcher = self.user_id if by_token else None
        # The latest version sent, or None until the user is known to be allowed in.
        self.version: int | None = None
        self.round_trips = RoundTrips()
        self.real_time = False
        self.attending = False
        # Until when a flood of moves is refused without troubling the database, and how.
        self.throttled: tuple[float, Throttled] | None = None
        self.heartbeat: asyncio.Task[None] | None = None
        # Keeps the heartbeat from sending a view in the middle of another.
        self.turn = asyncio.Lock()
        try:
            await super().__call__(scope, receive, send)
        except Exception:
            await self._attend(False)
            raise
        finally:
            if self.heartbeat:
                self.heartbeat.cancel()
            if self.watcher:
                watching.stop(self.match_id, self.watcher)
            await self.channel_layer.group_discard(group_of(self.match_id), self.channel_name)

    async def dispatch(self, message: Any) -> None:
        """Channels' own version queues on its one database thread before every message."""
        async with self.turn:
            await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        await self.accept()
        # Listening comes before reading, so that no version can fall between the two.
        await self._listen()
        try:
            query = QueryDict(self.scope["query_string"])
            await self._resync(AfterSerializer.read(query)["after"])
        except Exception as error:
            refusal = await self._send_error(error)
            await self.close(CLOSE_CODE_BASE + refusal.status)
            return
        if self.real_time:
            await self._ping()
        seconds = REAL_TIME_PING_SECONDS if self.real_time else PING_SECONDS
        self.heartbeat = asyncio.create_task(self._beat(seconds))

    async def disconnect(self, code: int) -> None:
        await self._attend(False)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.version is None:
            return
        ref = None
        try:
            check_rate("moves", self.user_id or self.channel_name)
            message = parse_socket_message(text_data or bytes_data)
            ref = _ref_of(message)
            await self._handle(message, ref)
        except Exception as error:
            await self._send_error(error, ref)

    async def match_changed(self, push: Push) -> None:
        if self.version is None or push["version"] <= self.version:
            return
        if push["version"] == self.version + 1:
            self.version = push["version"]
            if text := text_for(push, self.user_id):
                await self.send(text)
            if push["tracks_presence"] and self.user_id is not None:
                await self._attend(self.user_id in push["users"])
        else:
            await self._resync(self.version)

    async def _handle(self, message: Json, ref: str | int | None) -> None:
        # The body of a move over HTTP serves here too.
        match message.get("type", "move" if "choose" in message else None):
            case "move":
                await self._move(message, ref)
            case "sync":
                await self._resync(AfterSerializer.read(message)["after"])
            case "pong":
                await self._pong(message.get("n"))
            case _:
                raise Refusal("malformed", "A message's type must be move, sync or pong.")

    async def _move(self, message: Json, ref: str | int | None) -> None:
        if self.user_id is None:
            raise Refusal("not_authenticated", "Sign in to play.", HTTPStatus.UNAUTHORIZED)
        if self.throttled and time.monotonic() < self.throttled[0]:
            raise self.throttled[1].with_traceback(None)
        move = read_move(message, self.user_id, self.round_trips.milliseconds)
        try:
            table = await in_thread(perform, self.match_id, move)
        except Throttled as refusal:
            self.throttled = (time.monotonic() + refusal.retry_after, refusal)
            raise
        await self._send_json({"type": "ack", "ref": ref, "version": table.match.version})

    async def _pong(self, number: object) -> None:
        if not self.round_trips.pong(number) or not self.real_time:
            return
        if not self.round_trips.settled:
            await self._ping()
        elif self.attending and (measured := self.round_trips.news()) is not None:
            await in_thread(attendance.report_round_trip, self.match_id, self.user_id, measured)

    async def _attend(self, attending: bool) -> None:
        if attending != self.attending:
            self.attending = attending
            change = attendance.arrive if attending else attendance.depart
            await in_thread(change, self.match_id, self.user_id, self.channel_name)

    async def _resync(self, after: int) -> None:
        caught_up = await in_thread(_catch_up, self.match_id, self.user_id, after)
        self.version, self.real_time = caught_up.version, caught_up.real_time
        await self.send(caught_up.text)
        await self._attend(caught_up.attending)

    async def _beat(self, seconds: float) -> None:
        """Ping, and make up for a lost push that no later one has shown to be missing."""
        for beat in itertools.count(1):
            await asyncio.sleep(seconds)
            try:
                await self._listen()
                sent = self.version or 0
                look = not self.real_time or beat % REAL_TIME_PINGS_PER_LOOK == 0
                behind = look and await in_thread(_has_moved_past, self.match_id, sent)
                async with self.turn:
                    if behind and self.version == sent:
                        await self._resync(sent)
                    await self._ping()
            except Exception:
                logger.exception("A heartbeat failed in match %s", self.match_id)

    async def _listen(self) -> None:
        if self.watcher:
            watching.renew(self.match_id, self.watcher)
        await self.channel_layer.group_add(group_of(self.match_id), self.channel_name)

    async def _ping(self) -> None:
        await self._send_json({"type": "ping", "n": self.round_trips.ping()})

    async def _send_error(self, error: Exception, ref: str | int | None = None) -> Refusal:
        refusal = _refusal_for(error, self.match_id, self.version or 0)
        await self._send_json({"type": "error", **refusal.to_json(), "ref": ref})
        return refusal

    async def _send_json(self, message: Json) -> None:
        await self.send(msgspec.json.encode(message).decode())


def _ref_of(message: Json) -> str | int | None:
    """The client's own label for a message, which the reply repeats."""
    ref = message.get("ref")
    if ref is None or (isinstance(ref, str | int) and len(str(ref)) <= MAX_REF_LENGTH):
        return ref
    detail = f"A ref must be a number or a string of at most {MAX_REF_LENGTH} characters."
    raise Refusal("malformed", detail)
