from http import HTTPStatus
from typing import cast

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from matches.api.responses import MatchViewSerializer
from matches.presenting import current_view
from tutorial import first_duel


class FirstDuel(APIView):
    throttle_scope = "matches"

    @extend_schema(request=None, responses={200: MatchViewSerializer, 201: MatchViewSerializer})
    def post(self, request: Request) -> Response:
        """Begin a first duel against the easy bot, or get the one that you have not finished."""
        user = cast(User, request.user)
        resumed = first_duel.unfinished(user)
        table = resumed or first_duel.start(user)
        view = current_view(table, table.viewer_for(user.pk))
        return Response(view, HTTPStatus.OK if resumed else HTTPStatus.CREATED)
