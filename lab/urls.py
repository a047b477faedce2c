from django.urls import path

from lab import views

app_name = "lab"

urlpatterns = [
    path("decks/<slug:id>/lab/", views.deck_lab, name="deck"),
    path("playtests/<slug:id>/", views.playtest_page, name="playtest"),
    path("playtests/<slug:id>/results/", views.results, name="results"),
    path("playtests/<slug:id>/cancel/", views.cancel, name="cancel"),
    path("playtests/<slug:id>/delete/", views.delete, name="delete"),
]
