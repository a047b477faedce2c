"""The caller's tokens and blocks."""

from http import HTTPStatus
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import blocks
from accounts.api.checking import NO_STORE, read, user_of
from accounts.api.me import OwnView
from accounts.models import ApiToken, Block
from accounts.tokens import create_token, revoke_token


class TokenSerializer(serializers.ModelSerializer[ApiToken]):
    last_used_at = serializers.DateTimeField(
        read_only=True, allow_null=True, help_text="To within an hour."
    )

    class Meta:
        model = ApiToken
        fields = ("id", "name", "created_at", "last_used_at")


class NewTokenSerializer(TokenSerializer):
    token = serializers.CharField(help_text="Shown once. Send it as `Authorization: Token …`.")

    class Meta:
        model = ApiToken
        fields = (*TokenSerializer.Meta.fields, "token")


class BlockSerializer(serializers.Serializer[Any]):
    username = serializers.CharField(source="blocked.username")
    created_at = serializers.DateTimeField()


@extend_schema_view(get=extend_schema(summary="Your tokens"))
class TokensView(OwnView, ListAPIView[ApiToken]):
    serializer_class = TokenSerializer
    queryset = ApiToken.objects.none()

    def get_queryset(self) -> QuerySet[ApiToken]:
        return user_of(self.request).api_tokens.all()

    @extend_schema(summary="Make a token", responses={201: NewTokenSerializer})
    def post(self, request: Request) -> Response:
        row, token = create_token(user_of(request), read(TokenSerializer, request)["name"])
        body = {**TokenSerializer(row).data, "token": token}
        return Response(body, HTTPStatus.CREATED, headers=NO_STORE)


class TokenView(OwnView):
    # Revoking is never refused.
    throttle_scope = ""

    @extend_schema(summary="Revoke a token", responses={204: None})
    def delete(self, request: Request, token_id: int) -> Response:
        """Sockets that were opened with it pass nothing more."""
        revoke_token(user_of(request), token_id)
        return Response(status=HTTPStatus.NO_CONTENT)


@extend_schema_view(get=extend_schema(summary="The players you have blocked"))
class BlocksView(OwnView, ListAPIView[Block]):
    serializer_class = BlockSerializer
    queryset = Block.objects.none()

    def get_queryset(self) -> QuerySet[Block]:
        return user_of(self.request).blocks.select_related("blocked")


class BlockView(OwnView):
    @extend_schema(summary="Block a player", request=None, responses=BlockSerializer)
    def put(self, request: Request, username: str) -> Response:
        return Response(BlockSerializer(blocks.block(user_of(request), username)).data)

    @extend_schema(summary="Unblock a player", responses={204: None})
    def delete(self, request: Request, username: str) -> Response:
        blocks.unblock(user_of(request), username)
        return Response(status=HTTPStatus.NO_CONTENT)
