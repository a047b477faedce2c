from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path, re_path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from accounts.first_admin import create_first_admin
from cards.editing import art
from config.health import HEALTH_PATH, healthz

api: list[URLPattern | URLResolver] = [
    path("schema/", SpectacularJSONAPIView.as_view(), name="api-schema"),
    path("", include("accounts.api_urls")),
    path("admin/", include("cards.editing.api_urls")),
    path("", include("cards.api_urls")),
    path("", include("decks.api_urls")),
    path("", include("matches.api_urls")),
    path("", include("lab.api_urls")),
    path("", include("lobby.api_urls")),
    path("", include("notifications.api_urls")),
    path("", include("orders.api_urls")),
    path("", include("replays.api_urls")),
    path("", include("standings.api_urls")),
    path("", include("talk.api_urls")),
    path("", include("tutorial.api_urls")),
    path("", include("club.api_urls")),
]

api_docs = SpectacularSwaggerSplitView.as_view(url_name="api-schema", template_name="web/api.html")

urlpatterns = [
    path(HEALTH_PATH, healthz, name="healthz"),
    path("setup/<slug:token>/", create_first_admin, name="first-admin"),
    path("admin/", admin.site.urls),
    path("api/v1/", include(api)),
    path("api/docs/", api_docs, name="api-docs"),
    re_path(rf"^art/(?P<file_name>{art.FILE_PATTERN})$", art.serve_art, name="card-art"),
    path("", include("cards.urls")),
    path("", include("decks.urls")),
    path("", include("accounts.urls")),
    path("", include("matches.urls")),
    path("", include("lab.urls")),
    path("", include("lobby.urls")),
    path("", include("notifications.urls")),
    path("", include("orders.urls")),
    path("", include("replays.urls")),
    path("", include("standings.urls")),
    path("", include("tutorial.urls")),
    path("", include("club.urls")),
]

handler400 = "web.error_responses.bad_request"
handler404 = "web.error_responses.not_found"
handler500 = "web.error_responses.server_error"
