from django.urls import re_path

from matches.models import ID_PATTERN
from talk.api import Bookmark, Chat, Notes

MATCH = rf"^matches/(?P<id>{ID_PATTERN})"

urlpatterns = [
    re_path(rf"{MATCH}/chat/$", Chat.as_view(), name="api-match-chat"),
    re_path(rf"{MATCH}/notes/$", Notes.as_view(), name="api-match-notes"),
    re_path(rf"{MATCH}/bookmark/$", Bookmark.as_view(), name="api-match-bookmark"),
]
