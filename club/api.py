from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.turns import matches_awaiting

TURNS = inline_serializer(
    "Turns", {"matches": serializers.ListField(child=serializers.CharField())}
)


class Turns(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(responses=TURNS, tags=["matches"])
    def get(self, request: Request) -> Response:
        """The ids of the matches in which it is your move, the nearest deadline first."""
        assert request.user.pk is not None
        return Response({"matches": matches_awaiting(request.user.pk)})
