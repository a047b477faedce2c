"""All of it is public, and each call takes the same number of queries however much it lists."""

from typing import Any, cast

from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from decks.finding import visible_deck
from matches.table import Table
from rules.registry import GAMES
from standings import history, players
from standings import serializers as shapes
from standings.ratings import ratings_for
from standings.records import deck_record
from web.pagination import Pagination


class ListView(GenericAPIView[Any]):
    def page_of(self, queryset: Any) -> list[Any]:
        return list(self.paginate_queryset(queryset) or ())

    def answer(self, results: Any) -> Response:
        return self.get_paginated_response(self.get_serializer(results, many=True).data)


class PlayerListView(ListView):
    serializer_class = shapes.FoundPlayerSerializer

    @extend_schema(
        operation_id="players_list",
        parameters=[shapes.PlayerSearchSerializer],
        responses=serializer_class(many=True),
    )
    def get(self, request: Request) -> Response:
        """Find accounts by name."""
        text = shapes.PlayerSearchSerializer.read(request.query_params)["q"]
        found = self.page_of(players.find_players(text))
        book = ratings_for(user.pk for user in found)
        return self.answer(
            [
                {"username": user.username, "ratings": {g: book.of(user.pk, g) for g in GAMES}}
                for user in found
            ]
        )


class ProfileView(APIView):
    @extend_schema(responses=shapes.ProfileSerializer)
    def get(self, request: Request, username: str) -> Response:
        """A player's rating, rank and record in each game."""
        player = players.player_named(username)
        profile = {
            "username": player.username,
            "guest": player.is_guest,
            "joined": player.date_joined.date(),
            "games": players.standings_of(player),
        }
        return Response(shapes.ProfileSerializer(profile).data)


class HistoryView(ListView):
    serializer_class = shapes.PastMatchSerializer

    @extend_schema(
        parameters=[shapes.HistoryFilterSerializer], responses=serializer_class(many=True)
    )
    def get(self, request: Request, username: str) -> Response:
        """A player's finished matches, the latest first."""
        wanted = shapes.HistoryFilterSerializer.read(request.query_params)
        page = self.page_of(history.finished(players.player_named(username), **wanted))
        return self.answer(history.describe_finished(page, request.user))


class PlayingView(ListView):
    serializer_class = shapes.RunningMatchSerializer

    @extend_schema(responses=serializer_class(many=True))
    def get(self, request: Request, username: str) -> Response:
        """A player's matches in progress, which anyone may watch."""
        player = players.player_named(username)
        return self.answer(history.describe_running(self.page_of(history.running(player)), player))


class RatingChangesView(ListView):
    serializer_class = shapes.RatingChangeSerializer

    @extend_schema(parameters=[shapes.GameFilterSerializer], responses=serializer_class(many=True))
    def get(self, request: Request, username: str) -> Response:
        """Every change to a player's ratings: game by game, the latest first."""
        changes = players.rating_changes(players.player_named(username))
        if game := shapes.GameFilterSerializer.read(request.query_params).get("game"):
            changes = changes.filter(rating__game=game)
        return self.answer(self.page_of(changes.order_by("rating__game", "-number")))


class LeaderboardView(ListView):
    serializer_class = shapes.LeaderSerializer

    @extend_schema(operation_id="leaderboards_list", responses=serializer_class(many=True))
    def get(self, request: Request, game: str) -> Response:
        """The players whose rating has settled and who have played lately, the best first."""
        self.page_of(players.leaders(game))
        page = cast(Pagination, self.paginator).page
        assert page is not None
        return self.answer(players.describe_leaders(page))


class MatchRatingsView(APIView):
    @extend_schema(responses=shapes.MatchRatingsSerializer)
    def get(self, request: Request, id: str) -> Response:
        """The players' ratings, and what the match did to them."""
        return Response(history.match_ratings(Table.load_for(id, request.user.pk)))


class DeckRecordView(APIView):
    @extend_schema(responses=shapes.DeckRecordSerializer)
    def get(self, request: Request, id: str) -> Response:
        """A deck's wins, losses and draws, whoever played it."""
        record = deck_record(visible_deck(request.user, id).id)
        return Response(shapes.DeckRecordSerializer(record).data)
