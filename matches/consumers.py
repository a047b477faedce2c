"""A match's websocket: views in order of version going out, moves coming in."""

import asyncio
import logging
import time
from contextlib import suppress
from http import HTTPStatus
from typing import Any, NamedTuple

from channels.exceptions import ChannelFull
from django.http import QueryDict

from accounts.tokens import token_in
from matches import attendance, batches, limits, lookout, watching
from matches.api.requests import AfterSerializer, read_move
from matches.broadcast import Push, group_of, text_for, view_message
from matches.history import events_after
from matches.presenting import current_view
from matches.round_trips import RoundTrips
from matches.table import Table
from rules.core.cards import Json
from web import outages
from web.consumers import Consumer
from web.errors import Refusal, Throttled
from web.parsing import parse_socket_message
from web.sockets import CLOSE_CODE_BASE, header, refusal_for
from web.threads import in_thread
from web.throttling import check_rate

logger = logging.getLogger(__name__)

PING_SECONDS = 20.0
REAL_TIME_PING_SECONDS = 2.0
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


class MatchConsumer(Consumer):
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
        try:
            await super().__call__(scope, receive, send)
        except Exception:
            await self._leave()
            raise
        finally:
            if self.heartbeat:
                self.heartbeat.cancel()
            lookout.of_this_process().discard(self)
            await self.channel_layer.group_discard(group_of(self.match_id), self.channel_name)

    async def connect(self) -> None:
        await self.accept()
        # Listening comes before reading, so that no version can fall between the two.
        await self.channel_layer.group_add(group_of(self.match_id), self.channel_name)
        try:
            await self._renew_watching()
            query = QueryDict(self.scope["query_string"])
            await self._resync(AfterSerializer.read(query)["after"])
        except Exception as error:
            refusal = await self._send_error(error)
            await self.close(CLOSE_CODE_BASE + refusal.status)
            return
        lookout.of_this_process().add(self)
        if self.real_time:
            await self._ping()
        seconds = REAL_TIME_PING_SECONDS if self.real_time else PING_SECONDS
        self.heartbeat = asyncio.create_task(self._beat(seconds))

    async def disconnect(self, code: int) -> None:
        await self._leave()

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
            await self._make_up()

    async def fall_behind(self, version: int) -> None:
        """From the lookout. It queues behind the pushes, which may yet hold that version."""
        with suppress(ChannelFull):
            message = {"type": "match.ahead", "version": version}
            await self.channel_layer.send(self.channel_name, message)

    async def match_ahead(self, message: Json) -> None:
        if message["version"] > (self.version or 0):
            await self._make_up()

    async def messages_missed(self, message: Json) -> None:
        """The lookout finds the few sockets that have missed anything."""

    async def _make_up(self) -> None:
        """While the database is down the socket stays open, and the lookout tries again."""
        with outages.unless_out():
            await self._resync(self.version or 0)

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
        check_rate("moves", self.user_id, per="day")
        move = read_move(message, self.user_id, self.round_trips.milliseconds)
        try:
            table = await batches.play(self.match_id, move)
        except Throttled as refusal:
            self.throttled = (time.monotonic() + refusal.retry_after, refusal)
            raise
        await self.send_json({"type": "ack", "ref": ref, "version": table.match.version})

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

    async def _leave(self) -> None:
        """What an outage leaves undone here lapses by itself."""
        with outages.unless_out():
            await self._attend(False)
            if self.watcher:
                await in_thread(watching.stop, self.match_id, self.watcher)

    async def _beat(self, seconds: float) -> None:
        while True:
            await asyncio.sleep(seconds)
            try:
                # A ping times its answer, so must not go out while that could not be read.
                async with self.turn:
                    await self._ping()
                await self._renew_watching()
            except Exception:
                logger.exception("A heartbeat failed in match %s", self.match_id)

    async def _renew_watching(self) -> None:
        if self.watcher:
            await in_thread(watching.renew, self.match_id, self.watcher)

    async def _ping(self) -> None:
        await self.send_json({"type": "ping", "n": self.round_trips.ping()})

    async def _send_error(self, error: Exception, ref: str | int | None = None) -> Refusal:
        refusal = refusal_for(error, f"match {self.match_id} version {self.version or 0}")
        await self.send_json({"type": "error", **refusal.to_json(), "ref": ref})
        return refusal


def _ref_of(message: Json) -> str | int | None:
    """The client's own label for a message, which the reply repeats."""
    ref = message.get("ref")
    if ref is None or (isinstance(ref, str | int) and len(str(ref)) <= MAX_REF_LENGTH):
        return ref
    detail = f"A ref must be a number or a string of at most {MAX_REF_LENGTH} characters."
    raise Refusal("malformed", detail)
