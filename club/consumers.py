"""The socket that every page holds, for the news of `web.live`."""

from http import HTTPStatus
from typing import Any

from django.http import QueryDict
from django.urls import re_path

from club.turns import matches_awaiting
from web.consumers import Consumer
from web.errors import Refusal
from web.live import topic_group, user_group
from web.parsing import parse_socket_message
from web.sockets import CLOSE_CODE_BASE, refusal_for
from web.threads import in_thread
from web.throttling import check_rate

PUBLIC_TOPICS = ("lobby",)


class SiteConsumer(Consumer):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.user_id: int | None = scope["user"].pk
        self.topics = set(QueryDict(scope["query_string"]).getlist("follow"))
        self.listening: list[str] = []
        try:
            await super().__call__(scope, receive, send)
        finally:
            for group in self.listening:
                await self.channel_layer.group_discard(group, self.channel_name)

    async def connect(self) -> None:
        await self.accept()
        try:
            await self._follow()
        except Exception as error:
            refusal = refusal_for(error)
            await self.send_json({"type": "error", **refusal.to_json()})
            await self.close(CLOSE_CODE_BASE + refusal.status)

    async def _follow(self) -> None:
        if not self.topics <= set(PUBLIC_TOPICS):
            raise Refusal("malformed", f"You can follow only: {', '.join(PUBLIC_TOPICS)}.")
        self.listening = [topic_group(topic) for topic in self.topics]
        if self.user_id:
            self.listening.append(user_group(self.user_id))
        # Listening comes before reading, so that no change can fall between the two.
        await self._listen()
        await self._send_turns()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            check_rate("site_messages", self.channel_name)
            match parse_socket_message(text_data or bytes_data).get("type"):
                case "sync":
                    await self._send_turns()
                case "ping":
                    # A channel layer may have lost its groups, or let them expire.
                    await self._listen()
                    await self.send_json({"type": "pong"})
                case _:
                    raise Refusal("malformed", "A message's type must be sync or ping.")
        except Exception as error:
            await self.send_json({"type": "error", **refusal_for(error).to_json()})

    async def news(self, message: dict[str, Any]) -> None:
        await self.send_json(message["news"])

    async def messages_missed(self, message: dict[str, Any]) -> None:
        """A page that reconnects reloads what it shows."""
        await self.close(CLOSE_CODE_BASE + HTTPStatus.SERVICE_UNAVAILABLE)

    async def _listen(self) -> None:
        for group in self.listening:
            await self.channel_layer.group_add(group, self.channel_name)

    async def _send_turns(self) -> None:
        matches = await in_thread(matches_awaiting, self.user_id) if self.user_id else []
        await self.send_json({"type": "turns", "matches": matches})


_consumer: Any = SiteConsumer.as_asgi()

websocket_urlpatterns = [re_path(r"^ws/site/$", _consumer)]
