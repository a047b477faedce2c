"""The OpenAPI description of what `matches.presenting` builds. Tests hold the two together."""

from typing import Any

from rest_framework import serializers

from matches.models import OnTimeout, Status
from rules.core.bots import LEVELS

Shape = serializers.Serializer[Any]


def _seats(help_text: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), help_text=help_text)


class MatchCardSerializer(Shape):
    """One physical card. A game may add fields, such as its counters."""

    id = serializers.CharField(help_text="Changes when the card is shuffled or turned face down.")
    key = serializers.CharField(help_text="Its face, in the match's `cards/`.")
    name = serializers.CharField()


class ZoneSerializer(Shape):
    count = serializers.IntegerField()
    cards = MatchCardSerializer(many=True, help_text="Only those that you may see.")


class PlayerSerializer(Shape):
    name = serializers.CharField()
    username = serializers.CharField(allow_null=True, help_text="Null unless a user sits here.")
    bot = serializers.ChoiceField(LEVELS, allow_null=True)
    open = serializers.BooleanField(help_text="Nobody has joined it.")
    reserved = serializers.BooleanField(help_text="Kept for a challenged player, or for a rematch.")
    ready = serializers.BooleanField(help_text="A waiting table starts when every seat is.")
    resigned = serializers.BooleanField(help_text="The others play on, with a bot in this seat.")


class SeatSerializer(PlayerSerializer):
    """Each game adds its own fields, such as `actions` and `power`."""

    zones = serializers.DictField(child=ZoneSerializer(), help_text="Empty until the game starts.")
    vacation_until = serializers.DateTimeField(allow_null=True, help_text="At the latest.")


class OptionSerializer(Shape):
    id = serializers.CharField()
    verb = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    cards = MatchCardSerializer(many=True)
    seat = serializers.IntegerField(allow_null=True, help_text="The player that it aims at.")


class DecisionSerializer(Shape):
    """Any `min` to `max` distinct options are a legal answer."""

    seat = serializers.IntegerField()
    prompt = serializers.CharField()
    min = serializers.IntegerField()
    max = serializers.IntegerField()
    options = OptionSerializer(many=True)
    kind = serializers.CharField(help_text="What sort of question it is, in the game's terms.")
    ordered = serializers.BooleanField(help_text="Whether the order of the answer counts.")
    source = MatchCardSerializer(allow_null=True)  # type: ignore[assignment]


class ResultSerializer(Shape):
    winners = _seats("Empty for a drawn, aborted or abandoned match.")
    reason = serializers.CharField()


class ClockSerializer(Shape):
    seconds_per_move = serializers.IntegerField()


class RematchSerializer(Shape):
    id = serializers.CharField()
    by = serializers.IntegerField(help_text="The seat that offered it.")


class DrawOfferSerializer(Shape):
    by = serializers.IntegerField(help_text="The seat that made it.")


class MatchSummarySerializer(Shape):
    id = serializers.CharField()
    game = serializers.CharField()
    status = serializers.ChoiceField(Status.choices)
    version = serializers.IntegerField()
    you = serializers.IntegerField(allow_null=True, help_text="Your seat; null for a spectator.")
    sandbox = serializers.BooleanField()
    listed = serializers.BooleanField(help_text="While it waits, it is in the lobby.")
    format = serializers.CharField(allow_null=True, help_text="Every deck must be legal in it.")
    waiting_on = _seats("The seats that have a decision.")
    clock = ClockSerializer(allow_null=True)
    rated = serializers.BooleanField()
    correspondence = serializers.BooleanField(help_text="The clock is a day a move, or more.")
    deadline = serializers.DateTimeField(allow_null=True)
    paused_until = serializers.DateTimeField(
        allow_null=True,
        help_text="A vacation holds the clock until then. `deadline` allows for it.",
    )
    draw_offer = DrawOfferSerializer(allow_null=True)
    result = ResultSerializer(allow_null=True)
    updated_at = serializers.DateTimeField()
    seats = PlayerSerializer(many=True)


class MatchViewSerializer(MatchSummarySerializer):
    """All that the caller may see of a match. Each game adds fields of its own."""

    turn = serializers.IntegerField(allow_null=True)
    seats = SeatSerializer(many=True)
    decision = DecisionSerializer(allow_null=True, help_text="Null unless you can act.")
    now = serializers.DateTimeField(help_text="The server's time, to read `deadline` against.")
    options = serializers.DictField()
    on_timeout = serializers.ChoiceField(OnTimeout.choices)
    real_time = serializers.BooleanField()
    faulted = serializers.BooleanField(help_text="The rules failed, and the clock is stopped.")
    can_take_back = serializers.BooleanField()
    can_hint = serializers.BooleanField(help_text="Whenever you have a decision.")
    can_claim = serializers.BooleanField()
    can_offer_draw = serializers.BooleanField()
    give_time_seconds = serializers.IntegerField(
        allow_null=True, help_text="What `give-time/` would add; null if you cannot give any now."
    )
    resign_aborts = serializers.BooleanField(help_text="Resigning now would leave no winner.")
    call_off_by = serializers.IntegerField(
        allow_null=True, help_text="The seat that has asked to cancel a faulted, rated match."
    )
    orders = serializers.DictField(
        allow_null=True, help_text="Your standing orders in force; null if you can give none."
    )
    can_fill = serializers.BooleanField()
    rematch = RematchSerializer(allow_null=True)


class EventSerializer(Shape):
    version = serializers.IntegerField()
    kind = serializers.CharField()
    seat = serializers.IntegerField(allow_null=True)
    text = serializers.CharField(help_text="A plain sentence.")
    parts = serializers.ListField(
        child=serializers.JSONField(), help_text="The sentence as strings and cards."
    )
    cards = MatchCardSerializer(many=True)
    source = MatchCardSerializer(allow_null=True)  # type: ignore[assignment]
    data = serializers.DictField()  # type: ignore[assignment]


class MatchFacesSerializer(Shape):
    cards = serializers.DictField(
        child=serializers.DictField(), help_text="Each card's face, by key, as the match pinned it."
    )
