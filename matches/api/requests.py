"""What clients send. The socket reads its moves with the same serializer."""

import math
from typing import Any

from rest_framework import serializers

from matches import clock, limits
from matches.creating import PLAYERS
from matches.inputs.playing import Play
from matches.models import OnTimeout, Status
from rules.core.bots import LEVELS
from rules.core.cards import Json
from rules.registry import GAMES


class Shape(serializers.Serializer[Any]):
    @classmethod
    def read(cls, data: Any) -> Json:
        serializer = cls(data=data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)


class WholeNumberField(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if not isinstance(data, int):
            self.fail("invalid")
        return super().to_internal_value(data)


class MillisecondsField(WholeNumberField):
    """Rounds a fraction, which is what most clients' clocks give."""

    def to_internal_value(self, data: Any) -> int:
        fractional = isinstance(data, float) and math.isfinite(data)
        return super().to_internal_value(round(data) if fractional else data)


class OptionIdField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return data


class NewSeatSerializer(Shape):
    player = serializers.ChoiceField(PLAYERS)
    deck = serializers.CharField(
        required=False,
        allow_null=True,
        max_length=100,
        help_text="A deck's id. On an open seat, the deck for a player who joins without one.",
    )
    name = serializers.CharField(
        required=False,
        allow_null=True,
        max_length=150,
        help_text="On an open seat: challenge this player, and keep the seat for them.",
    )


class NewClockSerializer(Shape):
    seconds_per_move = WholeNumberField(
        min_value=limits.MIN_SECONDS_PER_MOVE, max_value=limits.MAX_SECONDS_PER_MOVE
    )
    on_timeout = serializers.ChoiceField(OnTimeout.choices, default=OnTimeout.LOSE.value)


class NewMatchSerializer(Shape):
    seats = serializers.ListField(child=NewSeatSerializer(), required=False, max_length=20)
    clock = NewClockSerializer(required=False, allow_null=True)
    options = serializers.DictField(required=False, help_text="The game's table options.")
    ready_check = serializers.BooleanField(
        default=False, help_text="Start only once every person has called `ready/`."
    )
    rated = serializers.BooleanField(
        default=False, help_text="Between accounts only. A game played in turns needs a clock."
    )
    listed = serializers.BooleanField(default=False, help_text="Show the table in the lobby.")
    format = serializers.SlugField(
        required=False,
        allow_null=True,
        max_length=20,
        help_text="Every deck must be legal in it. If rated or listed, your deck's by default.",
    )
    position = serializers.DictField(
        required=False, help_text="In place of `seats`: where a private sandbox starts."
    )

    def get_fields(self) -> dict[str, Any]:
        return {"game": serializers.ChoiceField(sorted(GAMES)), **super().get_fields()}

    def validate(self, attrs: Json) -> Json:
        if ("seats" in attrs) == ("position" in attrs):
            raise serializers.ValidationError("Give either seats or, for a sandbox, a position.")
        if "position" in attrs and (attrs.get("clock") or attrs.get("options")):
            raise serializers.ValidationError("A sandbox takes no clock and no options.")
        if "position" in attrs and (attrs["rated"] or attrs["listed"] or attrs.get("format")):
            raise serializers.ValidationError("A sandbox is private and unrated, in no format.")
        return attrs


class JoinSerializer(Shape):
    deck = serializers.CharField(required=False, allow_null=True, max_length=100)


class ReadySerializer(Shape):
    ready = serializers.BooleanField(default=True)


class FillSerializer(Shape):
    level = serializers.ChoiceField(LEVELS, default="normal")


class VersionSerializer(Shape):
    version = WholeNumberField(
        min_value=0, max_value=limits.MAX_VERSION, help_text="Of the view that you are answering."
    )


class MoveSerializer(VersionSerializer):
    choose = serializers.ListField(
        child=OptionIdField(max_length=limits.MAX_OPTION_ID_LENGTH),
        max_length=limits.MAX_CHOSEN_OPTIONS,
        help_text="Option ids, in order.",
    )
    reaction_ms = MillisecondsField(
        required=False,
        allow_null=True,
        min_value=0,
        max_value=limits.MAX_REACTION_MS,
        help_text="In a real-time game: from showing that view to the input.",
    )


class SettingsSerializer(Shape):
    settings = serializers.DictField(help_text="The game's private settings for your seat.")


class AfterSerializer(Shape):
    after = serializers.IntegerField(
        default=0, min_value=0, max_value=limits.MAX_VERSION, help_text="The last version seen."
    )


class MatchFilterSerializer(Shape):
    status = serializers.ChoiceField(Status.choices, required=False)
    game = serializers.SlugField(required=False)


# One for all moves: making a serializer copies its fields, which costs more than using them.
_MOVE = MoveSerializer()


def read_move(data: Any, user_id: int, round_trip_ms: int = 0) -> Play:
    arrived_at = clock.to_milliseconds(clock.now())
    move = _MOVE.run_validation(data)
    choose = tuple(move["choose"])
    return Play(
        user_id, move["version"], choose, move.get("reaction_ms"), round_trip_ms, arrived_at
    )
