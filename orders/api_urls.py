from django.urls import path, re_path

from matches.models import ID_PATTERN
from orders.api import DefaultOrdersView, MatchOrdersView

urlpatterns = [
    re_path(rf"^matches/(?P<id>{ID_PATTERN})/orders/$", MatchOrdersView.as_view()),
    path("me/orders/<slug:game>/<slug:pace>/", DefaultOrdersView.as_view()),
]
