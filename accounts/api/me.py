"""The caller's own account."""

from http import HTTPStatus
from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.contrib.auth import update_session_auth_hash
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.addresses import verified_address
from accounts.api.checking import account_of, count_attempt, read, require_valid, user_of
from accounts.authentication import CookieAuthentication
from accounts.forms import PASSWORD_RULE, AddressForm, ChangePasswordForm, DeletionForm
from accounts.models import User
from accounts.ownership import erase_user
from accounts.pages import data_file
from accounts.time_zones import known_zones


def password_field(help_text: str | None = None, *, required: bool = True) -> serializers.CharField:
    return serializers.CharField(trim_whitespace=False, help_text=help_text, required=required)


class TimeZoneField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        zone = super().to_internal_value(data)
        if zone not in known_zones():
            raise serializers.ValidationError("Give an IANA name, such as Europe/London.")
        return zone


class PreferencesSerializer(serializers.Serializer[Any]):
    time_zone = TimeZoneField(required=False, help_text="An IANA name, for times in e-mail.")


class MeSerializer(serializers.Serializer[Any]):
    username = serializers.CharField()
    guest = serializers.BooleanField()
    staff = serializers.BooleanField()
    email = serializers.EmailField(allow_null=True, help_text="Confirmed; mail goes here.")
    unconfirmed_email = serializers.EmailField(allow_null=True)
    time_zone = serializers.CharField()
    joined_at = serializers.DateTimeField()


class PasswordChangeSerializer(serializers.Serializer[Any]):
    password = password_field()
    new_password = password_field(PASSWORD_RULE)


class AddressSerializer(serializers.Serializer[Any]):
    email = serializers.EmailField()
    password = password_field()


class DeletionSerializer(serializers.Serializer[Any]):
    username = serializers.CharField(help_text="Your own, to confirm.")
    password = password_field("A guest has none.", required=False)


def _me(user: User) -> Response:
    unconfirmed = EmailAddress.objects.filter(user=user, verified=False)
    facts = {
        "username": user.username,
        "guest": user.is_guest,
        "staff": user.is_staff,
        "email": verified_address(user.pk),
        "unconfirmed_email": unconfirmed.values_list("email", flat=True).last(),
        "time_zone": user.time_zone,
        "joined_at": user.date_joined,
    }
    return Response(MeSerializer(facts).data)


class OwnView(APIView):
    permission_classes = (IsAuthenticated,)
    throttle_scope = "account"


class MeView(OwnView):
    @extend_schema(summary="Who you are", responses=MeSerializer)
    def get(self, request: Request) -> Response:
        return _me(user_of(request))

    @extend_schema(
        summary="Change your preferences", request=PreferencesSerializer, responses=MeSerializer
    )
    def patch(self, request: Request) -> Response:
        user = user_of(request)
        user.time_zone = read(PreferencesSerializer, request).get("time_zone", user.time_zone)
        user.save(update_fields=["time_zone"])
        return _me(user)


class PasswordView(OwnView):
    @extend_schema(
        summary="Change your password", request=PasswordChangeSerializer, responses={204: None}
    )
    def put(self, request: Request) -> Response:
        """Other browsers are signed out. Tokens go on working."""
        user, given = account_of(request), read(PasswordChangeSerializer, request)
        count_attempt(request, "change_password")
        new = dict.fromkeys(("password1", "password2"), given["new_password"])
        form = ChangePasswordForm(user, {"oldpassword": given["password"], **new})
        require_valid(form, {"password1": "new_password"})
        form.save()
        get_adapter().send_notification_mail("account/email/password_changed", user)
        if isinstance(request.successful_authenticator, CookieAuthentication):
            update_session_auth_hash(request._request, user)
        return Response(status=HTTPStatus.NO_CONTENT)


class AddressView(OwnView):
    @extend_schema(
        summary="Set your e-mail address", request=AddressSerializer, responses=MeSerializer
    )
    def put(self, request: Request) -> Response:
        """Mails it a link. It replaces the old address once that has been followed."""
        user = account_of(request)
        count_attempt(request, "manage_email")
        form = AddressForm(user, read(AddressSerializer, request))
        require_valid(form)
        form.save(request._request)
        return _me(user)

    @extend_schema(summary="Remove your e-mail address", responses={204: None})
    def delete(self, request: Request) -> Response:
        for address in EmailAddress.objects.filter(user=account_of(request)):
            address.remove()
        return Response(status=HTTPStatus.NO_CONTENT)


class DataView(OwnView):
    @extend_schema(summary="Download your data", responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> HttpResponse:
        return data_file(user_of(request))


class DeletionView(OwnView):
    @extend_schema(summary="Delete your account", request=DeletionSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Resigns your running matches. It cannot be undone."""
        require_valid(DeletionForm(read(DeletionSerializer, request), user_of(request)))
        erase_user(user_of(request))
        return Response(status=HTTPStatus.NO_CONTENT)
