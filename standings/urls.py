from django.urls import path

from standings import pages

app_name = "standings"

urlpatterns = [
    path("players/", pages.overview, name="leaderboard"),
    path("players/<str:username>/", pages.profile, name="profile"),
    path("leaderboards/<slug:game>/", pages.game_leaderboard, name="game-leaderboard"),
]
