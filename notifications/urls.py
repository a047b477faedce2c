from django.urls import path, re_path

from notifications import views

app_name = "notifications"

urlpatterns = [
    path("notifications/", views.notice_list, name="list"),
    path("notifications/count/", views.unread_count, name="count"),
    path("notifications/read/", views.read_all, name="read-all"),
    path("account/notifications/", views.mail_settings, name="settings"),
    re_path(r"^unsubscribe/(?P<token>[0-9]+:[\w-]+)/$", views.unsubscribe, name="unsubscribe"),
]
