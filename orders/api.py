"""The calls that read, give and cancel standing orders."""

from http import HTTPStatus
from typing import Any, cast

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from matches import orders
from matches.api.requests import Shape
from matches.table import Table
from orders import defaults, giving
from rules.core.cards import Json
from rules.core.errors import InvalidSetup
from rules.core.game import Game
from rules.registry import GAMES
from web.errors import Refusal

IN_FORCE = "By key: true, or the point until which it stands."
CHANGES = "By key: true or one of its points gives an order, and false cancels it."


class OrderPointSerializer(Shape):
    key = serializers.CharField()
    text = serializers.CharField()


class OfferedOrderSerializer(Shape):
    key = serializers.CharField()
    title = serializers.CharField()
    help = serializers.CharField()
    warning = serializers.CharField(allow_null=True, help_text="What it tells of your hand.")
    points = OrderPointSerializer(many=True, help_text="Empty for an order that is on or off.")


class MatchOrdersSerializer(Shape):
    orders = serializers.DictField(help_text=IN_FORCE)
    offered = OfferedOrderSerializer(many=True)


class DefaultOrdersSerializer(MatchOrdersSerializer):
    settings = serializers.DictField(help_text="As in a match's view, such as Magic's stops.")


class OrderChangesSerializer(Shape):
    orders = serializers.DictField(help_text=CHANGES)


class DefaultChangesSerializer(Shape):
    orders = serializers.DictField(required=False, help_text=CHANGES)
    settings = serializers.DictField(required=False, help_text="As for a match's `settings/`.")


def _offered(game: type[Game[Any]]) -> list[Json]:
    return [
        {
            "key": order.key,
            "title": order.label,
            "help": order.help,
            "warning": order.warning,
            "points": [{"key": key, "text": text} for key, text in order.points.items()],
        }
        for order in game.orders
    ]


class OrdersView(APIView):
    permission_classes = (IsAuthenticated,)
    throttle_scope = "moves"

    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, InvalidSetup):
            exc = Refusal("invalid_orders", str(exc), HTTPStatus.BAD_REQUEST)
        return super().handle_exception(exc)


@extend_schema(responses={200: MatchOrdersSerializer})
class MatchOrdersView(OrdersView):
    def get(self, request: Request, id: str) -> Response:
        """Your standing orders in this match, and those that its game offers."""
        table = Table.load(id)
        giving.seat_taking_orders(table, self.user.pk)
        return self._show(table)

    @extend_schema(request=OrderChangesSerializer)
    def patch(self, request: Request, id: str) -> Response:
        """Give or cancel some orders. One that applies to your open question answers it."""
        changes = OrderChangesSerializer.read(request.data)["orders"]
        return self._show(giving.change(id, self.user.pk, changes))

    def delete(self, request: Request, id: str) -> Response:
        """Cancel all of your orders in this match."""
        offered = GAMES[Table.load(id).match.game].orders
        return self._show(giving.change(id, self.user.pk, {order.key: False for order in offered}))

    def _show(self, table: Table) -> Response:
        in_force = orders.shown(table, table.viewer_for(self.user.pk)) or {}
        return Response({"orders": in_force, "offered": _offered(GAMES[table.match.game])})


@extend_schema(
    parameters=[
        OpenApiParameter("game", location="path", enum=list(defaults.GAMES_WITH_ORDERS)),
        OpenApiParameter("pace", location="path", enum=list(orders.PACES)),
    ],
    responses={200: DefaultOrdersSerializer},
)
class DefaultOrdersView(OrdersView):
    def get(self, request: Request, game: str, pace: str) -> Response:
        """The orders and settings with which you begin such a match."""
        rules = self._game(game, pace)
        return Response(defaults.read(self.user, rules, pace) | {"offered": _offered(rules)})

    @extend_schema(request=DefaultChangesSerializer)
    def patch(self, request: Request, game: str, pace: str) -> Response:
        """Change some defaults. Matches that have begun are left alone."""
        changes = DefaultChangesSerializer.read(request.data)
        defaults.change(self.user, self._game(game, pace), pace, changes)
        return self.get(request, game, pace)

    def delete(self, request: Request, game: str, pace: str) -> Response:
        """Go back to no orders, and the game's own settings."""
        defaults.change(self.user, self._game(game, pace), pace, None)
        return self.get(request, game, pace)

    def _game(self, game: str, pace: str) -> type[Game[Any]]:
        if game not in defaults.GAMES_WITH_ORDERS or pace not in orders.PACES:
            games, paces = " or ".join(defaults.GAMES_WITH_ORDERS), " or ".join(orders.PACES)
            detail = f"The game must be {games}, and the pace {paces}."
            raise Refusal("not_found", detail, HTTPStatus.NOT_FOUND)
        return defaults.GAMES_WITH_ORDERS[game]
