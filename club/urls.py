from django.urls import path, re_path

from club import home, views
from matches.models import ID_PATTERN

app_name = "club"

urlpatterns = [
    path("", home.home, name="home"),
    path("your-matches/", home.your_matches, name="your-matches"),
    path("next/", home.next_match, name="next"),
    path("new/<slug:key>/", views.new_game, name="new"),
    path("play/deck/<slug:id>/", views.play_deck, name="play-deck"),
    re_path(rf"^matches/(?P<match_id>{ID_PATTERN})/$", views.match_page, name="match"),
    path("rules/", views.rules_index, name="rules-index"),
    path("rules/<slug:key>/", views.rules_page, name="rules"),
]
