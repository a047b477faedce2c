from typing import Any

from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.checking import NO_STORE
from accounts.authentication import CookieAuthentication
from accounts.guests import create_guest, ensure_user
from accounts.tokens import issue_token


class SessionSerializer(serializers.Serializer[Any]):
    username = serializers.CharField()


class GuestSerializer(SessionSerializer):
    token = serializers.CharField(help_text="Shown once. Send it as `Authorization: Token …`.")


class GuestsView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(
        summary="Make a guest with a token", request=None, responses={201: GuestSerializer}
    )
    def post(self, request: Request) -> Response:
        with transaction.atomic():
            guest = create_guest(request)
            token = issue_token(guest)
        body = {"username": guest.username, "token": token}
        return Response(body, status.HTTP_201_CREATED, headers=NO_STORE)


class SessionView(APIView):
    authentication_classes = (CookieAuthentication,)
    permission_classes = (AllowAny,)

    @extend_schema(summary="Sign a browser in", request=None, responses=SessionSerializer)
    def post(self, request: Request) -> Response:
        """Makes a guest unless the browser has a user. Signing in changes the CSRF cookie."""
        # Visitors are checked too: another site's form could otherwise replace a guest's cookie.
        CookieAuthentication().enforce_csrf(request)
        return Response({"username": ensure_user(request._request).username})
