from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "notifications"

    def ready(self) -> None:
        from matches.signals import match_changed
        from notifications.causes import note_change

        match_changed.connect(note_change)
