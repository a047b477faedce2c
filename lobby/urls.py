from django.urls import path

from lobby import views

app_name = "lobby"

urlpatterns = [
    path("lobby/", views.lobby, name="lobby"),
    path("lobby/tables/", views.tables, name="tables"),
    path("lobby/tables/<slug:match_id>/join/", views.join, name="join"),
    path("lobby/challenges/", views.challenges, name="challenges"),
    path("challenge/", views.challenge, name="challenge"),
]
