"""One person at one table, speaking the protocol of docs/api.md and writing down all they see.

They never poll or ask for a view, so whatever they catch up on, the socket brought them.
"""

import asyncio
import json
import random
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from benchmarks.drill.line import (
    ANSWER_SECONDS,
    OUTAGE_CODES,
    Account,
    Line,
    back_off,
    credentials,
)
from benchmarks.drill.records import Diary, MatchRecord, SentMove, Shown
from rules.core.cards import Json

# A repeat of a move that was saved gets one of these.
OVERTAKEN = ("stale_version", "match_finished")


class Client:
    def __init__(
        self, line: Line, match: MatchRecord, seat: int | None, account: Account | None
    ) -> None:
        self.account = account
        self.diary = Diary(seat, account.name if account else None)
        self.view: Json = {"version": 0, "decision": None, "result": None}
        self._line, self._match = line, match
        self._socket: ClientConnection | None = None
        self._changed = asyncio.Event()
        self._replies: dict[int, Json] = {}
        self._sent = 0
        match.diaries.append(self.diary)

    async def listen(self) -> None:
        """Until the match has ended."""
        while not self.view["result"]:
            path = f"/ws/matches/{self._match.id}/?after={self.view['version']}"
            with suppress(OSError, WebSocketException):
                async with connect(
                    f"ws://{self._line.address()}{path}",
                    additional_headers=credentials(self.account),
                    compression=None,
                    max_size=None,
                    open_timeout=ANSWER_SECONDS,
                    ping_interval=None,
                    proxy=None,
                ) as socket:
                    await self._read(socket)
            self._socket = None
            self._changed.set()
            if not self.view["result"]:
                await back_off()

    async def _read(self, socket: ClientConnection) -> None:
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "ping":
                await socket.send(json.dumps({"type": "pong", "n": message["n"]}))
            elif message["type"] == "view":
                self._socket = socket
                self._see(message["view"], message["events"])
            else:
                self._hear(message)
            self._changed.set()
            if self.view["result"]:
                return

    def _see(self, view: Json, events: list[Json]) -> None:
        self.view = view
        made_at = datetime.fromisoformat(view["updated_at"]).timestamp()
        self.diary.views.append(Shown(view["version"], made_at))
        self.diary.events += events
        self._match.result = self._match.result or view["result"]

    def _hear(self, reply: Json) -> None:
        if reply.get("code") in OUTAGE_CODES:
            self._line.refusals[reply["code"]] += 1
        elif reply["type"] == "error" and reply["ref"] is None:
            self._line.complaints[f"A socket was told {reply['code']}"] += 1
        if reply["ref"] is not None:
            self._replies[reply["ref"]] = reply

    async def wait_for(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._changed.clear()
            await self._changed.wait()

    async def question(self) -> Json:
        """The next view in which they have something to do."""
        await self.wait_for(lambda: self._socket and self._has_question())
        return self.view

    def _has_question(self) -> bool:
        view = self.view
        if not view["decision"] or not self._match.real_time:
            return bool(view["decision"])
        if view["race"]:
            return view["you"] not in view["race"]["done"]
        return bool(view["phase"] == "play" and view["turn"] == view["you"])

    async def answer(self, view: Json, *, by_http: bool) -> None:
        """Sends the same move until it is answered, whatever has been shown in the meantime."""
        move = SentMove(view["version"], _choice(view), time.time())
        self.diary.moves.append(move)
        body = {"version": move.version, "choose": move.choose}
        while True:
            reply = await (self._post(body) if by_http else self._send(body))
            if reply and reply.get("code") not in OUTAGE_CODES:
                break
            move.in_doubt = True
            await back_off()
            # The rules would take a repeat in real time for a second press.
            if self._match.real_time or self.view["result"]:
                return
        if "code" not in reply:
            move.acknowledged = reply["version"]
        elif self._match.real_time and reply["code"] == "illegal_move":
            return
        elif reply["code"] not in OVERTAKEN:
            self._line.complaints[f"A move was refused with {reply['code']}"] += 1
            await back_off()
            return
        await self.wait_for(lambda: self.view["version"] > move.version)

    async def _post(self, body: Json) -> Json | None:
        path = f"/api/v1/matches/{self._match.id}/moves/"
        response = await self._line.once("POST", path, self.account, body)
        return None if response is None else dict(response.json())

    async def _send(self, body: Json) -> Json | None:
        await self.wait_for(lambda: self._socket or self.view["result"])
        socket, self._sent = self._socket, self._sent + 1
        ref = self._sent
        if socket is None:
            return None
        try:
            await socket.send(json.dumps({"type": "move", **body, "ref": ref}))
            async with asyncio.timeout(ANSWER_SECONDS):
                await self.wait_for(lambda: ref in self._replies or self._socket is not socket)
        except TimeoutError:
            self._line.complaints[f"A move had no answer in {ANSWER_SECONDS} s"] += 1
        except WebSocketException:
            return None
        return self._replies.pop(ref, None)


def _choice(view: Json) -> tuple[str, ...]:
    if view["real_time"]:
        return (view["race"]["kind"] if view["race"] else "toss",)
    decision = view["decision"]
    ids = [option["id"] for option in decision["options"]]
    return tuple(
        random.sample(ids, random.randint(decision["min"], min(decision["max"], len(ids))))
    )
