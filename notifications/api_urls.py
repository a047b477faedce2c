from django.urls import path

from notifications import api

urlpatterns = [
    path("notifications/", api.Notifications.as_view()),
    path("notifications/read/", api.Read.as_view()),
    path("me/email-settings/", api.EmailSettings.as_view()),
]
