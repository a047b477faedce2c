from rest_framework import serializers

from matches.api.requests import Shape
from matches.api.responses import ClockSerializer
from rules.registry import GAMES
from standings import limits
from standings.history import KINDS
from standings.models import Verdict


class StrengthSerializer(Shape):
    rating = serializers.IntegerField()
    provisional = serializers.BooleanField(help_text="Too few matches have counted to trust it.")


class PlayerSearchSerializer(Shape):
    q = serializers.CharField(
        default="", allow_blank=True, max_length=limits.MAX_SEARCH_LENGTH, help_text="In the name."
    )


class GameFilterSerializer(Shape):
    game = serializers.CharField(required=False, allow_blank=True, help_text="A game's key.")

    def validate_game(self, game: str) -> str:
        if game and game not in GAMES:
            raise serializers.ValidationError(f"Choose one of {', '.join(GAMES)}.")
        return game


class HistoryFilterSerializer(GameFilterSerializer):
    result = serializers.ChoiceField(Verdict.values, required=False, allow_blank=True)
    kind = serializers.ChoiceField(list(KINDS), required=False, allow_blank=True)
    opponent = serializers.CharField(
        required=False, allow_blank=True, max_length=limits.MAX_SEARCH_LENGTH
    )


class FoundPlayerSerializer(Shape):
    username = serializers.CharField()
    ratings = serializers.DictField(child=StrengthSerializer(), help_text="By game.")


class TallySerializer(Shape):
    wins = serializers.IntegerField()
    losses = serializers.IntegerField()
    draws = serializers.IntegerField()


class PlayerRecordSerializer(Shape):
    against_people = TallySerializer()
    against_bots = TallySerializer(help_text="Every other seat was a bot's.")


class GameStandingSerializer(Shape):
    game = serializers.CharField()
    rating = serializers.IntegerField(
        source="strength.rating", allow_null=True, help_text="Null for a guest."
    )
    provisional = serializers.BooleanField(source="strength.provisional", default=False)
    rated_matches = serializers.IntegerField()
    rank = serializers.IntegerField(allow_null=True, help_text="Null if not on the leaderboard.")
    record = PlayerRecordSerializer(help_text="Rated and casual matches alike.")


class ProfileSerializer(Shape):
    username = serializers.CharField()
    guest = serializers.BooleanField()
    joined = serializers.DateField()
    games = GameStandingSerializer(many=True)


class RatingChangeSerializer(Shape):
    game = serializers.CharField(source="rating.game")
    match = serializers.CharField(source="outcome.seat.match_id")
    finished_at = serializers.DateTimeField(source="outcome.finished_at")
    before = serializers.IntegerField()
    after = serializers.IntegerField()


class LeaderSerializer(Shape):
    rank = serializers.IntegerField()
    username = serializers.CharField()
    rating = serializers.IntegerField()
    rated_matches = serializers.IntegerField()


class RatedSerializer(Shape):
    rating = serializers.IntegerField(allow_null=True, help_text="Going into the match.")
    provisional = serializers.BooleanField()
    change = serializers.IntegerField(allow_null=True, help_text="Null unless it has counted.")


class SeatRatingSerializer(RatedSerializer):
    seat = serializers.IntegerField()


class MatchRatingsSerializer(Shape):
    pending = serializers.BooleanField(help_text="It is over, and will soon be rated.")
    seats = SeatRatingSerializer(many=True)


class OpponentSerializer(Shape):
    name = serializers.CharField()
    username = serializers.CharField(allow_null=True, help_text="Null if there is no profile.")
    bot = serializers.CharField(allow_null=True)


class RunningMatchSerializer(Shape):
    id = serializers.CharField()
    game = serializers.CharField()
    seat = serializers.IntegerField(help_text="The seat of the player asked about.")
    clock = ClockSerializer(allow_null=True)
    rated = serializers.BooleanField()
    seats = OpponentSerializer(many=True)


class PlayedDeckSerializer(Shape):
    id = serializers.CharField()
    name = serializers.CharField()
    version = serializers.IntegerField()


class PastSeatSerializer(OpponentSerializer, RatedSerializer):
    deck = PlayedDeckSerializer(allow_null=True, help_text="Null unless it is public or yours.")


class PastMatchSerializer(RunningMatchSerializer):
    result = serializers.ChoiceField(Verdict.values, help_text="For the player asked about.")
    reason = serializers.CharField()
    finished_at = serializers.DateTimeField()
    seats = PastSeatSerializer(many=True)


class RecordSerializer(PlayerRecordSerializer):
    played_by_bots = TallySerializer(help_text="A bot held the deck. Not in the other two.")


class VersionRecordSerializer(Shape):
    version = serializers.IntegerField()
    record = RecordSerializer()


class DeckRecordSerializer(Shape):
    total = RecordSerializer()
    versions = VersionRecordSerializer(many=True, help_text="Those with results, newest first.")
