from django.urls import re_path

from matches.models import ID_PATTERN
from replays import views

app_name = "replays"

urlpatterns = [
    re_path(rf"^matches/(?P<match_id>{ID_PATTERN})/replay/$", views.replay, name="replay"),
]
