from django.urls import path, re_path
from rest_framework.routers import SimpleRouter

from matches.api.hints import HintView
from matches.api.trying import TryCard
from matches.api.vacation import VacationView
from matches.api.views import MatchViewSet
from matches.models import ID_PATTERN

router = SimpleRouter()
router.register("matches", MatchViewSet, basename="api-match")

urlpatterns = [
    path(
        "admin/cards/<slug:game>/<slug:key>/sandbox/", TryCard.as_view(), name="api-admin-sandbox"
    ),
    path("me/vacation/", VacationView.as_view(), name="api-vacation"),
    re_path(rf"^matches/(?P<id>{ID_PATTERN})/hint/$", HintView.as_view(), name="api-match-hint"),
    *router.urls,
]
