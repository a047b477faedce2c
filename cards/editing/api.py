"""The catalogue's API for staff."""

from http import HTTPStatus
from typing import Any, cast

import msgspec
from django.db.models import Q, QuerySet
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from accounts.models import User
from cards import editing
from cards.editing import serializers as shapes
from cards.editing.errors import problems_json
from cards.editing.printings import set_printings
from cards.models import Card, CardSet
from rules.registry import GAMES
from web.errors import Refusal
from web.parsing import StrictMultiPartParser

STATES = {
    "draft": Q(draft__isnull=False),
    "waiting_fix": Q(waiting_fix__isnull=False),
    "retired": Q(retired=True),
}


def _cards() -> QuerySet[Card]:
    cards = Card.objects.with_details().exclude(current=None, draft=None, waiting_fix=None)
    return cards.select_related("current__author", "draft__author", "waiting_fix__author")


def card_at(game: str, key: str) -> Card:
    card = _cards().filter(game=game, key=key).first()
    if card is None:
        raise Refusal("not_found", f"There is no {game} card “{key}”.", HTTPStatus.NOT_FOUND)
    return card


class StaffCards(GenericViewSet[Card]):
    permission_classes = (IsAdminUser,)
    queryset = Card.objects.none()
    serializer_class = shapes.EditedCardSerializer

    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    def _show(self, card: Card, status: int = HTTPStatus.OK) -> Response:
        return Response(self.get_serializer(card_at(card.game, card.key)).data, status)


class CatalogueViewSet(StaffCards):
    @extend_schema(parameters=[shapes.CardFilterSerializer])
    def list(self, request: Request) -> Response:
        """Every card, with drafts and retired ones."""
        wanted = shapes.CardFilterSerializer.read(request.query_params)
        state = STATES.get(wanted.pop("state", ""), Q())
        page = self.paginate_queryset(_cards().filter(state, **wanted).order_by("game", "key"))
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    @extend_schema(request=shapes.NewCardSerializer, responses={201: shapes.EditedCardSerializer})
    def create(self, request: Request) -> Response:
        """Begin a card, as a draft. Its key is made from its name."""
        asked = shapes.NewCardSerializer.read(request.data)
        return self._show(editing.create_card(**asked, author=self.user), HTTPStatus.CREATED)

    @extend_schema(request=shapes.PreviewRequestSerializer, responses=shapes.PreviewSerializer)
    @action(["post"], detail=False)
    def preview(self, request: Request) -> Response:
        """Check a definition and generate its text. Nothing is saved."""
        facts, problems = editing.preview(**shapes.PreviewRequestSerializer.read(request.data))
        return Response({"facts": msgspec.to_builtins(facts), "problems": problems_json(problems)})

    @extend_schema(responses=OpenApiTypes.OBJECT)
    def language(self, request: Request, game: str) -> Response:
        """The JSON Schema of a game's card language."""
        if game not in GAMES:
            raise Refusal("not_found", f"There is no game “{game}”.", HTTPStatus.NOT_FOUND)
        return Response(editing.schema(game))


