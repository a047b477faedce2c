from django.urls import path, re_path

from matches.models import ID_PATTERN
from standings import api

PLAYER = "players/<str:username>/"

urlpatterns = [
    path("players/", api.PlayerListView.as_view(), name="api-players"),
    path(PLAYER, api.ProfileView.as_view(), name="api-player"),
    path(f"{PLAYER}history/", api.HistoryView.as_view(), name="api-player-history"),
    path(f"{PLAYER}playing/", api.PlayingView.as_view(), name="api-player-playing"),
    path(f"{PLAYER}ratings/", api.RatingChangesView.as_view(), name="api-player-ratings"),
    path("leaderboards/<slug:game>/", api.LeaderboardView.as_view(), name="api-leaderboard"),
    re_path(
        rf"^matches/(?P<id>{ID_PATTERN})/ratings/$",
        api.MatchRatingsView.as_view(),
        name="api-match-ratings",
    ),
    path("decks/<slug:id>/record/", api.DeckRecordView.as_view(), name="api-deck-record"),
]
