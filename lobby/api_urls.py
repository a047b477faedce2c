from django.urls import path

from lobby import api

urlpatterns = [
    path("lobby/tables/", api.Tables.as_view(), name="api-lobby-tables"),
    path("lobby/tables/<slug:id>/renew/", api.Renew.as_view(), name="api-lobby-renew"),
    path("lobby/challenges/", api.Challenges.as_view(), name="api-lobby-challenges"),
    path("lobby/names/", api.Names.as_view(), name="api-lobby-names"),
]
