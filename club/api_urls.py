from django.urls import path

from club.api import Turns

urlpatterns = [path("me/turns/", Turns.as_view(), name="api-turns")]
