from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lobby.offers import Offer, Pace
from matches.api.requests import Shape
from matches.api.responses import ClockSerializer
from matches.models import OnTimeout
from rules.registry import GAMES


class TableFilterSerializer(Shape):
    pace = serializers.ChoiceField(Pace.choices, required=False)

    def get_fields(self) -> dict[str, Any]:
        game = serializers.ChoiceField(sorted(GAMES), required=False)
        return {"game": game, **super().get_fields()}


class ChallengeFilterSerializer(Shape):
    direction = serializers.ChoiceField(("incoming", "outgoing"), default="incoming")


class NameQuerySerializer(Shape):
    q = serializers.CharField(default="", allow_blank=True, max_length=150)


class NamesSerializer(Shape):
    names = serializers.ListField(child=serializers.CharField())


class RenewalSerializer(Shape):
    expires_at = serializers.DateTimeField()


class HostSerializer(Shape):
    name = serializers.CharField()
    rating = serializers.IntegerField(
        source="strength.rating", allow_null=True, help_text="In this game; null for a guest."
    )
    provisional = serializers.BooleanField(source="strength.provisional", allow_null=True)


class OfferSerializer(serializers.Serializer[Any]):
    """A waiting match. Take a seat with its `join/`; decline or withdraw it with its `cancel/`."""

    id = serializers.CharField(source="match.id")
    game = serializers.CharField(source="match.game")
    host = HostSerializer()
    mine = serializers.BooleanField(help_text="You are its host.")
    rated = serializers.BooleanField(source="match.rated")
    pace = serializers.ChoiceField(Pace.choices)
    clock = serializers.SerializerMethodField()
    on_timeout = serializers.ChoiceField(OnTimeout.choices, source="match.on_timeout")
    format = serializers.SerializerMethodField()
    options = serializers.DictField(source="match.options")
    seats = serializers.IntegerField()
    seats_taken = serializers.IntegerField()
    invited = serializers.ListField(
        child=serializers.CharField(),
        help_text="Those for whom a seat is kept. Only they and the host are told.",
    )
    rematch = serializers.BooleanField()
    expires_at = serializers.DateTimeField()

    @extend_schema_field(ClockSerializer(allow_null=True))
    def get_clock(self, offer: Offer) -> dict[str, int] | None:
        seconds = offer.match.seconds_per_move
        return {"seconds_per_move": seconds} if seconds else None

    def get_format(self, offer: Offer) -> str | None:
        return offer.match.format or None
