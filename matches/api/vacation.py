from typing import cast

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from matches import clock, vacations
from matches.api.responses import Shape


class VacationSerializer(Shape):
    days_a_year = serializers.IntegerField(help_text="The allowance, which an admin sets.")
    seconds_left = serializers.IntegerField()
    until = serializers.DateTimeField(
        allow_null=True, help_text="When your vacation ends by itself; null if you are not away."
    )


class VacationView(APIView):
    permission_classes = (IsAuthenticated,)
    throttle_scope = "vacation"

    @extend_schema(responses=VacationSerializer)
    def get(self, request: Request) -> Response:
        """Whether you are on vacation, and how much you have left."""
        return _show(vacations.standing(cast(User, request.user)))

    @extend_schema(request=None, responses=VacationSerializer)
    def post(self, request: Request) -> Response:
        """Go on vacation, which pauses your correspondence clocks."""
        return _show(vacations.start(cast(User, request.user)))

    @extend_schema(responses={200: VacationSerializer})
    def delete(self, request: Request) -> Response:
        """Come back, and keep the rest of the allowance."""
        return _show(vacations.end(cast(User, request.user)))


def _show(standing: vacations.Standing) -> Response:
    return Response(
        {
            "days_a_year": standing.days_a_year,
            "seconds_left": int(standing.left.total_seconds()),
            "until": clock.to_json(standing.until),
        }
    )
