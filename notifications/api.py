from typing import Any, cast

from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from matches.models import ID_PATTERN
from notifications import notices, topics
from notifications.models import Kind, MailSettings, Notice
from notifications.wording import Line, line_for

MAX_IDS = 500
MAX_ID = 2**63 - 1
UNREAD = inline_serializer("UnreadNotifications", {"unread": serializers.IntegerField()})


class NotificationSerializer(serializers.Serializer[Line]):
    id = serializers.IntegerField()
    kind = serializers.ChoiceField(Kind.choices)
    match = serializers.CharField()
    text = serializers.CharField()
    detail = serializers.CharField(help_text="The game and its terms.")
    path = serializers.CharField(help_text="The match's page.")
    deadline = serializers.DateTimeField(allow_null=True, help_text="When you must move by.")
    created_at = serializers.DateTimeField()
    read = serializers.BooleanField()


class NotificationQuerySerializer(serializers.Serializer[Any]):
    unread = serializers.BooleanField(default=False, help_text="Leave out those already read.")


class ReadNotificationsSerializer(serializers.Serializer[Any]):
    match = serializers.RegexField(rf"^{ID_PATTERN}$", required=False)
    ids = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=MAX_ID),
        max_length=MAX_IDS,
        required=False,
    )


class EmailSettingsSerializer(serializers.ModelSerializer[MailSettings]):
    class Meta:
        model = MailSettings
        fields = tuple(topics.TOPICS)


@extend_schema(tags=["notifications"])
class OwnView(GenericAPIView[Any]):
    permission_classes = (IsAuthenticated,)

    @property
    def user_id(self) -> int:
        return cast(int, self.request.user.pk)


class Notifications(OwnView):
    @extend_schema(
        parameters=[NotificationQuerySerializer], responses=NotificationSerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        """Your notifications, latest first."""
        query = NotificationQuerySerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        own = Notice.objects.filter(user=self.user_id)
        chosen = own.unread() if query.validated_data["unread"] else own
        page = self.paginate_queryset(chosen.for_showing()) or ()
        return self.get_paginated_response(
            [NotificationSerializer(line_for(notice)).data for notice in page]
        )


class Read(OwnView):
    @extend_schema(request=ReadNotificationsSerializer, responses=UNREAD)
    def post(self, request: Request) -> Response:
        """Mark as read a match's notifications, or those named, or all. They are not mailed."""
        asked = ReadNotificationsSerializer(data=request.data)
        asked.is_valid(raise_exception=True)
        chosen = asked.validated_data
        notices.mark_read(self.user_id, match_id=chosen.get("match"), ids=chosen.get("ids"))
        return Response({"unread": notices.unread(self.user_id).count()})


class EmailSettings(OwnView):
    serializer_class = EmailSettingsSerializer

    def get(self, request: Request) -> Response:
        """Which notifications you get by e-mail."""
        return Response(topics.choices_of(self.user_id))

    def patch(self, request: Request) -> Response:
        """Turn some of them on or off."""
        asked = EmailSettingsSerializer(data=request.data, partial=True)
        asked.is_valid(raise_exception=True)
        topics.choose(self.user_id, asked.validated_data)
        return self.get(request)
