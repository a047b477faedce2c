"""Importing, parsing and exporting decks."""

from http import HTTPStatus
from pathlib import PurePath
from typing import Any, cast

from django.conf import settings
from django.http import HttpResponse
from django.utils.text import slugify
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from decks import limits
from decks import serializers as shapes
from decks.api import CREATED, deck_response, validated
from decks.exchange.readers import decode
from decks.exchange.resolving import parse_deck
from decks.exchange.rows import unreadable
from decks.exchange.writers import WRITERS
from decks.finding import visible_deck
from decks.saving import create_deck
from decks.summaries import by_name, card_name, entries, summary_of
from web.parsing import StrictJSONParser, StrictMultiPartParser


class DeckTextParser(StrictJSONParser):
    limit_bytes = settings.MAX_REQUEST_BYTES


class DeckTextSerializer(serializers.Serializer[None]):
    text = serializers.CharField(
        allow_blank=True, trim_whitespace=False, help_text="A deck list in any format."
    )


class DeckImportSerializer(serializers.Serializer[None]):
    text = serializers.CharField(
        required=False, allow_blank=True, trim_whitespace=False, help_text="Send this or `file`."
    )
    file = serializers.FileField(required=False, allow_empty_file=True)
    name = serializers.CharField(
        required=False,
        allow_blank=True,
        max_length=limits.MAX_NAME_LENGTH,
        help_text="By default the list's title, or else the file's name.",
    )
    format = serializers.SlugField(
        required=False, allow_blank=True, help_text="By default, inferred from the list."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "file" in attrs and attrs.get("text"):
            raise serializers.ValidationError("Send `file` or `text`, not both.")
        if not attrs.keys() & {"file", "text"}:
            raise serializers.ValidationError("Send the deck list as `text`, or upload a `file`.")
        return attrs


class ParsedDeckSerializer(shapes.DeckListSerializer[dict[str, Any]]):
    name = serializers.CharField(allow_blank=True, help_text="The list's title, if it has one.")
    character_key = serializers.SlugField(allow_null=True)
    entries = shapes.DeckEntrySerializer(many=True)


class ExportQuerySerializer(serializers.Serializer[None]):
    def get_fields(self) -> dict[str, Any]:
        return {"as": serializers.ChoiceField(list(WRITERS), default="text")}


class ImportView(APIView):
    throttle_scope = "decks"
    parser_classes = (DeckTextParser, StrictMultiPartParser)

    @extend_schema(summary="Import a deck", request=DeckImportSerializer, responses=CREATED)
    def post(self, request: Request) -> Response:
        sent = validated(DeckImportSerializer, request.data)
        file = sent.get("file")
        parsed = parse_deck(decode(file.read()) if file else sent["text"])
        contents = parsed.contents
        if not (contents.card_keys() or contents.unresolved):
            raise unreadable("There are no cards in that list. Write one a line, as “4 Accio”.")
        file_name = PurePath(file.name).stem[: limits.MAX_NAME_LENGTH] if file else ""
        deck = create_deck(
            cast("User", request.user),
            name=sent.get("name") or parsed.name or file_name,
            description=parsed.description,
            format=sent.get("format") or parsed.format,
            character=contents.character,
            cards=contents.cards,
            sideboard=contents.sideboard,
            unresolved=contents.unresolved,
        )
        return deck_response(request, deck, HTTPStatus.CREATED)


class ParseView(APIView):
    throttle_scope = "deck_edits"
    parser_classes = (DeckTextParser,)

    @extend_schema(
        summary="Read a deck list without saving it",
        request=DeckTextSerializer,
        responses=ParsedDeckSerializer,
    )
    def post(self, request: Request) -> Response:
        parsed = parse_deck(validated(DeckTextSerializer, request.data)["text"])
        contents, catalogue = parsed.contents, parsed.catalogue
        deck = {
            "name": parsed.name,
            "format": parsed.format,
            "character": card_name(contents.character, catalogue) or None,
            "character_key": contents.character or None,
            "size": sum(contents.cards.values()),
            "cards": by_name(contents.cards, catalogue),
            "sideboard": by_name(contents.sideboard, catalogue),
            "unresolved": contents.unresolved,
            "entries": entries(contents, catalogue),
        }
        return Response(ParsedDeckSerializer(deck).data)


class ExportView(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """`as` picks the type, so `Accept: text/csv` is no reason to refuse."""
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(
        summary="Download a deck",
        parameters=[ExportQuerySerializer],
        responses={(200, writer.media_type): OpenApiTypes.STR for writer in WRITERS.values()},
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        writer = WRITERS[validated(ExportQuerySerializer, request.query_params)["as"]]
        deck = summary_of(visible_deck(request.user, id), request.user)
        file_name = f"{slugify(deck.name) or 'deck'}.{writer.extension}"
        return HttpResponse(
            writer.write(deck),
            content_type=f"{writer.media_type}; charset=utf-8",
            headers={"Content-Disposition": f'attachment; filename="{file_name}"'},
        )
