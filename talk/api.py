from http import HTTPStatus

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from matches.table import Table
from talk import bookmarks, chat
from talk.models import Place
from talk.notes import save_notes
from talk.serializers import (
    BookmarkSerializer,
    ChatChangeSerializer,
    ChatSerializer,
    NewChatLineSerializer,
    NotesSerializer,
)


class SeatedView(APIView):
    permission_classes = (IsAuthenticated,)

    def sit(self, match_id: str) -> tuple[Table, int]:
        table, user_id = Table.load(match_id), self.request.user.pk or 0
        table.require_seat(user_id)
        return table, user_id


class Chat(SeatedView):
    @property
    def throttle_scope(self) -> str | None:
        return "chat" if self.request.method == "POST" else None

    @extend_schema(responses=ChatSerializer)
    def get(self, request: Request, id: str) -> Response:
        """The chat of a match in which you have a seat."""
        return Response(chat.shown(*self.sit(id)))

    @extend_schema(request=NewChatLineSerializer, responses={201: ChatSerializer})
    def post(self, request: Request, id: str) -> Response:
        """Say something to the other players, during the match or after it."""
        table, user_id = self.sit(id)
        chat.say(table, user_id, **NewChatLineSerializer.read(request.data))
        return Response(chat.shown(table, user_id), HTTPStatus.CREATED)

    @extend_schema(request=ChatChangeSerializer, responses=ChatSerializer)
    def patch(self, request: Request, id: str) -> Response:
        """Mute or unmute the chat, or say how far you have read."""
        table, user_id = self.sit(id)
        chat.adjust(table, user_id, **ChatChangeSerializer.read(request.data))
        return Response(chat.shown(table, user_id))


class Notes(SeatedView):
    throttle_scope = "notes"

    @extend_schema(responses=NotesSerializer)
    def get(self, request: Request, id: str) -> Response:
        """Your private notes on a match."""
        table, user_id = self.sit(id)
        return self._show(Place.of(table.match, user_id))

    @extend_schema(request=NotesSerializer, responses=NotesSerializer)
    def put(self, request: Request, id: str) -> Response:
        """Replace your notes. Answers 409 if they have changed since the revision that you name."""
        table, user_id = self.sit(id)
        return self._show(save_notes(table.match, user_id, **NotesSerializer.read(request.data)))

    def _show(self, place: Place) -> Response:
        return Response({"text": place.notes, "revision": place.notes_revision})


class Bookmark(SeatedView):
    throttle_scope = "notes"

    @extend_schema(responses=BookmarkSerializer)
    def get(self, request: Request, id: str) -> Response:
        """Where you left off: your bookmark or your last move, whichever is later."""
        return Response({"version": bookmarks.left_off_at(*self.sit(id))})

    @extend_schema(request=BookmarkSerializer, responses=BookmarkSerializer)
    def put(self, request: Request, id: str) -> Response:
        """Say how far you have seen. A bookmark never moves back."""
        table, user_id = self.sit(id)
        bookmarks.move_bookmark(table, user_id, **BookmarkSerializer.read(request.data))
        return Response({"version": bookmarks.left_off_at(table, user_id)})