class CardViewSet(StaffCards):
    lookup_field = "key"
    lookup_value_regex = r"[-\w]+"

    def _edit(self, shape: type[shapes.Request], at: dict[str, str]) -> dict[str, Any]:
        return {"card": card_at(**at), **shape.read(self.request.data)}

    def _change(self, service: Any, shape: type[shapes.Request], **more: Any) -> Response:
        asked = self._edit(shape, self.kwargs)
        service(**asked, **more)
        return self._show(asked["card"])

    def _published(self, published: editing.Published) -> Response:
        card = card_at(**self.kwargs)
        return Response(shapes.PublishedSerializer({**published._asdict(), "card": card}).data)

    def retrieve(self, request: Request, **at: str) -> Response:
        """A card with its draft, and any fix that is waiting."""
        return Response(self.get_serializer(card_at(**at)).data)

    @extend_schema(request=shapes.SaveDraftSerializer)
    @action(["put"], detail=True)
    def draft(self, request: Request, **at: str) -> Response:
        """Save the draft."""
        return self._change(editing.save_draft, shapes.SaveDraftSerializer, author=self.user)

    @extend_schema(request=shapes.CardEditSerializer)
    @action(["post"], detail=True, url_path="discard-draft")
    def discard_draft(self, request: Request, **at: str) -> Response:
        """Throw the draft away. A card that was never published goes with it."""
        asked = self._edit(shapes.CardEditSerializer, at)
        editing.discard_draft(**asked)
        asked["card"].refresh_from_db()
        return Response(self.get_serializer(asked["card"]).data)

    @extend_schema(request=shapes.PublishSerializer, responses=shapes.PublishedSerializer)
    @action(["post"], detail=True)
    def publish(self, request: Request, **at: str) -> Response:
        """Play some bot games with the draft, and publish it if they go well."""
        asked = self._edit(shapes.PublishSerializer, at)
        return self._published(editing.publish(**asked, author=self.user))

    @extend_schema(request=shapes.RevertSerializer, responses=shapes.PublishedSerializer)
    @action(["post"], detail=True)
    def revert(self, request: Request, **at: str) -> Response:
        """Publish an earlier revision again."""
        asked = self._edit(shapes.RevertSerializer, at)
        number = asked.pop("revision")
        return self._published(editing.revert(**asked, number=number, author=self.user))

    @extend_schema(request=shapes.CardEditSerializer, responses=shapes.PublishedSerializer)
    @action(["post"], detail=True, url_path="take-fix")
    def take_fix(self, request: Request, **at: str) -> Response:
        """Replace your edit with the fix that an upgrade brought."""
        asked = self._edit(shapes.CardEditSerializer, at)
        return self._published(editing.take_fix(**asked, author=self.user))

    @extend_schema(request=shapes.CardEditSerializer)
    @action(["post"], detail=True, url_path="dismiss-fix")
    def dismiss_fix(self, request: Request, **at: str) -> Response:
        """Keep your edit. The fix stays in the history."""
        return self._change(editing.dismiss_fix, shapes.CardEditSerializer)

    @extend_schema(request=shapes.CardEditSerializer)
    @action(["post"], detail=True)
    def retire(self, request: Request, **at: str) -> Response:
        """Take the card out of the list and of new matches."""
        return self._change(editing.retire, shapes.CardEditSerializer)

    @extend_schema(request=shapes.CardEditSerializer)
    @action(["post"], detail=True)
    def reinstate(self, request: Request, **at: str) -> Response:
        """Bring a retired card back."""
        return self._change(editing.reinstate, shapes.CardEditSerializer)

    @extend_schema(request=shapes.PrintingsSerializer)
    @action(["put"], detail=True)
    def printings(self, request: Request, **at: str) -> Response:
        """Replace the card's printings."""
        asked = self._edit(shapes.PrintingsSerializer, at)
        rows = [
            (row["card_set"]["code"], row["number"], row["rarity"]) for row in asked["printings"]
        ]
        set_printings(asked["card"], rows, asked["version"])
        return self._show(asked["card"])

    @extend_schema(responses=shapes.RevisionSerializer(many=True))
    @action(detail=True)
    def revisions(self, request: Request, **at: str) -> Response:
        """The card's history, newest first."""
        history: Any = editing.history(card_at(**at))
        page = shapes.RevisionSerializer(self.paginate_queryset(history), many=True)
        return self.get_paginated_response(page.data)

    @extend_schema(parameters=[shapes.AgainstSerializer], responses=shapes.RevisionDiffSerializer)
    @action(detail=True, url_path=r"revisions/(?P<number>[0-9]{1,9})")
    def revision(self, request: Request, number: str, **at: str) -> Response:
        """One revision, with what it changed."""
        card = card_at(**at)
        revision = editing.revision_of(card, int(number))
        against = shapes.AgainstSerializer.read(request.query_params).get(
            "against", int(number) - 1
        )
        before = editing.revision_of(card, against).definition if against else None
        changes = shapes.DifferenceSerializer(editing.diff(before, revision.definition), many=True)
        return Response({**shapes.RevisionSerializer(revision).data, "changes": changes.data})

    @extend_schema(request=shapes.ArtSerializer)
    @action(["put"], detail=True, parser_classes=[StrictMultiPartParser])
    def art(self, request: Request, **at: str) -> Response:
        """Upload the card's picture."""
        asked = self._edit(shapes.ArtSerializer, at)
        editing.set_art(asked["card"], asked["file"])
        return self._show(asked["card"])

    @extend_schema(responses={200: shapes.EditedCardSerializer})
    @art.mapping.delete
    def remove_art(self, request: Request, **at: str) -> Response:
        """Go back to the drawn picture."""
        card = card_at(**at)
        editing.remove_art(card)
        return self._show(card)


@extend_schema_view(
    list=extend_schema(description="Every game's sets, in release order."),
    create=extend_schema(description="Add a set."),
    partial_update=extend_schema(description="Rename a set, or move it in the order."),
    destroy=extend_schema(description="Delete a set that prints no card."),
)
class SetViewSet(
    mixins.ListModelMixin,
    mixins.CreateModelMixin,
    mixins.UpdateModelMixin,
    mixins.DestroyModelMixin,
    GenericViewSet[CardSet],
):
    permission_classes = (IsAdminUser,)
    queryset = CardSet.objects.all()
    http_method_names = ["get", "post", "patch", "delete", "head", "options"]
    lookup_value_regex = "[0-9]{1,9}"

    def get_serializer_class(self) -> type[serializers.ModelSerializer[CardSet]]:
        return shapes.CardSetChangeSerializer if self.detail else shapes.CardSetSerializer

    def perform_destroy(self, instance: CardSet) -> None:
        if instance.printings.exists():
            detail = f"{instance.name} still prints cards."
            raise Refusal("set_in_use", detail, HTTPStatus.CONFLICT)
        instance.delete()
