from http import HTTPStatus
from typing import Any, cast

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.permissions import BasePermission, IsAuthenticated, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from accounts.models import User
from cards.pools import faces
from matches import creating
from matches.api import requests
from matches.api.responses import (
    EventSerializer,
    MatchFacesSerializer,
    MatchSummarySerializer,
    MatchViewSerializer,
)
from matches.gate import perform
from matches.history import events_after
from matches.inputs.base import Input
from matches.inputs.draws import AcceptDraw, DeclineDraw, OfferDraw, WithdrawDraw
from matches.inputs.ending import Cancel, Claim, Resign
from matches.inputs.playing import Configure, TakeBack
from matches.inputs.presence import Back
from matches.inputs.seating import Fill, Leave, Ready
from matches.inputs.timing import GiveTime
from matches.models import ID_PATTERN, Match
from matches.presenting import current_view, stored_view, summary
from matches.table import Table

# A match's pool never changes.
CACHE_FOR_EVER = {"Cache-Control": "private, max-age=31536000, immutable"}


class MatchViewSet(GenericViewSet[Match]):
    queryset = Match.objects.none()
    serializer_class = MatchViewSerializer
    lookup_field = "id"
    lookup_value_regex = ID_PATTERN

    @property
    def throttle_scope(self) -> str:
        return "matches" if self.action in ("create", "join", "rematch") else "moves"

    def get_permissions(self) -> list[BasePermission]:
        return [IsAuthenticated() if self.action == "list" else IsAuthenticatedOrReadOnly()]

    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    @extend_schema(
        parameters=[requests.MatchFilterSerializer], responses=MatchSummarySerializer(many=True)
    )
    def list(self, request: Request) -> Response:
        """Your matches, the most recently changed first."""
        wanted = requests.MatchFilterSerializer.read(request.query_params)
        mine = Match.objects.involving(self.user).filter(**wanted).for_listing()
        page = self.paginate_queryset(mine) or []
        return self.get_paginated_response([summary(match, self.user.pk) for match in page])

    @extend_schema(request=requests.NewMatchSerializer, responses={201: MatchViewSerializer})
    def create(self, request: Request) -> Response:
        """Open a table, or start a sandbox from a position. A full table starts at once."""
        asked = requests.NewMatchSerializer.read(request.data)
        if "position" in asked:
            table = creating.create_sandbox(self.user, asked["game"], asked["position"])
        else:
            seats = [creating.SeatRequest(**seat) for seat in asked["seats"]]
            table = creating.create_match(
                self.user,
                asked["game"],
                seats,
                options=asked.get("options"),
                ready_check=asked["ready_check"],
                rated=asked["rated"],
                listed=asked["listed"],
                deck_format=asked.get("format"),
                **asked.get("clock") or {},
            )
        return self._show(table, HTTPStatus.CREATED)

    def retrieve(self, request: Request, id: str) -> Response:
        """Your view of a match; the spectator's if you have no seat."""
        table = Table.load_for(id, request.user.pk)
        return Response(current_view(table, table.viewer_for(request.user.pk)))

    @extend_schema(parameters=[requests.AfterSerializer], responses=EventSerializer(many=True))
    @action(detail=True)
    def events(self, request: Request, id: str) -> Response:
        """The events that you may see, oldest first."""
        after = requests.AfterSerializer.read(request.query_params)["after"]
        table = Table.load_for(id, request.user.pk)
        events: Any = events_after(table, table.viewer_for(request.user.pk), after)
        return self.get_paginated_response(self.paginate_queryset(events))

    @extend_schema(responses=MatchFacesSerializer)
    @action(detail=True)
    def cards(self, request: Request, id: str) -> Response:
        """The faces of all the cards that the match could hold, as they were when it began."""
        pool_id = Table.load_for(id, request.user.pk).match.pool_id
        return Response({"cards": faces(pool_id)}, headers=CACHE_FOR_EVER)

    @extend_schema(request=requests.JoinSerializer)
    @action(["post"], detail=True)
    def join(self, request: Request, id: str) -> Response:
        """Take an open seat."""
        deck = requests.JoinSerializer.read(request.data).get("deck")
        return self._show(creating.join_match(self.user, id, deck))

    @extend_schema(request=requests.ReadySerializer)
    @action(["post"], detail=True)
    def ready(self, request: Request, id: str) -> Response:
        """Say whether you are ready for a waiting table to start."""
        ready = requests.ReadySerializer.read(request.data)["ready"]
        return self._perform(id, Ready(self.user.pk, ready))

    @extend_schema(request=requests.FillSerializer)
    @action(["post"], detail=True)
    def fill(self, request: Request, id: str) -> Response:
        """Put bots in all the open seats of a table that you opened."""
        level = requests.FillSerializer.read(request.data)["level"]
        return self._perform(id, Fill(self.user.pk, level))

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def leave(self, request: Request, id: str) -> Response:
        """Give up your seat at a waiting table, for anyone to take."""
        return self._perform(id, Leave(self.user.pk))

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def back(self, request: Request, id: str) -> Response:
        """Take your seat back from its stand-in, in a real-time game."""
        return self._perform(id, Back(self.user.pk))

    @extend_schema(request=requests.MoveSerializer)
    @action(["post"], detail=True)
    def moves(self, request: Request, id: str) -> Response:
        """Answer your decision."""
        return self._perform(id, requests.read_move(request.data, self.user.pk))

    @extend_schema(request=requests.VersionSerializer)
    @action(["post"], detail=True, url_path="take-back")
    def take_back(self, request: Request, id: str) -> Response:
        """Undo what you have begun, while `can_take_back`. The earlier deadline comes back too."""
        version = requests.VersionSerializer.read(request.data)["version"]
        return self._perform(id, TakeBack(self.user.pk, version))

    @extend_schema(request=requests.SettingsSerializer)
    @action(["post"], detail=True, url_path="settings")
    def seat_settings(self, request: Request, id: str) -> Response:
        """Change your seat's private settings, in a game that has some."""
        settings = requests.SettingsSerializer.read(request.data)["settings"]
        return self._perform(id, Configure(self.user.pk, settings))

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def resign(self, request: Request, id: str) -> Response:
        """Give up the match. At a larger real-time table, the others play on with a bot.

        While `resign_aborts`, nobody wins.
        """
        return self._perform(id, Resign(self.user.pk))

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def claim(self, request: Request, id: str) -> Response:
        """Win on time, at a table whose `on_timeout` is `claim`."""
        return self._perform(id, Claim(self.user.pk))

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="give-time")
    def give_time(self, request: Request, id: str) -> Response:
        """Add `give_time_seconds` to your opponent's clock."""
        return self._perform(id, GiveTime(self.user.pk))

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="draw/offer")
    def offer_draw(self, request: Request, id: str) -> Response:
        """Offer a draw, while `can_offer_draw`. Two offers make a draw."""
        return self._perform(id, OfferDraw(self.user.pk))

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="draw/accept")
    def accept_draw(self, request: Request, id: str) -> Response:
        """Accept your opponent's offer of a draw."""
        return self._perform(id, AcceptDraw(self.user.pk))

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="draw/decline")
    def decline_draw(self, request: Request, id: str) -> Response:
        """Decline your opponent's offer of a draw."""
        return self._perform(id, DeclineDraw(self.user.pk))

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="draw/withdraw")
    def withdraw_draw(self, request: Request, id: str) -> Response:
        """Withdraw your offer of a draw."""
        return self._perform(id, WithdrawDraw(self.user.pk))

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def cancel(self, request: Request, id: str) -> Response:
        """Call off a waiting table, a sandbox or a faulted match (if rated, both must ask)."""
        return self._perform(id, Cancel(self.user.pk))

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def rematch(self, request: Request, id: str) -> Response:
        """Offer a rematch, or accept the one on offer. Answers with the new match."""
        return self._show(creating.rematch(self.user, id))

    def _perform(self, match_id: str, given: Input) -> Response:
        return self._show(perform(match_id, given))

    def _show(self, table: Table, status: int = HTTPStatus.OK) -> Response:
        return Response(stored_view(table, table.viewer_for(self.user.pk)), status)
