from django.apps import AppConfig


class StandingsConfig(AppConfig):
    name = "standings"

    def ready(self) -> None:
        from matches.signals import match_changed
        from standings.recording import record_finish

        match_changed.connect(record_finish)
