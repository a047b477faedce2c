from django.urls import path

from tutorial.api import FirstDuel

urlpatterns = [path("tutorial/", FirstDuel.as_view(), name="api-tutorial")]
