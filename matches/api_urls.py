from django.urls import path
from rest_framework.routers import SimpleRouter

from matches.api.trying import TryCard
from matches.api.vacation import VacationView
from matches.api.views import MatchViewSet

router = SimpleRouter()
router.register("matches", MatchViewSet, basename="api-match")

urlpatterns = [
    path(
        "admin/cards/<slug:game>/<slug:key>/sandbox/", TryCard.as_view(), name="api-admin-sandbox"
    ),
    path("me/vacation/", VacationView.as_view(), name="api-vacation"),
    *router.urls,
]
