"""Bulk export and import for staff."""

from typing import cast

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from cards.bulk import export_catalogue, import_catalogue
from cards.editing import serializers as shapes
from rules.registry import GAMES
from web.parsing import StrictMultiPartParser


class ExportQuerySerializer(shapes.Request):
    game = serializers.ChoiceField(list(GAMES), required=False)


class CatalogueUploadSerializer(shapes.Request):
    file = serializers.FileField(help_text="An export, or hpjson's `cards.json`.")
    dry_run = serializers.BooleanField(default=False)
    fingerprint = serializers.CharField(
        required=False, help_text="From a dry run. Any other changes get 409 `stale_import`."
    )


class ImportedFieldSerializer(serializers.Serializer[None]):
    path = serializers.ListField(child=serializers.JSONField())
    before = serializers.JSONField(allow_null=True)
    after = serializers.JSONField(allow_null=True)


class ImportedChangeSerializer(serializers.Serializer[None]):
    kind = serializers.CharField(help_text="`set` or `card`.")
    game = serializers.CharField()
    key = serializers.CharField()
    name = serializers.CharField()
    new = serializers.BooleanField()
    differences = ImportedFieldSerializer(many=True)


class ImportReportSerializer(serializers.Serializer[None]):
    source = serializers.CharField(help_text="`export` or `hpjson`.")  # type: ignore[assignment]
    applied = serializers.BooleanField()
    summary = serializers.CharField()
    fingerprint = serializers.CharField()
    notes = serializers.ListField(child=serializers.CharField())
    changes = ImportedChangeSerializer(many=True)


def download(game: str | None) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{game or "all"}-cards.json"'}
    return HttpResponse(export_catalogue(game), "application/json", headers=headers)


class ExportView(APIView):
    permission_classes = (IsAdminUser,)

    @extend_schema(parameters=[ExportQuerySerializer], responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> HttpResponse:
        """The published catalogue, as a file that can be edited and imported."""
        return download(ExportQuerySerializer.read(request.query_params).get("game"))


class ImportView(APIView):
    permission_classes = (IsAdminUser,)
    parser_classes = (StrictMultiPartParser,)

    @extend_schema(request=CatalogueUploadSerializer, responses=ImportReportSerializer)
    def post(self, request: Request) -> Response:
        """Import a file, all or nothing. A refusal lists every problem."""
        # Were it ignored, someone who meant to look would import instead.
        if request.query_params:
            raise serializers.ValidationError("Send options as form fields, not in the address.")
        asked = CatalogueUploadSerializer.read(request.data)
        author = cast(User, request.user)
        return Response(import_catalogue(asked.pop("file").read(), author, **asked).to_json())
