"""The API's shapes. What is sent is a `lab.reports.Report`."""

from rest_framework import serializers as fields

from lab import limits
from lab.models import Status
from matches.api.requests import Shape, WholeNumberField

MAX_VERSION_NUMBER = 2**31 - 1


def _version(help_text: str, *, allow_null: bool = False) -> WholeNumberField:
    return WholeNumberField(
        required=False,
        allow_null=allow_null,
        min_value=1,
        max_value=MAX_VERSION_NUMBER,
        help_text=help_text,
    )


class NewPlaytestSerializer(Shape):
    games = WholeNumberField(
        default=limits.DEFAULT_GAMES,
        min_value=limits.MIN_GAMES,
        max_value=limits.MAX_GAMES,
        help_text="For each version, shared evenly among the opponents.",
    )
    opponents = fields.ListField(
        child=fields.CharField(max_length=40),
        required=False,
        min_length=1,
        max_length=limits.MAX_OPPONENTS,
        help_text="The ids of decks that you can see. By default, the format's ready-made decks.",
    )
    version = _version("The version to test. By default, the current one.")
    baseline = _version("Another version, to compare on the same deals.", allow_null=True)


class PlaytestQuerySerializer(Shape):
    version = fields.IntegerField(
        required=False,
        min_value=1,
        max_value=MAX_VERSION_NUMBER,
        help_text="Only those in which this version played, as the baseline or not.",
    )


class PlaytestOpponentSerializer(Shape):
    name = fields.CharField()
    deck = fields.CharField(allow_null=True, help_text="Null for a deck that you may not see.")
    version = fields.IntegerField(allow_null=True)


class WinRateSerializer(Shape):
    games = fields.IntegerField(help_text="Won, lost and drawn. Failed games are counted apart.")
    won = fields.IntegerField()
    lost = fields.IntegerField()
    drawn = fields.IntegerField()
    failed = fields.IntegerField()
    rate = fields.FloatField(allow_null=True, help_text="From 0 to 1. A draw is not a win.")
    low = fields.FloatField(allow_null=True, help_text="With `high`, Wilson's 95% interval.")
    high = fields.FloatField(allow_null=True)


class LengthCountSerializer(Shape):
    turns = fields.IntegerField(help_text="The turns that the first player began.")
    games = fields.IntegerField()
    won = fields.IntegerField()


class GameLengthSerializer(Shape):
    mean = fields.FloatField(allow_null=True)
    median = fields.FloatField(allow_null=True)
    counts = LengthCountSerializer(many=True)


class TurnPowerSerializer(Shape):
    turn = fields.IntegerField(help_text="Counts the player's own turns.")
    games = fields.IntegerField(help_text="How many games got to the end of it.")
    power = fields.FloatField(help_text="The mean, at the end of the turn.")
    opponent_power = fields.FloatField(
        allow_null=True, help_text="Null if there is an opponent that you may not see."
    )


class StuckCardSerializer(Shape):
    key = fields.CharField()
    name = fields.CharField()
    turns_a_game = fields.FloatField(
        help_text="Turns that it spent in hand without once being playable."
    )
    share_of_turns_held = fields.FloatField(help_text="Of the turns begun with it in hand.")
    share_short_of_power = fields.FloatField(help_text="Of the turns that it was stuck.")


class VersionResultsSerializer(Shape):
    version = fields.IntegerField()
    overall = WinRateSerializer()
    by_opponent = WinRateSerializer(many=True, help_text="In the order of `opponents`.")
    length = GameLengthSerializer()
    power = TurnPowerSerializer(many=True)
    stuck = StuckCardSerializer(many=True)


class ComparisonSerializer(Shape):
    deals = fields.IntegerField(help_text="Those that both versions finished.")
    only_version = fields.IntegerField(help_text="Deals that it won and the baseline did not.")
    only_baseline = fields.IntegerField()
    difference = fields.FloatField(help_text="The version's win rate less the baseline's.")
    low = fields.FloatField(help_text="With `high`, a 95% interval for the difference.")
    high = fields.FloatField()
    p_value = fields.FloatField(help_text="By McNemar's exact test, two-sided.")
    verdict = fields.ChoiceField(("better", "worse", "noise"))
    summary = fields.CharField(help_text="The verdict, as a sentence.")


class ListedPlaytestSerializer(Shape):
    id = fields.CharField()
    deck = fields.CharField()
    version = fields.IntegerField()
    baseline = fields.IntegerField(allow_null=True)
    mine = fields.BooleanField()
    status = fields.ChoiceField(Status.choices)
    played = fields.IntegerField(help_text="Games so far, of both versions, failed ones included.")
    total = fields.IntegerField()
    failed = fields.IntegerField(help_text="Games in which the rules or a bot failed.")
    created_at = fields.DateTimeField()
    ended_at = fields.DateTimeField(allow_null=True)
    opponents = PlaytestOpponentSerializer(many=True)
    overall = WinRateSerializer(help_text="Of `version`, in the normal bot's hands.")
    comparison = ComparisonSerializer(
        allow_null=True, help_text="Null until a playtest that has a baseline has finished."
    )


class PlaytestSerializer(ListedPlaytestSerializer):
    results = VersionResultsSerializer(many=True, help_text="Of `version`, then of `baseline`.")
    changed_cards = fields.ListField(
        child=fields.CharField(), help_text="Cards that have been edited or retired since it began."
    )


class LabQuotaSerializer(Shape):
    enforced = fields.BooleanField(help_text="False if the site has lifted its quotas.")
    running = fields.IntegerField()
    max_running = fields.IntegerField()
    games_left = fields.IntegerField(help_text="Today (UTC), after the playtests now running.")
    games_a_day = fields.IntegerField()
