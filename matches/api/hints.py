"""Asks what the hard bot would do, and collects the answer."""

from http import HTTPStatus
from typing import cast

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from matches import hints, limits
from matches.api.requests import Shape, VersionSerializer
from matches.table import Table
from rules.core.bots import LEVELS


class HintQuerySerializer(Shape):
    version = serializers.IntegerField(
        min_value=0, max_value=limits.MAX_VERSION, help_text="Of the view that you are answering."
    )


class HintSerializer(Shape):
    ready = serializers.BooleanField(help_text="Until then, `level`, `text` and `choose` are null.")
    version = serializers.IntegerField()
    level = serializers.ChoiceField(
        LEVELS, allow_null=True, help_text="`normal` if the hard bot was too busy, or failed."
    )
    text = serializers.CharField(allow_null=True, help_text="The move in words.")
    choose = serializers.ListField(
        child=serializers.CharField(), allow_null=True, help_text="Option ids, as for a move."
    )


class HintView(APIView):
    permission_classes = (IsAuthenticated,)
    throttle_scope = "hints"

    @extend_schema(request=VersionSerializer, responses={200: HintSerializer, 202: HintSerializer})
    def post(self, request: Request, id: str) -> Response:
        """Ask what the hard bot would do in your place, while `can_hint`. No move is made."""
        version = VersionSerializer.read(request.data)["version"]
        hint = hints.ask(Table.load(id), cast(int, request.user.pk), version)
        return Response(hint, HTTPStatus.OK if hint["ready"] else HTTPStatus.ACCEPTED)

    @extend_schema(parameters=[HintQuerySerializer], responses=HintSerializer)
    def get(self, request: Request, id: str) -> Response:
        """The hint that you asked for. It is usually ready within a second."""
        version = HintQuerySerializer.read(request.query_params)["version"]
        return Response(hints.collect(Table.load(id), cast(int, request.user.pk), version))
