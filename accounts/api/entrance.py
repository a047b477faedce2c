"""Signing up and signing in without a browser. A guest sends their token, to keep what they own."""

from http import HTTPStatus
from typing import Any

from allauth.account.models import EmailAddress
from allauth.core import ratelimit
from django.core.exceptions import ValidationError
from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import limits, names
from accounts.api.checking import NO_STORE, count_attempt, read, require_valid
from accounts.api.guests import GuestSerializer
from accounts.api.me import TimeZoneField, password_field
from accounts.authentication import TokenAuthentication
from accounts.forms import PASSWORD_RULE, ResetPasswordForm, SignInForm, SignUpForm
from accounts.guests import guest_in
from accounts.models import NAME_TAKEN
from accounts.ownership import adopt_guest
from accounts.tokens import issue_token
from web.errors import Refusal


class AdmissionSerializer(GuestSerializer):
    pass


class NamesTokenSerializer(serializers.Serializer[Any]):
    token_name = serializers.CharField(max_length=limits.MAX_TOKEN_NAME_LENGTH, default="API")


class SignUpSerializer(NamesTokenSerializer):
    username = serializers.CharField(help_text=names.RULE)
    password = password_field(PASSWORD_RULE)
    email = serializers.EmailField(required=False, allow_blank=True)
    time_zone = TimeZoneField(required=False)


class SignInSerializer(NamesTokenSerializer):
    login = serializers.CharField(help_text="A name or an e-mail address.")
    password = password_field()


class PasswordResetSerializer(serializers.Serializer[Any]):
    email = serializers.EmailField()


class EntranceView(APIView):
    authentication_classes = (TokenAuthentication,)
    permission_classes = (AllowAny,)


def _admitted(username: str, token: str) -> Response:
    return Response({"username": username, "token": token}, HTTPStatus.CREATED, headers=NO_STORE)


class SignUpView(EntranceView):
    @extend_schema(
        summary="Make an account", request=SignUpSerializer, responses={201: AdmissionSerializer}
    )
    def post(self, request: Request) -> Response:
        """A guest who sends their token becomes the account."""
        count_attempt(request, "signup")
        given = read(SignUpSerializer, request)
        form = SignUpForm(given | dict.fromkeys(("password1", "password2"), given["password"]))
        require_valid(form, {"password1": "password"})
        try:
            with transaction.atomic():
                user = form.save(request._request)
                token = issue_token(user, given["token_name"])
        except ValidationError:
            raise Refusal("name_taken", NAME_TAKEN, HTTPStatus.CONFLICT) from None
        for address in EmailAddress.objects.filter(user=user):
            if ratelimit.consume(request._request, action="confirm_email", key=address.email):
                address.send_confirmation(request._request, signup=True)
        return _admitted(user.username, token)


class SignInView(EntranceView):
    @extend_schema(
        summary="Trade a password for a token",
        request=SignInSerializer,
        responses={201: AdmissionSerializer},
    )
    def post(self, request: Request) -> Response:
        """A guest who sends their token has all that they own moved to the account."""
        count_attempt(request, "login")
        given = read(SignInSerializer, request)
        form = SignInForm(given, request=request._request)
        require_valid(form)
        user: Any = form.user
        if not user.is_active:
            raise Refusal("account_closed", "This account is closed.", HTTPStatus.FORBIDDEN)
        with transaction.atomic():
            token = issue_token(user, given["token_name"])
            if guest := guest_in(request._request):
                adopt_guest(guest, user)
        return _admitted(user.username, token)


class PasswordResetView(EntranceView):
    @extend_schema(
        summary="Mail a link that resets a password",
        request=PasswordResetSerializer,
        responses={202: None},
    )
    def post(self, request: Request) -> Response:
        """The answer is the same whether or not an account has the address."""
        form = ResetPasswordForm(read(PasswordResetSerializer, request))
        require_valid(form)
        count_attempt(request, "reset_password", form.cleaned_data["email"].lower())
        form.save(request._request)
        return Response(status=HTTPStatus.ACCEPTED)
