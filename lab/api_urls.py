from django.urls import path

from lab import api

urlpatterns = [
    path("decks/<slug:id>/playtests/", api.DeckPlaytestsView.as_view(), name="api-deck-playtests"),
    path("playtests/<slug:id>/", api.PlaytestView.as_view(), name="api-playtest"),
    path("playtests/<slug:id>/cancel/", api.CancelView.as_view(), name="api-playtest-cancel"),
    path("me/lab-quota/", api.QuotaView.as_view(), name="api-lab-quota"),
]
