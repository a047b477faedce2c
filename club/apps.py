from importlib import import_module

from django.apps import AppConfig


class ClubConfig(AppConfig):
    name = "club"

    def ready(self) -> None:
        import_module("club.turns")  # Connects its signal.
