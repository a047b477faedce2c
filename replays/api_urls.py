from django.urls import re_path

from matches.models import ID_PATTERN
from replays.api import Frames

urlpatterns = [
    re_path(rf"^matches/(?P<id>{ID_PATTERN})/frames/$", Frames.as_view(), name="api-match-frames"),
]
