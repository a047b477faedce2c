"""The deck lab's API."""

from http import HTTPStatus
from typing import Any, cast

from django.db.models import Q
from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from decks.api import DeckPagination
from decks.finding import visible_deck
from lab import serializers as shapes
from lab.finding import own_playtest, visible_playtest
from lab.models import Playtest
from lab.quotas import quota_of
from lab.reports import report_of, summary_of
from lab.starting import cancel_playtest, start_playtest


def _respond(request: Request, playtest: Playtest, status: int = HTTPStatus.OK) -> Response:
    return Response(shapes.PlaytestSerializer(report_of(playtest, request.user)).data, status)


class DeckPlaytestsView(GenericAPIView[Playtest]):
    throttle_scope = "lab"
    pagination_class = DeckPagination

    @extend_schema(
        summary="List a deck's playtests, by version and newest first",
        parameters=[shapes.PlaytestQuerySerializer],
        responses=shapes.ListedPlaytestSerializer(many=True),
    )
    def get(self, request: Request, id: str) -> Response:
        user = request.user
        playtests = Playtest.objects.visible_to(user).filter(deck=visible_deck(user, id))
        if number := shapes.PlaytestQuerySerializer.read(request.query_params).get("version"):
            playtests = playtests.filter(Q(version__number=number) | Q(baseline__number=number))
        page: Any = [summary_of(each, user) for each in self.paginate_queryset(playtests) or ()]
        return self.get_paginated_response(shapes.ListedPlaytestSerializer(page, many=True).data)

    @extend_schema(
        summary="Have bots playtest a deck",
        request=shapes.NewPlaytestSerializer,
        responses={HTTPStatus.CREATED: shapes.PlaytestSerializer},
    )
    def post(self, request: Request, id: str) -> Response:
        asked = shapes.NewPlaytestSerializer.read(request.data)
        playtest = start_playtest(cast("User", request.user), id, **asked)
        return _respond(request, playtest, HTTPStatus.CREATED)


class PlaytestView(APIView):
    @extend_schema(summary="Get a playtest's results so far", responses=shapes.PlaytestSerializer)
    def get(self, request: Request, id: str) -> Response:
        return _respond(request, visible_playtest(request.user, id))

    @extend_schema(summary="Delete a playtest", responses={HTTPStatus.NO_CONTENT: None})
    def delete(self, request: Request, id: str) -> Response:
        own_playtest(request.user, id).delete()
        return Response(status=HTTPStatus.NO_CONTENT)


class CancelView(APIView):
    @extend_schema(
        summary="Stop a playtest, and keep its games so far",
        request=None,
        responses=shapes.PlaytestSerializer,
    )
    def post(self, request: Request, id: str) -> Response:
        return _respond(request, cancel_playtest(request.user, id))


class QuotaView(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(summary="See what is left of your quota", responses=shapes.LabQuotaSerializer)
    def get(self, request: Request) -> Response:
        return Response(shapes.LabQuotaSerializer(quota_of(request.user)).data)
